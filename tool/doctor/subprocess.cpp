#include "doctor/subprocess.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>

#include <algorithm>

#include "read/bad_input.h"

namespace cudardc {

ScratchDirectory::ScratchDirectory() {
  llvm::SmallString<128> path;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("cudardc", path)) {
    throw BadInput("cannot make a temporary directory: " + error.message() +
                   ". Set TMPDIR (on Windows, TMP) to a writable one.");
  }
  path_ = path.str();
}

ScratchDirectory::~ScratchDirectory() { llvm::sys::fs::remove_directories(path_); }

Outcome runProgram(const std::vector<std::string>& command, unsigned secondsToWait) {
  const ScratchDirectory scratch;
  const std::string log = scratch.file("output");
  const std::vector<llvm::StringRef> words(command.begin(), command.end());
  std::string failure;
  const int status = llvm::sys::ExecuteAndWait(
      words.front(), words, /*Env=*/{},
      {llvm::StringRef(), llvm::StringRef(log), llvm::StringRef(log)}, secondsToWait,
      /*MemoryLimit=*/0, &failure);

  const auto written = llvm::MemoryBuffer::getFile(log);
  std::string output = (written ? (*written)->getBuffer().str() : "") + failure;
  output.erase(std::remove(output.begin(), output.end(), '\r'), output.end());
  return {status == 0, llvm::StringRef(output).trim().str(), status};
}

std::vector<std::string> matchGroups(const char* pattern, const std::string& text) {
  llvm::SmallVector<llvm::StringRef> groups;
  if (!llvm::Regex(pattern, llvm::Regex::Newline).match(text, &groups)) return {};
  return {groups.begin() + 1, groups.end()};
}

}  // namespace cudardc
