name: Python
description: Installs the Python versions that the baseline and the history were checked on.

runs:
  using: composite
  steps:
    # The built-in adapters find it as python3.13.
    - uses: actions/setup-python@v7
      with:
        python-version: 3.13.16
    # For old releases whose manifest rules out 3.11. They find it as python3.12.
    - uses: actions/setup-python@v7
      with:
        python-version: 3.12.1
    # The version installed last is python3, which everything else tries first.
    - uses: actions/setup-python@v7
      with:
        python-version: 3.11.7
