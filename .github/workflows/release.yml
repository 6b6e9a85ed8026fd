# Tests and builds on each system. A tag such as v2.0.0 also attaches the files to a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, parts: linux-x86_64 site }
          - { runner: ubuntu-24.04-arm, parts: linux-arm64 }
          - { runner: windows-latest, parts: windows-x86_64 }
          - { runner: macos-latest, parts: macos-arm64 macos-x86_64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo test --workspace --exclude oxo-python --locked
      - run: python scripts/release dist ${{ matrix.parts }}
      - name: Test the wheel as installed
        run: |
          python -m pip install --no-index --find-links dist oxo
          python -m pip install mypy pandas pettingzoo pygame-ce pytest
          oxo --version
          python -m pytest
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/oxo-*

  publish:
    if: github.ref_type == 'tag'
    needs: native
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum oxo-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes oxo-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
