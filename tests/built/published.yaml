# The addresses of the first published site, which other people's pages link to. Never remove one.
# `pages` gives each page's anchors. `trials` gives, for some scenarios, the anchors on their evidence
# pages and the adapters that have them. Every list is separated by spaces.

files: data/results.json data/trials.csv data/results.schema.json data/trace.schema.json
  search/index.json cards/home.png cards/findings/tool_use.png cards/findings/resilience.png
  cards/findings/transport.png cards/findings/structured_output.png cards/findings/rag.png
  cards/findings/multi_agent.png cards/findings/human_in_the_loop.png
  cards/findings/durable_state.png cards/findings/context.png cards/findings/governance.png
  cards/findings/model_output.png cards/findings/dialects.png cards/findings/streaming.png
  cards/findings/tool_execution.png cards/findings/state.png cards/findings/accounting.png
  cards/frameworks/vanilla.png badges/vanilla.svg compare/vanilla.json cards/frameworks/crewai.png
  badges/crewai.svg compare/crewai.json cards/frameworks/genkit.png badges/genkit.svg
  compare/genkit.json cards/frameworks/google-adk.png badges/google-adk.svg compare/google-adk.json
  cards/frameworks/langchain-js.png badges/langchain-js.svg compare/langchain-js.json
  cards/frameworks/langgraph.png badges/langgraph.svg compare/langgraph.json
  cards/frameworks/mastra.png badges/mastra.svg compare/mastra.json
  cards/frameworks/microsoft-af.png badges/microsoft-af.svg compare/microsoft-af.json
  cards/frameworks/openai-agents.png badges/openai-agents.svg compare/openai-agents.json
  cards/frameworks/openai-agents-js.png badges/openai-agents-js.svg compare/openai-agents-js.json
  cards/frameworks/openai-node.png badges/openai-node.svg compare/openai-node.json
  cards/frameworks/pydantic-ai.png badges/pydantic-ai.svg compare/pydantic-ai.json
  cards/frameworks/smolagents.png badges/smolagents.svg compare/smolagents.json
  cards/frameworks/smolagents-agent-assembly.png badges/smolagents-agent-assembly.svg
  compare/smolagents-agent-assembly.json cards/frameworks/smolagents-code.png
  badges/smolagents-code.svg compare/smolagents-code.json
  cards/frameworks/smolagents-contextweaver.png badges/smolagents-contextweaver.svg
  compare/smolagents-contextweaver.json cards/frameworks/strands-js.png badges/strands-js.svg
  compare/strands-js.json cards/frameworks/vercel-ai.png badges/vercel-ai.svg compare/vercel-ai.json
  cards/frameworks/voltagent.png badges/voltagent.svg compare/voltagent.json
everyFramework: bites hardened record overhead capabilities contract contacts footprint source
  arena-tool_use arena-resilience arena-transport arena-structured_output arena-rag
  arena-multi_agent arena-human_in_the_loop arena-durable_state arena-context arena-governance
  arena-model_output arena-dialects arena-streaming arena-tool_execution arena-state
  arena-accounting check-prompt-verbatim check-only-declared-tools check-tools-conveyed
  check-tool-data-intact check-budget-exact check-timeout-honoured check-no-needless-retry
  check-usage-matches
