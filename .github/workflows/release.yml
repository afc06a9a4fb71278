# Publishes the site and the downloads when main has a version that has no release yet.
# Started by hand, it is a rehearsal: it builds and tries everything, and publishes nothing.
name: Release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

env:
  RUSTUP_TOOLCHAIN: 1.95.0
  GH_TOKEN: ${{ github.token }}

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    outputs:
      tag: ${{ steps.read.outputs.tag }}
      publishes: ${{ steps.read.outputs.publishes }}
    steps:
      - uses: actions/checkout@v6
      - id: read
        run: |
          tag="v$(python3 -c 'import tomllib; print(tomllib.load(open("Cargo.toml", "rb"))["workspace"]["package"]["version"])')"
          released="$(gh release list --limit 1000 --json tagName --jq '.[].tagName')"
          publishes=false
          if [ "$GITHUB_EVENT_NAME" = push ] && ! grep -qxF "$tag" <<<"$released"; then
            publishes=true
          fi
          printf 'tag=%s\npublishes=%s\n' "$tag" "$publishes" >>"$GITHUB_OUTPUT"

  checks:
    needs: version
    if: needs.version.outputs.publishes == 'true' || github.event_name == 'workflow_dispatch'
    uses: ./.github/workflows/checks.yml

  programs:
    needs: version
    if: needs.version.outputs.publishes == 'true' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: pip install 'maturin[zig]==1.17.1'
      - run: cargo xtask release program "$TARGET"
      - run: cargo xtask release wheel "$TARGET"
      - run: python tests/try_download.py target/downloads/amazons-"$TARGET".*
      - run: |
          pip install target/downloads/*.whl
          python -c "import amazons; assert amazons.solve('paper').winner == 'white'"
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.target }}
          path: target/downloads

  # In the repository's settings, Pages must have "GitHub Actions" as its source.
  site:
    needs: [version, checks, programs]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: ${{ needs.version.outputs.publishes == 'true' && 'github-pages' || 'rehearsal' }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      # A rehearsal needs no Pages. Its amazons.html then has no address, and says so beside its links.
      - id: pages
        uses: actions/configure-pages@v6
        continue-on-error: ${{ needs.version.outputs.publishes != 'true' }}
      - run: npm ci && cargo xtask release site
        env:
          AMAZONS_SITE_URL: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
      - uses: actions/upload-artifact@v7
        with:
          name: download-site
          path: target/downloads
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - uses: actions/deploy-pages@v5
        if: needs.version.outputs.publishes == 'true'

  publish:
    needs: [version, site]
    if: needs.version.outputs.publishes == 'true'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - run: gh release create "$TAG" --repo "$GITHUB_REPOSITORY" --target "$GITHUB_SHA" --generate-notes downloads/*
        env:
          TAG: ${{ needs.version.outputs.tag }}
