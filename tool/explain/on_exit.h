#pragma once

#include <utility>

namespace cudardc::explain {

/// Runs an action at the end of its scope. LLVM's own has no spelling that suits 14 and 22 alike.
template <typename Action>
class OnExit {
 public:
  explicit OnExit(Action action) : action_(std::move(action)) {}
  ~OnExit() { action_(); }
  OnExit(const OnExit&) = delete;
  OnExit& operator=(const OnExit&) = delete;

 private:
  Action action_;
};

}  // namespace cudardc::explain
