# A tag such as v0.2.0 builds the downloads and puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The same cross build that .ci/wine-test runs.
          - { name: windows, runner: ubuntu-24.04, build: bash .ci/build-zip }
          # An old system, so that the program also runs on those with an old C library.
          - { name: linux, runner: ubuntu-24.04, container: "rust:1.95-bookworm", build: bash .ci/build-tar && bash .ci/build-deb }
          # This build has never run, so the release goes on without it.
          - { name: macos, runner: macos-latest, build: bash .ci/build-tar, optional: true }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    continue-on-error: ${{ matrix.optional == true }}
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - name: Build
        run: ${{ matrix.build }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: target/downloads/*
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --verify-tag --generate-notes
