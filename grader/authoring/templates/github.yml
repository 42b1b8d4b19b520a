name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "@PYTHON@"
      - name: Install the grader
        env:
          GRADER_SOURCE: ${{ vars.GRADER_SOURCE || '@SOURCE@' }}
        run: pip install "${GRADER_SOURCE:?Set this variable to where pip finds the grader}" @OPTIONS@
      - name: Run the public cases
        run: grader check --junit junit.xml
