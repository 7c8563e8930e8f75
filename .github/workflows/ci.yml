name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y adb mksh
          echo REQUIRE_ADB=1 >> "$GITHUB_ENV"
      - run: npm test

  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npm run lint
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings

  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      # The Android link step knows which symbols this version's standard library imports,
      # and the WebAssembly is compared byte for byte with what this version builds.
      - run: |
          rustup toolchain install 1.93.1 --profile minimal --target aarch64-linux-android,aarch64-unknown-linux-gnu,wasm32-unknown-unknown
          rustup default 1.93.1
          pip install cargo-zigbuild==0.24.1 ziglang==0.17.1
      - run: npm ci
      - run: node scripts/wasm.js --verify
      - run: npm run release
      - run: npm run test:install
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist
