#include "link/process.h"

#include <llvm/Support/Program.h>

#include "platform.h"
#include "read/bad_input.h"

namespace cudardc::link {

int runAttached(const std::vector<std::string>& command) {
  const auto program = platform::findProgram(command.front());
  if (!program) throw BadInput("cannot find the command \"" + command.front() + "\" on the PATH");
  const std::vector<llvm::StringRef> words(command.begin(), command.end());
  return llvm::sys::ExecuteAndWait(*program, words);
}

}  // namespace cudardc::link
