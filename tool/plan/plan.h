#pragma once

#include <map>
#include <string>
#include <vector>

namespace cudardc {

/// One choice of the planner. Any value is held as words: a list has several, or none.
struct Decision {
  std::vector<std::string> value;
  std::string reason;
};

/// A piece of an image's closure.
struct Member {
  std::string name;
  std::vector<std::string> path;  ///< From the image to this member.
  std::vector<std::string> code;  ///< Empty if it is known only at build time.
};

struct Omission {
  std::string name;
  std::string reason;
};

/// Whatever gets a device link. One target can have two, of different kinds.
struct Image {
  std::string target;
  std::string kind;
  std::string file;
  std::vector<Member> closure;
  Decision deviceLink;
  std::vector<std::string> sharesLinkWith;  ///< The titles of other images.
  Decision hook;
  Decision architectures;
  Decision runtime;
  Decision lto;
  Decision flags;
  std::map<std::string, Decision> tuning;
  std::vector<Omission> leftOut;

  std::string title() const { return kind.empty() ? target : target + " (" + kind + ")"; }
};

struct Problem {
  std::string severity;
  std::string file;
  std::string message;
};

/// What one configure step decided for one configuration. Any text may hold control characters.
struct Plan {
  std::string plannerVersion;
  std::string configuration;
  std::string nvcc;
  std::string toolkitVersion;
  std::vector<Image> images;
  std::vector<Omission> leftAlone;
  std::vector<Problem> problems;
};

}  // namespace cudardc
