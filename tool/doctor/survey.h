#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace cudardc {

struct CudaVersion {
  unsigned release = 0;
  unsigned update = 0;

  std::string text() const { return std::to_string(release) + "." + std::to_string(update); }

  friend bool operator<(CudaVersion a, CudaVersion b) {
    return std::tie(a.release, a.update) < std::tie(b.release, b.update);
  }
};

struct Toolkit {
  std::string nvcc;
  std::string root;
  CudaVersion version;
  std::string foundBy;
  bool isPicked = false;                ///< CMake would take this one.
  std::vector<unsigned> architectures;  ///< Ascending.
};

struct Gpu {
  std::string name;
  std::optional<unsigned> architecture;  ///< Empty if the driver is too old to tell.
};

struct Driver {
  std::string version;
  std::optional<CudaVersion> cuda;  ///< The newest CUDA that it supports.
  std::vector<Gpu> gpus;
  std::string error;  ///< What nvidia-smi said, if it failed.
};

/// The outcome of compiling a small kernel.
struct Trial {
  bool succeeded = false;
  std::string error;
};

/// What is on this machine.
struct Survey {
  std::vector<Toolkit> toolkits;
  std::string unusableCudacxx;   ///< The variable's value, if it names no working nvcc.
  std::optional<Driver> driver;  ///< Empty without nvidia-smi.
  std::string hostCompiler;
  std::string hostCompilerVersion;
  std::optional<Trial> compile;
  std::optional<Trial> lto;
  std::string misplacedNvvm;  ///< A libnvvm in the toolkit, but not where nvlink looks.

  const Toolkit* picked() const {
    for (const Toolkit& toolkit : toolkits) {
      if (toolkit.isPicked) return &toolkit;
    }
    return nullptr;
  }
};

// Each of these runs programs, and adds its part.
void findToolkits(Survey& survey);
void askDriver(Survey& survey);
void tryToolkit(const Toolkit& toolkit, Survey& survey);

}  // namespace cudardc
