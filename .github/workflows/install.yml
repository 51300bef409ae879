name: Install
on:
  push:
    branches: [main]
  workflow_call:
permissions:
  contents: read
jobs:
  install:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: make try-wheel PYTHON=python
        shell: bash
