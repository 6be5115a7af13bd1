# On every push and pull request: runs the parts of `scripts/test` side by side.
name: Check

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: ${{ matrix.parts }}
    strategy:
      fail-fast: false
      matrix:
        parts: [format no-window, game lint, platforms, site browser]
    runs-on: ubuntu-24.04
    env:
      # Ubuntu's chromium is a snap and it has no firefox-esr, but the runner has Chrome and Firefox.
      CHROMIUM: google-chrome
      FIREFOX: firefox
      # The cache keeps only the dependencies, so nothing would use the increments again.
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v7
      - run: scripts/setup --tests
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.parts }}
          workspaces: |
            . -> target
            . -> target/cross
      - run: scripts/test ${{ matrix.parts }}
