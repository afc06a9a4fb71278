# Attaches the downloads to the release of a tag such as v0.2.0. `cargo xtask release` makes each of them.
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
  site:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      # A repository without Pages has no address, and amazons.html then says so beside its links.
      - run: |
          AMAZONS_SITE_URL="$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)" || AMAZONS_SITE_URL=""
          export AMAZONS_SITE_URL
          npm ci
          cargo xtask release site
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: target/downloads

  programs:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup update stable && rustup target add "$TARGET" && pip install maturin==1.17.1
      - run: cargo xtask release program "$TARGET"
      - run: cargo xtask release wheel "$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/downloads

  publish:
    needs: [site, programs]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes downloads/*
        env:
          GH_TOKEN: ${{ github.token }}
