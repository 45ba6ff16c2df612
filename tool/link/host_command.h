#pragma once

#include <string>
#include <vector>

namespace cudardc::linking {

/// What runs the link decides how options are spelt, and which runtimes come by themselves.
enum class Driver { Cxx, Other, Nvcc, Linker };

/// A file, or a library that -l names.
struct LinkItem {
  std::string name;
  bool isSearched = false;
  bool wantsArchive = false;  ///< -static or -Bstatic is in force.
};

/// A command of a compiler driver like GCC, or of a linker like GNU ld.
struct HostCommand {
  std::vector<std::string> words;
  std::string program;  ///< The driver, which may follow a launcher such as ccache.
  Driver driver = Driver::Other;
  std::size_t firstArgument = 1;

  bool makesImage = true;  ///< Not so for a compile, a question or a partial link.
  bool isShared = false;
  bool namesLanguage = false;  ///< -x would apply to any file that is added.
  std::string output;
  std::string dependencyFile;  ///< Where the linker lists its inputs for the build tool.
  std::vector<LinkItem> items;
  std::vector<std::string> libraryFolders;
  std::vector<std::string> forcedSymbols;  ///< By -u.

  /// The output's name in messages.
  std::string target() const;
};

/// Reads the response files, but no other. Throws BadInput.
HostCommand parseHostCommand(const std::vector<std::string>& words);

}  // namespace cudardc::linking
