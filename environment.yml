# Everything that building and testing CudaRdc takes, for a Linux machine with no CUDA toolkit:
#   conda env create --file environment.yml && conda activate cudardc
name: cudardc
channels:
  - conda-forge
  - nodefaults
dependencies:
  # The modules and the examples. CUDA 12 runs on more drivers than 13 does.
  - cuda-version=12.9
  - cuda-nvcc
  - cuda-cuobjdump
  - c-compiler
  - cxx-compiler
  - cmake>=3.25
  - make
  - ninja
  # The cudardc program.
  - llvmdev=14
  - lz4-c
  - lz4-c-static
  - zlib
  - zstd
  - zstd-static
  # The tests, the wheel and the Python template.
  - git
  - gtest
  - pkg-config
  - python>=3.11
  - pip
  - nanobind
  - scikit-build-core
