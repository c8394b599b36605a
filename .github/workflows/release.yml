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
  test:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked --config .ci/cargo.toml

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/build-web
        env:
          TILEFALL_WEB_URL: ${{ vars.TILEFALL_WEB_URL }}
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/*.zip
          if-no-files-found: error

  build:
    name: ${{ matrix.name }}
    needs: web
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the C library it was built with, or a newer one, so this one is old.
          - { name: linux, os: ubuntu-latest, script: package, container: "buildpack-deps:jammy" }
          - { name: windows, os: ubuntu-latest, script: package --target x86_64-pc-windows-gnu }
          - { name: macos-apple, os: macos-latest, script: package --target aarch64-apple-darwin }
          - { name: macos-intel, os: macos-latest, script: package --target x86_64-apple-darwin }
    steps:
      - uses: actions/checkout@v5
      - if: matrix.container
        run: |
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: actions/download-artifact@v5
        with:
          name: web
          path: site
      - run: unzip -q site/*.zip -d site/web
      - run: scripts/${{ matrix.script }}
        env:
          TILEFALL_SITE: site/web
          TILEFALL_WEB_URL: ${{ vars.TILEFALL_WEB_URL }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --title "Tilefall $GITHUB_REF_NAME" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
