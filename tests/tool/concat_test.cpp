// nvcc --concat, which compresses the code for several architectures as one fatbin entry.
#include "check/checks.h"
#include "fatbin_bytes.h"
#include "inspected.h"
#include "read/decompress.h"
#include "read/device_symbols.h"
#include "read/fatbin.h"

namespace cudardc {
namespace {

class Concatenated : public testing::Test {
  void SetUp() override { REQUIRE_FIXTURE("concat.o", "nvcc 13.5 in CUDARDC_OTHER_NVCC"); }
};

TEST_F(Concatenated, AnObjectHoldsWhatItsPlainTwinDoes) {
  const Inspected plain("plain.o");
  const Inspected packed("concat.o");
  EXPECT_EQ(packed.code,
            (Strings{"sm_80", "sm_90", "sm_100f", "sm_120a", "compute_80", "compute_90"}));
  EXPECT_EQ(packed.code, plain.code);

  const Fatbin& code = packed.binary.fatbins.at(0);
  for (const Entry& entry : code.entries) {
    EXPECT_TRUE(entry.place) << entry.name();
    const Entry* twin = plain.binary.fatbins.at(0).bestFor(entry.kind, entry.architecture.number);
    ASSERT_NE(twin, nullptr) << entry.name();
    EXPECT_EQ(readDeviceSymbols(entry).kernels, readDeviceSymbols(*twin).kernels) << entry.name();
    if (entry.kind != CodeKind::Machine) continue;
    EXPECT_EQ(readCubinVirtualArchitecture(Decompressed(entry).bytes()), entry.architecture.number);
  }
  std::uint64_t stored = 0;
  for (const CodeRow& row : packed.summary.code) stored += row.storedBytes;
  EXPECT_LT(stored, code.bytes.size());
}

TEST_F(Concatenated, ALinkedProgramIsJudgedByEveryArchitecture) {
  const Inspected app("concat-app");
  EXPECT_EQ(app.kernels, kSoloKernels);
  EXPECT_EQ(Inspected("concat-dlink.o").code, (Strings{"sm_80", "sm_90"}));
  EXPECT_EQ(kindsOf(checkBinaries({&app.binary}, {{80, 90}, {}})), Strings{});
  EXPECT_EQ(kindsOf(checkBinaries({&app.binary}, {{75}, {}})), Strings{"no-kernel-image"});
}

std::string member(unsigned architecture, std::uint32_t offset, std::uint64_t size) {
  return littleEndian(1, 4) + littleEndian(offset, 4) + littleEndian(size, 20) +
         littleEndian(architecture, 36);
}

const std::string kTwoKernels = ".entry first(  \n.entry second( \n";

/// A group over kTwoKernels, as one block of LZ4 literals or as it is.
std::string groupOf(unsigned count, const std::string& members, bool isCompressed = true) {
  const std::string payload = (isCompressed ? "\xf0\x11" : "") + kTwoKernels;
  const std::string table = littleEndian(count, 4) + littleEndian(8 + members.size(), 4) + members;
  return fatbinOf(littleEndian(0x100, 4) + littleEndian(64 + table.size(), 4) +
                  littleEndian(payload.size(), 8) + littleEndian(payload.size(), 4) +
                  littleEndian(64, 20) + littleEndian(isCompressed ? 0x2000 : 0, 16) +
                  littleEndian(kTwoKernels.size(), 8) + table + payload);
}

TEST(Group, EachMemberIsItsOwnPartOfThePayload) {
  for (const bool isCompressed : {true, false}) {
    const std::string bytes = groupOf(2, member(80, 0, 16) + member(90, 16, 16), isCompressed);
    const Fatbin code = readFatbins(bytes, {}).at(0);
    ASSERT_EQ(code.describe(), "compute_80, compute_90");
    EXPECT_EQ(readDeviceSymbols(code.entries[0]).kernels, std::set<std::string>{"first"});
    EXPECT_EQ(readDeviceSymbols(code.entries[1]).kernels, std::set<std::string>{"second"});
    EXPECT_EQ(code.entries[0].storedSize() + code.entries[1].storedSize(),
              code.entries[0].stored.size());
  }
}

TEST(Group, ATableThatDoesNotFitIsRefused) {
  const std::string first = member(80, 0, 16);
  for (const std::string& bytes : {
           groupOf(1, first),
           groupOf(1, member(80, 0, 32) + member(90, 32, 0)),
           groupOf(2, first + member(90, 8, 16)),
           groupOf(2, first + member(90, 16, 24)),
           groupOf(2, first + member(90, 16, ~std::uint64_t{0})),
           groupOf(2, member(80, 0, 15) + member(90, 15, 17)),
       }) {
    EXPECT_TRUE(mentions(complaintAbout(bytes), "does not match its table"));
  }
  EXPECT_TRUE(mentions(complaintAbout(groupOf(2, first)), "runs past the end"));
  EXPECT_TRUE(mentions(complaintAbout(groupOf(65, first)), "limit of 64"));
}

}  // namespace
}  // namespace cudardc
