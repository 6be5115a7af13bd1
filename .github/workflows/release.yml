# On a version tag: tests and packages each platform, makes the release and publishes the site.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Where the desktop's Share button leads.
  TILEFARM_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/

jobs:
  test:
    runs-on: ubuntu-24.04
    env:
      # Ubuntu's chromium is a snap and it has no firefox-esr, but the runner has Chrome and Firefox.
      CHROMIUM: google-chrome
      FIREFOX: firefox
    steps:
      - uses: actions/checkout@v7
      - run: scripts/test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web

  package:
    strategy:
      matrix:
        include:
          # A Linux program needs the glibc that it was built with, or a later one.
          - system: ubuntu-24.04
            container: debian:12
          - system: windows-2025
          - system: macos-15
          - system: macos-15-intel
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - run: scripts/setup
      # In the container, that has just installed Rust.
      - if: matrix.container
        run: echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: cargo test --locked --no-default-features --test all
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.system }}
          path: target/dist/tilefarm[-_]*

  release:
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
