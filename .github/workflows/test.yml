name: Test
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12 # MicroPython is built from Debian's sources
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/debian
      - run: bash .ci/run
