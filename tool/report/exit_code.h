#pragma once

#include <llvm/ADT/StringRef.h>

#include <utility>

namespace cudardc {

constexpr int kExitClean = 0;
constexpr int kExitFindings = 1;
constexpr int kExitBadInput = 2;

/// What a shell would report. LLVM gives -1 for the codes 126 and 127, and -2 for a signal, with
/// a description in place of the number.
inline int shellExitCode(int result, llvm::StringRef description) {
  if (result == -1) return description.contains("could not be executed") ? 126 : 127;
  if (result != -2) return result;
  constexpr std::pair<const char*, int> kSignals[] = {
      {"Hangup", 1},       {"Interrupt", 2},  {"Quit", 3},   {"Illegal", 4},
      {"Abort", 6},        {"Floating", 8},   {"Killed", 9}, {"Segmentation", 11},
      {"Broken pipe", 13}, {"Terminated", 15}};
  for (const auto& [name, number] : kSignals) {
    if (description.find(name) == 0) return 128 + number;
  }
  return 128;
}

}  // namespace cudardc
