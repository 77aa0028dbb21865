name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Build and test
        run: scripts/wavefork test

  debian-13-without-root:
    runs-on: ubuntu-latest
    container: debian:13
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Make an ordinary user
        run: |
          apt-get update
          apt-get install -y --no-install-recommends g++ git python3
          useradd --create-home user
          chown -R user .
      - name: Build, and run the README's example
        run: |
          runuser -u user -- env HOME=/home/user sh -ec '
            scripts/wavefork run hipcc --offload-arch=gfx942 docs/examples/saxpy.hip -o saxpy
            build/bin/hip-emulate --gpu=gfx942 ./saxpy'

  assertions:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Build the backend with assertions, and run the tests that need them
        run: scripts/wavefork test --assertions
