#include <random>

#include "exercise.h"
#include "read/lto_ir.h"
#include "support.h"

namespace cudardc {
namespace {

class Mutation : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    REQUIRE_FIXTURE(
        GetParam(),
        "nvcc (12.9 for -ltoir, 13.5 for --concat) and, for Windows, clang and lld-link");
    original = contentsOf(fixture(GetParam()));
  }

  /// Copies to a buffer of the exact size, so that a sanitizer sees any read past the end.
  static std::string complaintAbout(const std::string& bytes) {
    const std::vector<char> exact(bytes.begin(), bytes.end());
    return complaintOf([&] { exercise({exact.data(), exact.size()}); });
  }

  std::string original;
};

/// Most of a file is code that no reader looks at, so aim near headers: at both ends of the file,
/// and after each magic number.
std::vector<std::size_t> headerOffsets(const std::string& bytes) {
  std::vector<std::size_t> offsets{0, bytes.size() - std::min<std::size_t>(bytes.size(), 2048)};
  for (const char* magic : {"\x50\xed\x55\xba", "\177ELF", "\xb1\x43\x62\x46", "`\n", "def _",
                            "PK\1\2", "PK\3\4", "PK\5\6", "PK\6\6"}) {
    for (auto at = bytes.find(magic); at != std::string::npos; at = bytes.find(magic, at + 1)) {
      offsets.push_back(at);
    }
  }
  return offsets;
}

TEST_P(Mutation, DamageIsReadOrRefusedByName) {
  constexpr int kMutants = 1000;
  ASSERT_EQ(complaintAbout(original), "");
  const std::vector<std::size_t> headers = headerOffsets(original);
  std::mt19937 random(20240607);
  int refused = 0;
  for (int mutant = 0; mutant < kMutants; ++mutant) {
    std::string bytes = original;
    for (unsigned edits = 1 + random() % 4; edits > 0; --edits) {
      const std::size_t reach = std::size_t{64} << (random() % 8);
      const std::size_t header = headers[random() % headers.size()];
      const std::size_t at = (header + random() % reach) % bytes.size();
      const std::size_t length = std::min<std::size_t>(1 << (random() % 4), bytes.size() - at);
      const char fills[] = {'\0', '\xff', '\x7f', static_cast<char>(random())};
      bytes.replace(at, length, length, fills[random() % 4]);
    }
    const std::string complaint = complaintAbout(bytes);
    if (complaint.empty()) continue;
    ++refused;
    ASSERT_TRUE(mentions(complaint, "specimen")) << "mutant " << mutant;
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, kMutants);
}

/// An archive that is cut between two members is well formed, apart from its index.
std::vector<std::size_t> memberBoundaries(const std::string& bytes) {
  constexpr std::size_t kMagic = 8;
  constexpr std::size_t kHeader = 60;
  constexpr std::size_t kSizeField = 48;
  std::vector<std::size_t> boundaries;
  if (bytes.compare(0, kMagic, "!<arch>\n") != 0) return boundaries;
  for (std::size_t at = kMagic;;) {
    at += kHeader + std::stoul(bytes.substr(at + kSizeField, 10));
    at += at % 2;
    if (at >= bytes.size()) return boundaries;
    boundaries.push_back(at);
  }
}

TEST_P(Mutation, TruncationIsRefusedByName) {
  constexpr std::size_t kCuts = 97;
  std::vector<std::size_t> sizes = memberBoundaries(original);
  for (std::size_t cut = 0; cut < kCuts; ++cut) sizes.push_back(original.size() * cut / kCuts);
  for (std::size_t size : sizes) {
    // LTO IR records no size, so only a cut within its header or within a word shows.
    if (startsWithLtoIr(original) && size > 44) size |= 1;
    ASSERT_TRUE(mentions(complaintAbout(original.substr(0, size)), "specimen"))
        << "cut at " << size;
  }
}

INSTANTIATE_TEST_SUITE_P(Files, Mutation,
                         testing::Values("nested.o", "nested-ptx.o", "solo-dlink.o", "whole.o",
                                         "solo.fatbin", "libboth.a", "libsolo.so", "solo.obj",
                                         "solo-dlink.obj", "solo.lib", "plugin.dll", "app.exe",
                                         "concat.o", "concat-dlink.o", "rdc-sm80.fatbin",
                                         "lto75.fatbin", "lto90.ltoir", "deflated.whl",
                                         "zip64.whl"),
                         [](const auto& info) {
                           std::string name = info.param;
                           std::replace_if(name.begin(), name.end(), ::ispunct, '_');
                           return name;
                         });

}  // namespace
}  // namespace cudardc
