#pragma once

#include <string>
#include <vector>

namespace cudardc {

/// A directory that is removed with all it holds.
class ScratchDirectory {
 public:
  /// Throws BadInput.
  ScratchDirectory();
  ~ScratchDirectory();
  ScratchDirectory(const ScratchDirectory&) = delete;
  ScratchDirectory& operator=(const ScratchDirectory&) = delete;

  std::string file(const std::string& name) const { return path_ + "/" + name; }

 private:
  std::string path_;
};

struct Outcome {
  bool succeeded = false;
  std::string output;  ///< Standard output and standard error.
  int status = 0;
};

/// Runs the program at command[0], with no input. With 0 seconds it waits without limit.
Outcome runProgram(const std::vector<std::string>& command, unsigned secondsToWait = 60);

/// The groups of the first match of an extended regular expression, whose ^ and $ match at lines.
std::vector<std::string> matchGroups(const char* pattern, const std::string& text);

}  // namespace cudardc
