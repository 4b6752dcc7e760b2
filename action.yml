name: Wirebench probe
description: Runs your agent through provider faults and broken streams, and writes a job summary.

inputs:
  command:
    description: Your agent's command. Quotes group words, and no shell expands anything.
    default: ""
  flags:
    description: More flags for wirebench probe, such as --tool refund. Written like the command.
    default: ""
  expect:
    description: A file of known failures. With it, only a new or worse verdict fails the step.
    default: ""
  scenarios:
    description: A folder of your own scenario files.
    default: ""
  out:
    description: The folder for report.html, junit.xml and the traces.
    default: probe-results
  working-directory:
    description: Where the command runs. The other paths start from here.
    default: .

runs:
  using: composite
  steps:
    - name: Probe the agent
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the script only as variables, so none of them can become a part of it.
      env:
        PROBE_COMMAND: ${{ inputs.command }}
        PROBE_FLAGS: ${{ inputs.flags }}
        PROBE_EXPECT: ${{ inputs.expect }}
        PROBE_SCENARIOS: ${{ inputs.scenarios }}
        PROBE_OUT: ${{ inputs.out }}
      run: |
        scratch=$(mktemp -d)
        trap 'rm -r "$scratch"' EXIT
        args=(probe "--out=$PROBE_OUT" "--summary=$scratch/summary.md")

        # xargs splits words as a shell does, and expands nothing.
        add_words() {
          [[ $2 =~ [^[:space:]] ]] || return 0
          if ! printf '%s\n' "$2" | sed 's/ \\$//' | xargs printf '%s\0' >"$scratch/words"; then
            echo "::error::The input \"$1\" has a quote that is not closed on its line."
            exit 2
          fi
          while IFS= read -r -d '' word; do args+=("$word"); done <"$scratch/words"
        }

        if [[ $PROBE_EXPECT ]]; then args+=("--expect=$PROBE_EXPECT"); fi
        if [[ $PROBE_SCENARIOS ]]; then args+=("--scenarios=$PROBE_SCENARIOS"); fi
        add_words flags "$PROBE_FLAGS"
        args+=(--)
        add_words command "$PROBE_COMMAND"

        # The log quotes the agent's output, which the runner must not take for its own commands.
        resume=$(node -p 'crypto.randomUUID()')
        echo "::stop-commands::$resume"
        status=0
        node "$GITHUB_ACTION_PATH/bin/wirebench.js" "${args[@]}" 2>&1 || status=$?
        echo "::$resume::"

        if [[ -f $scratch/summary.md ]]; then
          cat "$scratch/summary.md"
        else
          printf '### Wirebench probe could not run\n\nThe log of this step says why.\n'
        fi >>"$GITHUB_STEP_SUMMARY"
        exit "$status"