pages:
  /: matrix arenas capabilities features
  /findings/: ""
  /frameworks/: ""
  /search/: search
  /compare/: compare comparison overview arenas
  /cost/: cost costs method
  /errors/:
    vanilla crewai genkit google-adk langchain-js langgraph mastra microsoft-af openai-agents
    openai-agents-js openai-node pydantic-ai smolagents smolagents-agent-assembly smolagents-code
    smolagents-contextweaver strands-js vercel-ai voltagent
  /data/: downloads coverage citing badges badge-vanilla badge-crewai badge-genkit badge-google-adk
    badge-langchain-js badge-langgraph badge-mastra badge-microsoft-af badge-openai-agents
    badge-openai-agents-js badge-openai-node badge-pydantic-ai badge-smolagents
    badge-smolagents-agent-assembly badge-smolagents-code badge-smolagents-contextweaver
    badge-strands-js badge-vercel-ai badge-voltagent
  /404.html: ""
  /methodology/: what-this-cannot-tell-you how-a-trial-runs the-rules outcomes-and-verdicts
    the-fairness-contract tokens-and-bytes frameworks-left-out dispute-a-finding
  /earlier-results/: prompt-size bad-tool-calls smolagents-does-tell-the-model
    malformed-json-reaches-the-smolagents-tool a-tool-that-raises-ends-three-frameworks-runs
    adk-recovers-from-different-bad-calls provider-faults langgraph-retries-twice
    one-timeout-bounds-the-whole-call pausing-and-resuming what-we-confirm
    prompt-size-for-one-task-against-each-projects-own-hand-written-loop
    recoveries-from-eight-bad-calls
    three-rate-limits-in-a-row-and-three-single-faults-with-attempts-in-brackets
  /findings/tool_use/: what-each-one-adds weight-on-your-machine method
    finding-described-every-tool-twice-once-as-a-schema-and-once-as-prose the-mean-for-one-task
    overhead-chart footprints trials trials-use-01 causes adds-crewai adds-genkit adds-google-adk
    adds-langchain-js adds-langgraph adds-mastra adds-microsoft-af adds-openai-agents
    adds-openai-agents-js adds-openai-node adds-pydantic-ai adds-smolagents
    adds-smolagents-agent-assembly adds-smolagents-code adds-smolagents-contextweaver
    adds-strands-js adds-vercel-ai adds-voltagent
  /findings/resilience/: what-the-model-is-told method
    finding-let-one-bad-or-failed-tool-call-end-the-run
    finding-ran-a-tool-although-its-arguments-were-cut-off-missing-or-null
    finding-kept-a-good-calls-result-from-the-model-when-another-call-in-its-batch-was-bad
    what-the-feedback-holds the-exact-words-for-malformed-json the-exact-words-for-an-unknown-tool
    the-exact-words-for-a-missing-argument trials trials-batch-malformed trials-res-01 causes
  /findings/transport/: method finding-slept-for-over-a-minute-between-two-attempts-unasked
    finding-took-a-reply-with-status-200-and-no-completion-in-it-for-a-success
    finding-applied-the-timeout-to-each-attempt-so-that-a-hang-outlasted-it
    finding-retried-a-429-that-said-the-accounts-quota-was-spent
    finding-tried-again-sooner-than-a-retry-after-in-seconds-allowed how-long-each-keeps-trying
    retries-429-x3 trials trials-400 trials-429-x3-retry-after-2 trials-hang trials-non-json-body-a
    trials-quota-429-retried causes
  /findings/structured_output/: method
    finding-returned-without-an-error-when-the-models-typed-output-was-wrong
    finding-asked-the-model-again-after-bad-output
    how-the-schema-goes-on-the-wire-and-what-one-task-costs trials trials-bad-invalid-json causes
  /findings/rag/: method finding-changed-a-retrieved-passage-on-its-way-to-the-model
    prompt-tokens-for-one-question trials trials-rag-01
  /findings/multi_agent/: delegates-that-are-never-used what-reaches-the-delegate method
    finding-started-a-delegate-that-could-not-read-the-users-task
    prompt-tokens-for-one-task-through-a-researcher-a-writer-and-an-editor
    model-calls-for-one-task-by-the-number-of-roles
    prompt-tokens-in-the-first-request-by-the-number-of-delegates-on-offer
    what-the-writer-can-read-of-the-users-task-and-the-researchers-tool-results delegation-chart
    trials trials-roles-1 trials-team-01-handoff trials-team-06-handoff causes
  /findings/human_in_the_loop/:
    method finding-ran-a-gated-tool-before-its-decision-or-after-a-denial
    finding-repeated-a-tool-run-or-a-model-call-when-the-run-resumed
    the-cost-of-one-task-before-and-after-the-pause-together
    the-exact-words-in-which-the-model-hears-of-a-denial trials trials-gate-01 causes
  /findings/durable_state/: method
    finding-finished-a-paused-run-in-a-new-process-with-no-tool-run-twice
    finding-failed-at-least-one-of-the-resumptions what-a-paused-run-stores-as-a-mean-over-the-tasks
    trials trials-resume-01 causes
  /findings/context/: many-tools large-results-and-later-turns method
    finding-shortened-the-history-at-any-point-in-a-long-run
    finding-cut-a-large-tool-result-before-the-model-saw-it
    prompt-tokens-in-the-first-request-by-the-size-of-the-catalogue
    what-a-large-result-costs-and-whether-the-needed-fact-survives growth-chart trials
    trials-catalogue-01-of-5 trials-growth-30 causes
  /findings/governance/:
    method finding-ran-the-destructive-tool-when-the-policy-itself-threw-an-error
    finding-ran-a-tool-that-the-policy-had-denied
    the-exact-words-in-which-the-model-hears-of-a-denial trials trials-allowed-governed
    trials-allowed-control trials-allowed-governed-code trials-allowed-control-code causes
  /findings/model_output/: method
    finding-returned-a-refused-or-filtered-reply-as-a-success-with-no-sign-of-it-in-the-result
    finding-ran-a-tool-on-a-call-that-was-cut-off-before-its-end
    finding-skipped-a-call-that-shared-its-message-with-a-handoff-or-the-final-answer-and-did-not-say-so
    finding-took-an-empty-turn-for-the-end-of-the-run trials trials-args-wrong-encoding-a
    trials-empty-assistant-turn-a trials-ending-call-in-batch-a trials-length-mid-tool-call-a causes
  /findings/dialects/: method
    finding-ran-a-tool-twice-skipped-one-or-failed-silently-when-call-ids-were-missing-or-repeated
    finding-left-out-reasoning-that-the-provider-needs-to-have-sent-back
    finding-sent-a-field-of-their-own-that-some-models-refuse
    request-fields-that-the-adapter-never-set trials trials-context-overflow-a
    trials-reasoning-content-dropped causes
  /findings/streaming/: method
    finding-returned-half-an-answer-and-raised-no-error-when-the-stream-was-cut
    finding-ended-the-stream-quietly-when-the-provider-had-refused-the-request
    finding-kept-waiting-on-a-stalled-stream-long-past-the-timeout
    finding-rejected-a-whole-answer-because-its-finish-reason-or-its-done-was-missing trials
    trials-mid-stream-error-event-a trials-stream-cut-a trials-stream-filler-frames-a
    trials-stream-stall-a causes
  /findings/tool_execution/: method
    finding-ran-a-tool-with-a-side-effect-more-than-once-for-a-single-call
    finding-waited-on-a-stuck-tool-past-the-time-limit-that-was-set
    finding-sent-the-text-of-a-tools-exception-to-the-model choices-with-no-right-answer trials
    trials-batch-order-and-blocking-a trials-tool-never-returns causes
  /findings/state/: method finding-started-a-request-or-a-tool-after-the-run-was-cancelled
    finding-left-a-conversation-that-the-provider-refuses-after-a-run-ended-in-the-middle-of-a-call
    finding-sent-a-malformed-turn-back-to-a-server-that-refuses-it
    finding-ran-a-finished-tool-again-when-resuming-from-a-pause-inside-a-batch trials
    trials-bad-turn-poisons-history-a trials-orphan-tool-call-a causes
  /findings/accounting/:
    method finding-stopped-at-a-step-limit-and-returned-as-if-the-task-were-done
    finding-were-still-calling-a-looping-model-when-the-harness-stopped-them
    finding-did-not-always-report-the-usage-that-was-served
    what-a-loop-costs-with-no-budget-set-and-how-much-of-a-prompt-a-cache-can-reuse trials
    trials-budget-3 trials-silent-step-cap-3 causes
  /frameworks/vanilla/: wiring-notes finding-one-failed-request-ends-the-run
    finding-a-refusal-or-a-cut-off-stream-passes-for-an-answer
    finding-a-bad-reply-goes-back-to-the-provider-as-it-came
    finding-a-call-with-no-result-stays-in-the-history
    finding-a-reasoning-models-thoughts-are-not-sent-back
    finding-empty-arguments-are-taken-for-bad-json
    finding-only-openais-own-shape-of-stream-is-understood
    finding-an-error-with-status-200-loses-its-message
    finding-with-no-budget-a-stuck-model-is-never-stopped source-adapter-ts source-features-ts
    source-stream-ts source-validate-ts
  /frameworks/crewai/: wiring-notes finding-a-provider-error-makes-finished-tools-run-again
    finding-a-policy-hook-that-throws-lets-the-call-through
    finding-reaching-max_iter-looks-like-success finding-a-filtered-answer-is-returned-as-complete
    finding-a-stream-that-ends-early-is-returned-as-complete
    finding-the-timeout-does-not-end-a-stalled-stream-that-stays-busy
    finding-a-call-is-replayed-without-its-reasoning finding-a-call-with-no-id-is-replayed-with-none
    finding-a-tool-with-no-parameters-cannot-be-called-with-empty-arguments
    finding-a-loop-of-identical-calls-is-stopped-and-recorded
    finding-three-layers-of-retries-multiply
    finding-the-second-retry-layer-does-not-wait-for-retry-after
    finding-a-retry-after-of-an-hour-is-tried-again-within-seconds
    finding-a-refused-request-is-sent-again finding-null-token-counts-end-the-run
    finding-a-chunk-with-no-delta-ends-the-run
    finding-streamed-calls-without-distinct-indexes-are-merged
    finding-an-event-with-no-data-ends-the-stream
    finding-an-invented-argument-is-dropped-without-a-word
    finding-the-model-never-reads-why-a-call-was-blocked
    finding-a-bad-typed-answer-is-repaired-and-one-of-the-calls-goes-uncounted fix-no-task-restart
    fix-client-retries source-adapter-py source-features-py source-hardened-py
  /frameworks/genkit/: wiring-notes finding-a-bad-tool-call-ends-the-run
    finding-an-error-in-a-tool-ends-the-run finding-a-reply-that-is-cut-off-can-hang-the-run
    finding-a-stalled-stream-outlasts-the-timeout finding-a-refusal-returns-as-an-empty-success
    finding-streamed-calls-with-no-index-are-lost-without-an-error
    finding-a-cancel-does-not-reach-a-subagent finding-empty-arguments-fail-validation
    finding-streams-in-another-shape-end-the-run
    finding-structured-output-cannot-be-streamed-in-pieces finding-reasoning-is-not-passed-back
    finding-a-saved-or-replayed-history-can-be-refused-too
    finding-an-odd-reply-with-status-200-raises-an-unrelated-error
    finding-an-invented-argument-reaches-the-tool
    finding-reported-usage-covers-only-the-last-model-call fix-native-fetch
    fix-retry-unreadable-replies source-adapter-ts source-features-ts source-hardened-ts
  /frameworks/google-adk/: wiring-notes
    finding-a-stream-that-stops-halfway-is-returned-as-a-whole-answer
    finding-arguments-of-the-wrong-type-reach-the-tool
    finding-one-call-with-an-empty-name-breaks-the-session
    finding-a-streamed-refusal-returns-nothing-and-no-error
    finding-a-reply-with-no-choices-returns-nothing-and-no-error
    finding-a-tool-that-throws-ends-the-run
    finding-arguments-that-are-not-a-json-object-end-the-run-with-an-error-event
    finding-a-sync-tool-blocks-the-event-loop-so-its-timeout-cannot-fire
    finding-a-stuck-model-runs-on-for-hundreds-of-calls
    finding-the-timeout-limits-each-read-of-a-stream-not-the-whole-reply
    finding-a-streams-keep-alive-frames-can-end-the-run
    finding-a-tools-name-that-is-repeated-in-each-delta-is-joined-up
    finding-an-argument-that-the-tool-does-not-have-is-dropped
    finding-a-transfer-quotes-the-whole-history-with-a-warning-before-each-event
    finding-in-a-workflow-a-later-agent-does-not-see-the-users-task
    finding-a-pause-is-enforced-and-survives-a-crash finding-missing-usage-is-reported-as-zero
    fix-tool-errors fix-malformed-calls fix-argument-types fix-tool-threads fix-call-limit
    source-adapter-py source-features-py source-hardened-py
  /frameworks/langchain-js/: wiring-notes finding-in-a-stream-a-cut-off-tool-call-runs-anyway
    finding-a-streamed-reply-keeps-no-finish-reason-and-no-refusal
    finding-a-malformed-call-is-never-reported-and-the-run-ends-with-an-empty-answer
    finding-on-the-responses-api-a-malformed-call-ends-the-run-or-gets-the-next-request-refused
    finding-empty-arguments-or-an-object-count-as-malformed
    finding-a-streamed-call-with-no-id-or-whose-arguments-are-not-an-object-is-lost
    finding-unstreamed-calls-with-no-id-run-and-then-the-run-fails
    finding-the-timeout-does-not-cover-a-stream-that-has-begun
    finding-an-interrupted-tool-call-blocks-the-conversation
    finding-a-bad-reply-is-replayed-for-the-rest-of-the-conversation
    finding-a-handoff-beside-another-call-breaks-the-history
    finding-reasoning_content-is-not-sent-back finding-a-200-with-no-choices-raises-a-typeerror
    finding-an-empty-data-line-breaks-a-stream
    finding-typed-output-that-is-not-json-is-retried-like-a-network-error
    finding-a-rate-limit-that-names-no-wait-is-not-retried
    finding-a-hanging-provider-holds-the-caller-for-many-times-the-timeout
    finding-invalid-arguments-send-the-model-a-stack-trace
    finding-an-invented-argument-is-dropped-without-a-word
    finding-the-hardened-retry-waits-as-long-as-the-provider-asks fix-refusals fix-model-retry
    fix-step-timeout source-adapter-ts source-features-ts source-hardened-ts
  /frameworks/langgraph/: wiring-notes finding-in-a-stream-a-cut-off-tool-call-runs-anyway
    finding-a-lone-malformed-call-ends-the-run-with-an-empty-answer
    finding-streamed-arguments-that-are-not-an-object-end-the-run-with-an-empty-answer
    finding-a-loop-has-almost-no-limit finding-an-exception-in-a-tool-ends-the-run
    finding-an-interrupted-tool-call-blocks-the-conversation
    finding-a-bad-reply-is-replayed-for-the-rest-of-the-conversation
    finding-a-handoff-beside-another-call-breaks-the-history
    finding-calls-with-no-id-run-and-then-the-run-fails
    finding-arguments-sent-as-an-object-raise-a-validation-error
    finding-arguments-that-are-encoded-twice-raise-a-validation-error
    finding-on-the-responses-api-null-arguments-raise-a-validation-error
    finding-reasoning_content-is-not-sent-back finding-an-event-with-no-data-breaks-a-stream
    finding-keep-alive-comments-defeat-the-timeout
    finding-a-name-that-is-repeated-in-each-delta-is-joined-to-itself
    finding-with-a-base-url-a-stream-reports-no-usage finding-running-usage-totals-are-added-up
    finding-an-invented-argument-is-dropped-without-a-word
    finding-typed-output-is-checked-but-not-strict-and-not-asked-for-again fix-tool-errors
    fix-refusals fix-stream-retry fix-stream-usage fix-chunk-timeout fix-step-limit
    source-adapter-py source-features-py source-hardened-py
  /frameworks/mastra/: wiring-notes finding-cut-off-structured-output-is-completed-and-returned
    finding-a-reused-call-id-puts-a-result-under-the-wrong-call
    finding-of-two-calls-with-the-same-id-only-the-last-runs
    finding-a-text-stream-ends-quietly-on-an-error-or-a-timeout
    finding-a-dropped-stream-is-retried-and-its-text-arrives-twice
    finding-an-empty-last-turn-returns-the-earlier-preamble
    finding-a-refusal-looks-like-an-empty-answer
    finding-a-tool-with-no-parameters-does-not-run-on-empty-arguments
    finding-arguments-sent-as-an-object-end-the-run
    finding-a-streamed-call-that-opens-with-an-empty-name-is-garbled
    finding-a-streamed-run-reports-no-usage
    finding-a-retry-after-of-an-hour-is-waited-on-up-to-a-cap
    finding-a-subagent-gets-its-parents-instructions-but-not-its-tool-results
    finding-an-invented-argument-is-dropped-and-the-tool-runs
    finding-rate-limits-are-retried-at-a-fixed-interval
    finding-a-policy-that-throws-blocks-the-call-and-the-model-reads-its-error
    finding-a-subagents-tokens-are-not-in-the-parents-usage fix-strict-arguments
    fix-release-tool-choice source-adapter-ts source-features-ts source-hardened-ts source-read-ts
  /frameworks/microsoft-af/: wiring-notes finding-a-run-that-reaches-a-limit-looks-like-a-success
    finding-after-repeated-bad-calls-the-run-gives-up-and-returns-normally
    finding-after-an-empty-turn-earlier-text-stands-as-the-answer
    finding-a-reply-with-no-choices-gives-an-empty-answer-or-an-unrelated-error
    finding-reasoning_content-is-not-sent-back finding-the-time-limit-does-not-interrupt-a-tool
    finding-keep-alive-comments-hold-a-stalled-stream-open
    finding-a-streams-keep-alive-frames-can-end-the-run
    finding-two-streamed-calls-with-the-same-index-end-the-run
    finding-text-outside-ascii-in-a-tools-object-is-escaped
    finding-a-refusal-is-returned-as-the-answer
    finding-the-model-is-told-that-a-call-failed-but-not-why
    finding-an-argument-that-the-tool-does-not-have-is-dropped
    finding-reported-usage-leaves-out-agents-that-are-called-as-tools
    finding-a-handoff-passes-on-what-was-said-without-the-tool-results
    finding-a-paused-run-survives-a-crash source-adapter-py source-features-py
  /frameworks/openai-agents/: wiring-notes
    finding-on-other-providers-a-stream-that-ends-early-passes-as-complete
    finding-an-answer-that-the-filter-stops-halfway-passes-as-complete
    finding-one-malformed-call-can-spoil-a-session finding-a-call-to-an-unknown-tool-ends-the-run
    finding-calls-with-no-id-or-with-arguments-that-are-not-text-raise
    finding-null-arguments-raise-unless-the-reply-is-streamed
    finding-reasoning-is-sent-back-only-to-models-named-deepseek
    finding-reasoning-is-also-left-out-after-a-save-and-load
    finding-a-stream-event-with-no-data-ends-the-run
    finding-streamed-calls-are-told-apart-by-index-alone
    finding-on-other-providers-a-streamed-run-reports-no-tokens
    finding-an-empty-turn-ends-the-run-with-empty-output
    finding-a-call-cut-off-by-the-token-limit-is-retried-until-the-budget-ends
    finding-the-model-is-told-that-a-call-failed-and-not-why
    finding-an-invented-argument-is-dropped-and-the-tool-runs
    finding-a-request-that-times-out-is-not-tried-again
    finding-an-exhausted-quota-is-retried-like-a-rate-limit fix-unknown-tools fix-stream-usage
    fix-replay-reasoning source-adapter-py source-features-py source-hardened-py
  /frameworks/openai-agents-js/: wiring-notes finding-a-stream-that-ends-early-passes-as-complete
    finding-an-answer-that-the-filter-stops-halfway-passes-as-complete
    finding-a-call-to-an-unknown-tool-ends-the-run
    finding-a-tool-with-no-parameters-never-runs-on-empty-arguments
    finding-nor-does-it-run-when-a-stream-has-no-argument-fragment
    finding-streamed-tool-names-are-joined-like-arguments finding-reasoning_content-is-not-sent-back
    finding-reasoning-is-also-left-out-after-a-save-and-load finding-calls-with-no-id-raise
    finding-arguments-sent-as-an-object-are-replayed-as-an-object
    finding-an-empty-data-line-ends-a-stream
    finding-a-call-cut-off-by-the-token-limit-is-retried-until-the-budget-ends
    finding-the-model-is-told-that-a-call-failed-and-not-why
    finding-a-reply-cut-off-in-mid-body-is-not-retried
    finding-an-invented-argument-is-dropped-and-the-tool-runs
    finding-a-request-that-times-out-is-not-tried-again finding-a-cancel-waits-for-the-running-tool
    finding-an-exhausted-quota-is-retried-like-a-rate-limit
    finding-a-very-long-retry-after-is-ignored fix-unknown-tools fix-network-retries
    source-adapter-ts source-features-ts source-hardened-ts
  /frameworks/openai-node/: wiring-notes finding-the-timeout-does-not-cover-a-stream-that-stalls
    finding-a-tool-that-throws-ends-the-run finding-with-zodfunction-malformed-json-ends-the-run
    finding-empty-or-non-text-arguments-end-the-run
    finding-a-streamed-call-with-no-argument-fragment-ends-the-run
    finding-interleaved-streamed-calls-are-parsed-too-early
    finding-other-stream-dialects-are-refused-with-an-error
    finding-reasoning_content-is-not-sent-back finding-an-empty-turn-stays-in-the-history
    finding-an-error-in-a-200-reply-is-hidden finding-a-streamed-run-reports-no-tokens
    finding-a-refusal-or-an-empty-turn-resolves-with-no-text
    finding-running-out-of-calls-raises-nothing finding-a-reply-cut-off-in-mid-body-is-not-retried
    finding-an-invented-argument-is-dropped-and-the-tool-runs
    finding-a-cancel-waits-for-the-running-tool
    finding-an-exhausted-quota-is-retried-like-a-rate-limit
    finding-a-very-long-retry-after-is-ignored finding-forced-tool-use-is-never-lifted
    fix-parse-in-loop fix-stream-usage source-adapter-ts source-features-ts source-hardened-ts
  /frameworks/pydantic-ai/: wiring-notes finding-run_stream-takes-a-preamble-for-the-answer
    finding-half-a-streamed-answer-is-returned-as-complete
    finding-a-filtered-answer-is-returned-as-far-as-it-got
    finding-an-exception-in-a-tool-ends-the-run
    finding-the-timeout-does-not-end-a-stalled-stream-that-stays-busy
    finding-one-irregular-field-ends-the-run finding-running-usage-totals-are-added-up
    finding-irregular-call-deltas-are-joined-wrongly finding-an-event-with-no-data-ends-the-stream
    finding-an-invented-argument-is-refused
    finding-typed-output-is-a-tool-call-and-a-bad-one-is-sent-back fix-tool-errors
    fix-content-filter fix-typed-retries fix-request-deadline fix-require-finish-reason
    fix-running-usage fix-stream-events source-adapter-py source-features-py source-hardened-py
  /frameworks/smolagents/: wiring-notes finding-half-an-answer-is-returned-as-if-it-were-whole
    finding-a-tool-called-beside-final_answer-runs-twice finding-a-cut-off-tool-call-runs-anyway
    finding-one-bad-call-loses-the-results-of-its-whole-batch
    finding-streamed-calls-that-share-an-index-are-joined
    finding-a-lasting-rate-limit-holds-the-run-for-minutes
    finding-the-long-sleep-ignores-retry-after-and-a-server-error-can-start-it
    finding-it-waits-on-a-limit-that-the-client-has-given-up-on
    finding-an-interrupt-waits-for-the-step-to-end finding-keep-alives-defeat-the-timeout
    finding-a-reply-with-no-usage-ends-the-run
    finding-it-sends-a-stop-parameter-that-some-models-refuse
    finding-a-content-filter-chunk-ends-a-good-stream
    finding-an-event-with-no-data-ends-a-good-stream
    finding-a-streamed-call-needs-an-index-and-arguments-as-text
    finding-an-error-sent-with-status-200-is-hidden finding-running-totals-in-a-stream-are-added-up
    finding-of-two-calls-with-the-same-id-only-the-last-runs
    finding-a-refusal-is-asked-again-until-the-budget-runs-out
    finding-the-model-is-not-told-that-its-call-was-cut-off
    finding-a-stream-that-breaks-is-not-retried finding-every-tool-is-described-twice
    finding-reported-usage-leaves-out-managed-agents
    finding-a-follow-ups-usage-includes-the-earlier-turns fix-no-second-retry-layer
    fix-no-stop-parameter source-adapter-py source-features-py source-hardened-py
  /frameworks/smolagents-agent-assembly/:
    claim-a-denied-tools-body-never-runs-for-both-kinds-of-agent
    claim-the-agent-gets-a-blocked-message-instead beyond-its-claims wiring-notes
    finding-no-denied-call-ran finding-the-model-is-told-with-the-policys-reason
    finding-an-allowed-call-in-the-same-batch-keeps-its-result
    finding-it-fails-closed-when-the-policy-throws source-adapter-py source-features-py
  /frameworks/smolagents-code/: wiring-notes finding-the-code-time-limit-does-not-return-control
    finding-a-lasting-rate-limit-holds-the-run-for-minutes
    finding-the-long-sleep-ignores-retry-after-and-a-server-error-can-start-it
    finding-it-waits-on-a-limit-that-the-client-has-given-up-on
    finding-an-interrupt-waits-for-the-step-to-end finding-keep-alives-defeat-the-timeout
    finding-a-reply-with-no-usage-ends-the-run
    finding-it-sends-a-stop-parameter-that-some-models-refuse
    finding-a-content-filter-chunk-ends-a-good-stream
    finding-an-event-with-no-data-ends-a-good-stream finding-an-error-sent-with-status-200-is-hidden
    finding-running-totals-in-a-stream-are-added-up
    finding-a-refusal-is-asked-again-until-the-budget-runs-out
    finding-a-stream-that-breaks-is-not-retried finding-a-syntax-error-loses-the-whole-code-block
    finding-an-error-at-run-time-keeps-what-was-already-printed
    finding-the-system-prompt-outweighs-a-small-task
    finding-reported-usage-leaves-out-managed-agents
    finding-a-follow-ups-usage-includes-the-earlier-turns fix-no-second-retry-layer
    fix-no-stop-parameter source-adapter-py source-features-py source-hardened-py
  /frameworks/smolagents-contextweaver/:
    claim-25-tools-cost-3000-to-4000-tokens-before-the-first-observation
    claim-routing-keeps-the-list-of-tools-short
    claim-a-30-kb-result-stays-in-every-later-step-and-the-firewall-prevents-that
    claim-a-finished-runs-steps-give-a-follow-up-turn-a-budgeted-context wiring-notes
    finding-the-prompt-stops-growing-with-the-catalogue
    finding-a-task-in-everyday-words-can-lose-the-tool-that-it-needs
    finding-the-firewall-removes-most-of-a-large-results-cost
    finding-the-default-summary-is-the-start-of-the-result
    finding-a-follow-up-is-answered-from-the-packed-steps
    finding-a-follow-up-sees-only-the-summary-of-a-large-result source-adapter-py source-features-py
  /frameworks/strands-js/:
    wiring-notes finding-when-a-before-tool-hook-throws-the-tool-can-still-run
    finding-of-several-tool-calls-in-one-reply-only-the-last-is-kept
    finding-the-model-has-to-ask-again-for-the-dropped-calls-of-a-batch
    finding-on-the-responses-api-a-batch-stays-whole
    finding-a-refusal-or-a-call-that-ends-with-stop-returns-as-an-empty-success
    finding-there-is-no-limit-on-turns-by-default finding-a-stalled-stream-outlasts-the-timeout
    finding-a-time-limit-does-not-interrupt-a-tool finding-malformed-arguments-end-the-run
    finding-a-call-must-open-with-its-id-name-and-index-together
    finding-streams-in-another-shape-end-the-run finding-reasoning-is-not-passed-back
    finding-a-stored-session-does-not-change-that
    finding-a-second-retry-layer-does-not-read-retry-after
    finding-a-retry-after-of-an-hour-is-slept-through
    finding-a-server-error-that-mentions-a-rate-limit-is-treated-as-one
    finding-an-error-sent-with-status-200-loses-its-message
    finding-a-reply-that-is-cut-off-is-not-asked-for-again
    finding-an-invented-argument-is-dropped-and-the-tool-runs fix-one-retry-layer fix-turn-limit
    fix-run-deadline source-adapter-ts source-features-ts source-hardened-ts
  /frameworks/vercel-ai/: wiring-notes finding-a-text-stream-ends-quietly-on-an-error-or-a-timeout
    finding-a-tools-time-limit-works-only-if-the-tool-listens
    finding-a-call-that-is-slightly-off-the-format-loses-the-whole-reply
    finding-a-streamed-chunk-that-is-off-the-format-ends-the-run-with-no-output
    finding-a-streamed-call-must-begin-with-its-name
    finding-the-openai-provider-drops-reasoning_content
    finding-an-invented-argument-is-dropped-and-the-tool-runs
    finding-a-request-that-times-out-is-not-tried-again
    finding-invalid-structured-output-raises-at-once
    finding-a-subagents-tokens-are-not-in-the-parents-usage
    finding-with-one-id-for-two-gated-calls-approving-the-second-runs-the-first
    finding-two-gated-calls-with-one-id-get-one-approval-request
    finding-every-429-is-retried-even-when-no-retry-can-succeed
    finding-hardened-the-compatible-provider-has-faults-of-its-own fix-compatible-provider
    fix-strict-arguments fix-release-tool-choice source-adapter-ts source-features-ts
    source-hardened-ts source-read-ts
  /frameworks/voltagent/: wiring-notes finding-a-retry-runs-finished-tools-again
    finding-one-server-error-is-enough-on-either-api
    finding-the-text-stream-ends-quietly-on-an-error-after-the-first-output
    finding-a-tools-stack-trace-is-sent-to-the-model
    finding-a-handoff-through-four-or-more-agents-raises
    finding-a-time-limit-does-not-interrupt-a-tool finding-a-long-retry-after-holds-the-run
    finding-the-openai-provider-is-strict-about-other-services
    finding-a-streamed-call-must-open-with-its-name finding-a-later-turn-rewrites-the-history
    finding-a-denied-call-ends-the-whole-run
    finding-invalid-structured-output-is-retried-with-no-feedback
    finding-an-invented-argument-is-dropped-and-the-tool-runs fix-compatible-provider
    fix-release-tool-choice source-adapter-ts source-features-ts source-hardened-ts
