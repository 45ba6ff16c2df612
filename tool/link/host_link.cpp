#include "link/host_link.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>

#include "link/inputs.h"
#include "link/problems.h"
#include "platform.h"
#include "read/bad_input.h"
#include "report/exit_code.h"

namespace cudardc::linking {
namespace {

using Words = std::vector<std::string>;

void addLinkerOption(Words& words, const HostCommand& command, const std::string& option) {
  if (command.driver != Driver::Linker) words.emplace_back("-Xlinker");
  words.push_back(option);
}

void addRuntimes(Words& words, const HostCommand& command, const Toolkit& toolkit) {
  const std::string cudadevrt = toolkit.library("libcudadevrt.a");
  const std::string folder = llvm::sys::path::parent_path(cudadevrt).str();
  words.push_back(cudadevrt);
  bool hasCudart = false;
  for (const LinkItem& item : command.items) {
    const bool isShared = isLibrary(item, "cudart");
    const bool isCudart = isShared || isLibrary(item, "cudart_static");
    hasCudart |= isCudart;
    if (!(isCudart || isLibrary(item, "cudadevrt")) || findFile(item, command)) continue;
    words.push_back("-L" + folder);
    if (isShared) addLinkerOption(words, command, "-rpath=" + folder);
  }
  if (!hasCudart) words.push_back(toolkit.library("libcudart_static.a"));
  // From CUDA 13 on, the launch of a kernel needs the C++ runtime.
  if (command.driver == Driver::Other) words.insert(words.end(), {"-lstdc++", "-lm"});
  words.insert(words.end(), {"-lrt", "-lpthread", "-ldl"});
}

}  // namespace

Words completeHostLink(const HostCommand& command, const Toolkit& toolkit,
                       const std::string& deviceLink, const Words& defined) {
  const auto arguments = command.words.begin() + static_cast<std::ptrdiff_t>(command.firstArgument);
  Words words(command.words.begin(), arguments);
  for (const std::string& symbol : defined)
    addLinkerOption(words, command, "--defsym=" + symbol + "=0");
  // It goes first, so that it pulls every module out of the archives that follow.
  if (!deviceLink.empty()) words.push_back(deviceLink);
  words.insert(words.end(), arguments, command.words.end());

  if (command.namesLanguage) words.insert(words.end(), {"-x", "none"});
  if (command.driver == Driver::Nvcc) {
    words.emplace_back("--no-device-link");
  } else {
    addRuntimes(words, command, toolkit);
  }
  // CUDA 12's would export a few tables of its own from a shared library.
  addLinkerOption(words, command, "--exclude-libs=libcudadevrt.a");
  // Or its calls could land in another library's copy of the code, and use that one's state.
  if (command.isShared && !deviceLink.empty()) {
    addLinkerOption(words, command, "-Bsymbolic-functions");
  }
  return words;
}

int runAttached(const Words& words) {
  const std::string& name = words.front();
  const auto program = name.empty() ? std::nullopt : platform::findProgram(name);
  if (!program) throw BadInput("cannot find the command " + quote(name) + " on the PATH");
  const std::vector<llvm::StringRef> arguments(words.begin(), words.end());
  std::string description;
  bool didNotStart = false;
  const int result =
      llvm::sys::ExecuteAndWait(*program, arguments, {}, {}, 0, 0, &description, &didNotStart);
  if (didNotStart) throw BadInput("cannot run " + *program + ": " + description);
  return shellExitCode(result, description);
}

}  // namespace cudardc::linking
