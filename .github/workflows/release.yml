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

jobs:
  desktop:
    strategy:
      matrix:
        include:
          - system: ubuntu-24.04
            test: scripts/test
          - system: windows-2025
            test: cargo test --locked --no-default-features --test all
          - system: macos-15
            test: cargo test --locked --no-default-features --test all
    runs-on: ${{ matrix.system }}
    env:
      # Ubuntu's chromium is a snap, and the runner has Chrome.
      CHROMIUM: google-chrome
      # Where the desktop's Share button leads.
      TILEFARM_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - uses: actions/checkout@v4
      - run: scripts/setup
      - run: ${{ matrix.test }}
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.system }}
          path: target/dist/tilefarm[-_]*
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  release:
    needs: desktop
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: desktop
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
