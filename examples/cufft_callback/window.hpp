// What the host and the callback both know.
#pragma once

// The callback lets only the samples from `first` up to `end` through.
struct Window {
  unsigned long long first;
  unsigned long long end;
};
