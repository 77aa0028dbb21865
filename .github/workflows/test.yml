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

  assertions:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Build the backend with assertions, and run the tests that need them
        run: scripts/wavefork test --assertions
