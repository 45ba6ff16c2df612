name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # This runner has no GPU, so the tests that need one are skipped.
    runs-on: ubuntu-24.04
    container: nvidia/cuda:12.9.1-devel-ubuntu24.04
    steps:
      - name: Install the tools
        run: apt-get update && apt-get install --yes cmake git python3-dev python3-venv
      - uses: actions/checkout@v4
      - name: Install CudaRdc, unless cmake/ holds a copy
        if: hashFiles('cmake/CudaRdc.cmake') == ''
        env:
          URL: ${{ vars.CUDARDC_GIT_URL }}
        run: |
          git clone --depth 1 "${URL:?set the repository variable CUDARDC_GIT_URL}" /tmp/CudaRdc
          cmake -S /tmp/CudaRdc -B /tmp/CudaRdc/build -DCUDARDC_BUILD_PROGRAM=OFF
          cmake --install /tmp/CudaRdc/build
      - run: cmake --preset portable
      - run: cmake --build --preset portable --parallel
      - run: ctest --preset portable
      # pip fetches an nvcc of its own, as pyproject.toml requires.
      - run: python3 -m venv /tmp/venv && /tmp/venv/bin/pip install .
      - run: /tmp/venv/bin/python -m unittest discover --verbose tests