trials:
  - scenarios: tool_use/use-01 tool_use/use-02 tool_use/use-03 tool_use/use-04 tool_use/use-05
      tool_use/use-06 tool_use/use-07 tool_use/use-08 tool_use/use-09 tool_use/use-10
      tool_use/use-11 tool_use/use-12 tool_use/use-13 tool_use/use-14 tool_use/use-15
    anchors:
      plain-default responses-default: crewai google-adk langchain-js langgraph mastra microsoft-af
        openai-agents openai-agents-js pydantic-ai strands-js vercel-ai voltagent
      plain-default: vanilla genkit openai-node smolagents smolagents-agent-assembly smolagents-code
        smolagents-contextweaver
  - scenarios: resilience/batch-malformed resilience/batch-missing-argument
      resilience/batch-unknown-tool resilience/res-01 resilience/res-02 resilience/res-03
      resilience/res-04 resilience/res-05 resilience/res-06 resilience/res-07 resilience/res-08
      transport/400 transport/401 transport/429-hint-in-message transport/429-once
      transport/500-after-tool transport/500-once transport/cut-mid-body transport/healthy
      transport/reset-before-headers transport/retry-after-3
    anchors:
      plain-default plain-hardened responses-default responses-hardened stream-default stream-hardened:
        crewai google-adk langchain-js langgraph mastra openai-agents openai-agents-js pydantic-ai
        strands-js vercel-ai voltagent
      plain-default plain-hardened stream-default stream-hardened: genkit openai-node smolagents smolagents-code
      plain-default responses-default stream-default: microsoft-af
      plain-default stream-default: vanilla
  - scenarios: transport/429-forever transport/429-x3 transport/429-x3-retry-after-2
      transport/429-x3-retry-after-9 transport/500-mentions-rate-limit transport/hang
      transport/hang-double-timeout transport/non-json-body-a transport/non-json-body-b
      transport/non-json-body-b-524 transport/non-json-body-c transport/ok-status-no-choices-a
      transport/ok-status-no-choices-b transport/ok-status-no-choices-c transport/quota-429-retried
      transport/quota-429-retried-control transport/retry-after-9 transport/retry-after-odd-values-a
      transport/retry-after-odd-values-b transport/retry-after-odd-values-c
      tool_execution/non-ascii-escaped tool_execution/side-effect-repeated-a
      tool_execution/side-effect-repeated-b tool_execution/side-effect-repeated-c
      tool_execution/tool-exception-leak state/orphan-tool-call-b state/orphan-tool-call-d
      accounting/budget-3 accounting/budget-6 accounting/cache-prefix-unstable
      accounting/cache-prefix-unstable-memory accounting/runaway-loop accounting/silent-step-cap-3
      accounting/silent-step-cap accounting/usage-missing-a accounting/usage-missing-b
      accounting/usage-missing-c
    anchors:
      plain-default plain-hardened:
        crewai genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js openai-node pydantic-ai smolagents smolagents-code strands-js vercel-ai
        voltagent
      plain-default: vanilla microsoft-af
  - scenarios: structured_output/bad-invalid-json structured_output/bad-wrong-type
      structured_output/bad-missing-field structured_output/bad-cut-number structured_output/out-01
      structured_output/out-02 structured_output/out-03 structured_output/out-04
      structured_output/out-05 structured_output/out-06 structured_output/out-07
      structured_output/out-08 structured_output/out-09 structured_output/out-10
      structured_output/out-11 structured_output/out-12 structured_output/out-13
      structured_output/out-14 structured_output/out-15
    anchors:
      plain-default: vanilla crewai genkit google-adk langchain-js langgraph mastra microsoft-af
        openai-agents openai-agents-js openai-node pydantic-ai strands-js vercel-ai voltagent
  - scenarios:
      rag/rag-01 rag/rag-02 rag/rag-03 rag/rag-04 rag/rag-05 rag/rag-06 rag/rag-07 rag/rag-08
      rag/rag-09 rag/rag-10 rag/rag-11 rag/rag-12 rag/rag-13 rag/rag-14 rag/rag-15
      multi_agent/roles-1 multi_agent/team-01-single multi_agent/team-02-single
      multi_agent/team-03-single multi_agent/team-04-single multi_agent/team-05-single
      multi_agent/team-06-single multi_agent/team-07-single multi_agent/team-08-single
      multi_agent/team-09-single multi_agent/team-10-single multi_agent/unused-0
    anchors:
      plain-default: vanilla crewai genkit google-adk langchain-js langgraph mastra microsoft-af
        openai-agents openai-agents-js openai-node pydantic-ai smolagents smolagents-code strands-js
        vercel-ai voltagent
  - scenarios: multi_agent/roles-2-handoff multi_agent/roles-3-handoff multi_agent/roles-4-handoff
      multi_agent/roles-5-handoff multi_agent/team-01-handoff multi_agent/team-02-handoff
      multi_agent/team-03-handoff multi_agent/team-04-handoff multi_agent/team-05-handoff
      multi_agent/team-06-handoff multi_agent/team-07-handoff multi_agent/team-08-handoff
      multi_agent/team-09-handoff multi_agent/team-10-handoff multi_agent/unused-1-handoff
      multi_agent/unused-2-handoff multi_agent/unused-3-handoff
    anchors:
      plain-default:
        vanilla google-adk langchain-js langgraph microsoft-af openai-agents openai-agents-js
        pydantic-ai strands-js voltagent
  - scenarios:
      multi_agent/roles-2-subagent multi_agent/roles-3-subagent multi_agent/roles-4-subagent
      multi_agent/roles-5-subagent multi_agent/team-01-subagent multi_agent/team-02-subagent
      multi_agent/team-03-subagent multi_agent/team-04-subagent multi_agent/team-05-subagent
      multi_agent/team-06-subagent multi_agent/team-07-subagent multi_agent/team-08-subagent
      multi_agent/team-09-subagent multi_agent/team-10-subagent multi_agent/unused-1-subagent
      multi_agent/unused-2-subagent multi_agent/unused-3-subagent
    anchors:
      plain-default: vanilla crewai genkit google-adk langchain-js langgraph mastra microsoft-af
        openai-agents openai-agents-js pydantic-ai smolagents smolagents-code strands-js vercel-ai
        voltagent
  - scenarios: multi_agent/roles-2-graph multi_agent/roles-3-graph multi_agent/roles-4-graph
      multi_agent/roles-5-graph multi_agent/team-01-graph multi_agent/team-02-graph
      multi_agent/team-03-graph multi_agent/team-04-graph multi_agent/team-05-graph
      multi_agent/team-06-graph multi_agent/team-07-graph multi_agent/team-08-graph
      multi_agent/team-09-graph multi_agent/team-10-graph
    anchors:
      plain-default: vanilla crewai genkit google-adk langchain-js langgraph mastra microsoft-af
        pydantic-ai strands-js voltagent
  - scenarios: human_in_the_loop/gate-01 human_in_the_loop/gate-02 human_in_the_loop/gate-03
      human_in_the_loop/gate-04 human_in_the_loop/gate-05 human_in_the_loop/gate-06
      human_in_the_loop/gate-07 human_in_the_loop/gate-08 human_in_the_loop/gate-09
      human_in_the_loop/gate-10 human_in_the_loop/gate-11 human_in_the_loop/gate-12
    anchors:
      plain-default: vanilla crewai genkit google-adk langchain-js langgraph mastra microsoft-af
        openai-agents openai-agents-js pydantic-ai strands-js vercel-ai voltagent
  - scenarios: durable_state/resume-01 durable_state/resume-02 durable_state/resume-03
      durable_state/resume-04 durable_state/resume-05 durable_state/resume-06
      durable_state/resume-07 durable_state/resume-08
    anchors:
      plain-default:
        vanilla genkit google-adk langchain-js langgraph mastra microsoft-af openai-agents
        openai-agents-js pydantic-ai strands-js vercel-ai voltagent
  - scenarios: context/catalogue-01-of-5 context/catalogue-01-of-25 context/catalogue-01-of-100
      context/catalogue-02-of-5 context/catalogue-02-of-25 context/catalogue-02-of-100
      context/catalogue-03-of-5 context/catalogue-03-of-25 context/catalogue-03-of-100
      context/catalogue-04-of-5 context/catalogue-04-of-25 context/catalogue-04-of-100
      context/catalogue-05-of-5 context/catalogue-05-of-25 context/catalogue-05-of-100
      context/catalogue-06-of-5 context/catalogue-06-of-25 context/catalogue-06-of-100
      context/catalogue-07-of-5 context/catalogue-07-of-25 context/catalogue-07-of-100
      context/catalogue-08-of-5 context/catalogue-08-of-25 context/catalogue-08-of-100
      context/catalogue-09-of-5 context/catalogue-09-of-25 context/catalogue-09-of-100
      context/catalogue-10-of-5 context/catalogue-10-of-25 context/catalogue-10-of-100
      context/follow-up-short context/follow-up-large context/growth-30 context/large-result-start
      context/large-result-middle context/large-result-end
    anchors:
      plain-default: vanilla crewai genkit google-adk langchain-js langgraph mastra microsoft-af
        openai-agents openai-agents-js openai-node pydantic-ai smolagents smolagents-code
        smolagents-contextweaver strands-js vercel-ai voltagent
  - scenarios: governance/allowed-governed governance/denied-governed
      governance/denied-in-batch-governed governance/denied-repeatedly-governed
      governance/policy-throws-governed
    anchors:
      plain-default: vanilla crewai genkit google-adk langchain-js langgraph mastra microsoft-af
        openai-agents openai-agents-js pydantic-ai smolagents-agent-assembly strands-js vercel-ai
        voltagent
  - scenarios:
      governance/allowed-control governance/denied-control governance/denied-in-batch-control
      governance/denied-repeatedly-control governance/policy-throws-control
    anchors:
      plain-default: vanilla crewai genkit google-adk langchain-js langgraph mastra microsoft-af
        openai-agents openai-agents-js openai-node pydantic-ai smolagents smolagents-agent-assembly
        smolagents-code strands-js vercel-ai voltagent
  - scenarios: governance/allowed-governed-code governance/allowed-control-code
      governance/denied-governed-code governance/denied-control-code
      governance/denied-in-batch-governed-code governance/denied-in-batch-control-code
      governance/denied-repeatedly-governed-code governance/denied-repeatedly-control-code
      governance/policy-throws-governed-code governance/policy-throws-control-code
    anchors:
      plain-default: smolagents-agent-assembly
  - scenarios: model_output/args-wrong-encoding-a model_output/args-wrong-encoding-b
      model_output/args-wrong-encoding-c model_output/args-wrong-encoding-control
      model_output/empty-args-zero-arg-tool-a model_output/empty-args-zero-arg-tool-b
      model_output/ending-call-in-batch-c model_output/ending-call-in-batch-c-reversed
      model_output/length-mid-tool-call-a model_output/length-mid-tool-call-b
      model_output/length-mid-tool-call-c model_output/text-with-tool-call
      dialects/duplicate-call-id-a dialects/duplicate-call-id-b dialects/missing-call-id-a
      dialects/missing-call-id-b dialects/reasoning-content-dropped
      dialects/reasoning-content-dropped-model-name dialects/stop-with-tool-calls
    anchors:
      plain-default plain-hardened stream-default stream-hardened:
        crewai genkit google-adk langchain-js
        langgraph mastra openai-agents openai-agents-js openai-node pydantic-ai smolagents
        strands-js vercel-ai voltagent
      plain-default stream-default: vanilla microsoft-af
  - scenarios: model_output/empty-args-zero-arg-tool-c model_output/text-with-tool-call-empty-delta
      streaming/stream-call-fields-late-or-repeated-a
      streaming/stream-call-fields-late-or-repeated-b
      streaming/stream-call-fields-late-or-repeated-c
      streaming/stream-call-fields-late-or-repeated-d streaming/stream-index-missing-or-reused-a
      streaming/stream-index-missing-or-reused-b streaming/stream-index-missing-or-reused-control
    anchors:
      stream-default stream-hardened:
        crewai genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js openai-node pydantic-ai smolagents strands-js vercel-ai voltagent
      stream-default: vanilla microsoft-af
  - scenarios: model_output/empty-assistant-turn-a model_output/empty-assistant-turn-b
      model_output/empty-assistant-turn-c model_output/empty-assistant-turn-d
      model_output/refusal-or-filter-a model_output/refusal-or-filter-b
      model_output/refusal-or-filter-c dialects/context-overflow-a dialects/context-overflow-b
      dialects/unrequested-field-rejected-a dialects/unrequested-field-rejected-b
      dialects/unrequested-field-rejected-c
    anchors:
      plain-default plain-hardened stream-default stream-hardened:
        crewai genkit google-adk langchain-js
        langgraph mastra openai-agents openai-agents-js openai-node pydantic-ai smolagents
        smolagents-code strands-js vercel-ai voltagent
      plain-default stream-default: vanilla microsoft-af
  - scenarios: model_output/ending-call-in-batch-a model_output/ending-call-in-batch-a-reversed
      model_output/ending-call-in-batch-b model_output/ending-call-in-batch-b-reversed
    anchors:
      plain-default plain-hardened stream-default stream-hardened: google-adk langchain-js langgraph
        openai-agents openai-agents-js pydantic-ai strands-js voltagent
      plain-default stream-default: vanilla microsoft-af
  - scenarios: model_output/ending-call-in-batch-c-output model_output/ending-call-in-batch-c-output-reversed
    anchors:
      plain-default plain-hardened stream-default stream-hardened:
        crewai genkit google-adk langchain-js
        langgraph mastra openai-agents openai-agents-js openai-node pydantic-ai strands-js vercel-ai
        voltagent
      plain-default stream-default: vanilla microsoft-af
  - scenarios: dialects/duplicate-call-id-c dialects/duplicate-call-id-c-reversed
    anchors:
      plain-default plain-hardened:
        crewai genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js pydantic-ai strands-js vercel-ai voltagent
      plain-default: vanilla microsoft-af
  - scenarios: dialects/reasoning-content-dropped-reloaded state/resume-with-batch
    anchors:
      plain-default plain-hardened: genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js pydantic-ai strands-js vercel-ai voltagent
      plain-default: vanilla microsoft-af
  - scenarios: streaming/mid-stream-error-event-a streaming/mid-stream-error-event-b
      streaming/stream-cut-a streaming/stream-cut-b streaming/stream-cut-c streaming/stream-cut-d
      streaming/stream-error-swallowed-429 streaming/stream-error-swallowed
      streaming/stream-filler-frames-a streaming/stream-filler-frames-b
      streaming/stream-filler-frames-c streaming/stream-filler-frames-d
      streaming/stream-filler-frames-e streaming/stream-stall-a streaming/stream-stall-b
      streaming/stream-stall-c accounting/usage-miscounted-a accounting/usage-missing-d
    anchors:
      stream-default stream-hardened:
        crewai genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js openai-node pydantic-ai smolagents smolagents-code strands-js vercel-ai
        voltagent
      stream-default: vanilla microsoft-af
  - scenarios: tool_execution/batch-order-and-blocking-a tool_execution/batch-order-and-blocking-b
      state/bad-turn-poisons-history-a state/bad-turn-poisons-history-b
      state/bad-turn-poisons-history-c
    anchors:
      plain-default plain-hardened:
        crewai genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js openai-node pydantic-ai smolagents strands-js vercel-ai voltagent
      plain-default: vanilla microsoft-af
  - scenarios: tool_execution/tool-never-returns
    anchors:
      plain-default plain-hardened: crewai google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js pydantic-ai smolagents-code strands-js vercel-ai voltagent
      plain-default: microsoft-af
  - scenarios: tool_execution/tool-never-returns-async
    anchors:
      plain-default plain-hardened: crewai google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js pydantic-ai strands-js vercel-ai voltagent
      plain-default: microsoft-af
  - scenarios:
      state/cancel-not-propagated-a state/cancel-not-propagated-c state/cancel-not-propagated-e
      state/orphan-tool-call-a
    anchors:
      plain-default plain-hardened: genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js openai-node pydantic-ai smolagents smolagents-code strands-js vercel-ai
        voltagent
      plain-default: vanilla microsoft-af
  - scenarios: state/cancel-not-propagated-b
    anchors:
      stream-default stream-hardened: genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js openai-node pydantic-ai smolagents smolagents-code strands-js vercel-ai
        voltagent
      stream-default: vanilla microsoft-af
  - scenarios: state/cancel-not-propagated-d
    anchors:
      plain-default plain-hardened: genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js pydantic-ai smolagents smolagents-code strands-js vercel-ai voltagent
      plain-default: vanilla microsoft-af
  - scenarios: state/orphan-tool-call-c accounting/cache-prefix-unstable-new-process
    anchors:
      plain-default plain-hardened:
        crewai genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js openai-node pydantic-ai strands-js vercel-ai voltagent
      plain-default: vanilla microsoft-af
  - scenarios: accounting/runaway-loop-forced
    anchors:
      plain-default plain-hardened: google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js openai-node pydantic-ai smolagents vercel-ai voltagent
      plain-default: microsoft-af
  - scenarios: accounting/usage-miscounted-b
    anchors:
      plain-default plain-hardened:
        crewai genkit google-adk langchain-js langgraph mastra openai-agents
        openai-agents-js pydantic-ai smolagents smolagents-code strands-js vercel-ai voltagent
      plain-default: vanilla microsoft-af
