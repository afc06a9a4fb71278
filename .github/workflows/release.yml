# Builds the program for each system, and attaches the archives to the release of a tag such as v0.1.0.
name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --package amazons --target "$TARGET"
      - run: |
          mkdir "amazons-$TARGET"
          cp -r README*.md LICENSE-* docs bots "amazons-$TARGET"
          find "target/$TARGET/release" -maxdepth 1 \( -name amazons -o -name amazons.exe \) -exec cp {} "amazons-$TARGET" \;
          tar czf "amazons-$TARGET.tar.gz" "amazons-$TARGET"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: amazons-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes amazons-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
