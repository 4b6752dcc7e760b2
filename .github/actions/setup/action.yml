name: Set up
description: Installs the current Node LTS and Wirebench's own packages.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: lts/*
        # Shards must run on one version, whatever each runner's image holds.
        check-latest: true
        # Jobs that run frameworks could write to a cache that jobs with a write token would read.
        package-manager-cache: false
    - run: npm ci --ignore-scripts
      shell: bash
