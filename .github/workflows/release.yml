# A tag such as v22.1.8.1, which is LLVM's version and a number, makes a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v5
      - name: Build and package
        run: scripts/wavefork package --optimize --version "${GITHUB_REF_NAME#v}"
      - name: Test what was packaged
        run: scripts/wavefork test
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: build/dist/
          if-no-files-found: error

  # On a system with no LLVM, the .deb's dependencies must be enough.
  install:
    needs: package
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - name: Install the .deb and use it
        run: |
          apt-get update
          apt-get install -y ./wavefork_*.deb cmake make
          PATH=/usr/lib/wavefork/bin:$PATH scripts/release/user-jobs

  old-linux:
    needs: package
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: packages
          path: dist
      - name: Get micromamba
        run: |
          "$CONDA/bin/conda" create -y -p ~/mamba --override-channels -c conda-forge micromamba
      - name: Use the tarball and the conda package on glibc 2.28
        run: sudo env "PATH=$HOME/mamba/bin:$PATH" scripts/release/try-on-old-linux dist

  publish:
    needs: [install, old-linux]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes wavefork* SHA256SUMS
