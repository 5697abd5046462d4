name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    env:
      # Ubuntu's chromium is a snap, so the browser tests use the runner's Chrome.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - uses: Swatinem/rust-cache@v2
      # The oldest Node.js that the tests support, which is Ubuntu 24.04's own.
      - if: runner.os == 'Linux'
        uses: actions/setup-node@v4
        with:
          node-version: "18.19"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: ./test

  site:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/site
      - run: scripts/third-party target/site/THIRD-PARTY.txt
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: target/site
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: site
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  package:
    if: github.ref_type == 'tag'
    needs: site
    strategy:
      matrix:
        include:
          # A program needs a glibc as new as the one it was built with. This container has 2.35.
          - os: ubuntu-24.04
            container: ubuntu:22.04
          - os: macos-latest
          - os: windows-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        name: Install Git and rustup, which the container lacks
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ca-certificates curl git
          curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: built-site
      - run: SITE=built-site scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: target/packages/*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md packages/*
        env:
          GH_TOKEN: ${{ github.token }}
