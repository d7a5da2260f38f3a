name: Build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  library:
    name: Libraries, command line and golden hashes
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2022, macos-14, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - name: Configure
        run: >-
          cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
          -DVELD_PINNED_DEPENDENCIES=ON -DVELD_GOLDEN=ON -DVELD_RENDER=OFF
      - name: Build
        run: cmake --build build --config Release --parallel 3
      - name: Check the golden hashes
        run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error

  tests:
    name: Every test
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: ./test.sh
