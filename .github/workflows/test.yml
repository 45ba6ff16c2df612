name: test

on: [push, pull_request]

# No runner has a GPU, so the tests that need one are reported as skipped.
jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y llvm-dev libgtest-dev gfortran ccache lld
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: environment.yml
      - run: cmake --workflow --preset demo
      - run: cmake --workflow --preset test

  windows:
    runs-on: windows-2022
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        generator: [Ninja, Visual Studio 17 2022]
    env:
      CMAKE_GENERATOR: ${{ matrix.generator }}
    steps:
      - uses: actions/checkout@v4
      # Visual Studio needs no developer prompt, and one would hide faults.
      - uses: ilammy/msvc-dev-cmd@v1
        if: matrix.generator == 'Ninja'
      - uses: Jimver/cuda-toolkit@v0.2.24
        with:
          cuda: 12.8.1
          method: network
          sub-packages: '["nvcc", "cudart", "thrust", "visual_studio_integration"]'
      - run: >-
          cmake -B build -DCMAKE_BUILD_TYPE=Release -DCUDARDC_BUILD_EXAMPLES=ON
          -DCUDARDC_BUILD_TESTS=ON -DCUDARDC_BUILD_PROGRAM=OFF
          "-DCUDARDC_TEST_GENERATOR=${{ matrix.generator }}"
      - run: cmake --build build --config Release --parallel
      - run: >-
          ctest --test-dir build --build-config Release --parallel 4 --output-on-failure
          --tests-regex "^(examples|graphs|msvc|packages|products)\.|^builds\.visual_studio"
