#include "fatbin_bytes.h"
#include "inspected.h"
#include "model/names.h"
#include "read/device_symbols.h"
#include "read/fatbin.h"
#include "read/host_sections.h"
#include "read/input_file.h"
#include "support.h"

namespace cudardc {
namespace {

constexpr const char* kWindowsTools = "nvcc, clang and lld-link";

class Inspect : public testing::Test {
  void SetUp() override { REQUIRE_FIXTURE("nested.o", "nvcc"); }
};

TEST_F(Inspect, RdcObjectWithEveryForm) {
  const Inspected object("nested.o");
  EXPECT_EQ(object.code, (Strings{"sm_80", "sm_90", "compute_90", "lto_90"}));
  EXPECT_EQ(object.kernels, kNestedKernels);
  EXPECT_TRUE(object.summary.hasRdc && object.summary.usesDynamicParallelism);
  EXPECT_FALSE(object.summary.isDeviceLinked || object.summary.hasWholeProgram);
  EXPECT_EQ(sourceOfModule(object.binary.modules.at(0).id), "nested.cu");
}

TEST_F(Inspect, PtxAloneTellsTheSame) {
  const Inspected object("nested-ptx.o");
  EXPECT_EQ(object.kernels, kNestedKernels);
  EXPECT_TRUE(object.summary.usesDynamicParallelism);
}

TEST_F(Inspect, KernelsOfLtoIrComeFromTheLaunchStubs) {
  EXPECT_EQ(Inspected("nested-lto.o").kernels, kNestedKernels);
}

TEST_F(Inspect, WholeProgramObject) {
  const Inspected object("whole.o");
  EXPECT_TRUE(object.summary.hasWholeProgram);
  EXPECT_FALSE(object.summary.hasRdc || object.summary.usesDynamicParallelism);
  EXPECT_EQ(object.kernels, kSoloKernels);
}

TEST_F(Inspect, BareFatbin) { EXPECT_EQ(Inspected("solo.fatbin").code, Strings{"sm_90a"}); }

TEST_F(Inspect, StrippedExecutable) {
  const Inspected app("app");
  EXPECT_EQ(app.binary.type, FileType::Executable);
  EXPECT_TRUE(app.summary.isDeviceLinked);
  EXPECT_FALSE(app.summary.hasWholeProgram);
  EXPECT_EQ(app.summary.cudart, Strings{"static"});
  EXPECT_EQ(app.kernels, kSoloKernels);
}

TEST_F(Inspect, SharedLibraryNamesItsCudart) {
  EXPECT_TRUE(mentions(Inspected("libsolo.so").summary.cudart.at(0), "libcudart.so.1"));
}

TEST_F(Inspect, FollowsPointersThatLldLeavesToTheLoader) {
  REQUIRE_FIXTURE("libsolo-lld.so", "ld.lld");
  EXPECT_EQ(Inspected("libsolo-lld.so").summary.code.back().linkage, Linkage::DeviceLinked);
}

TEST_F(Inspect, ArchivesAndThinArchives) {
  const Inspected archive("libboth.a");
  ASSERT_EQ(archive.file.binaries.size(), 2U);
  EXPECT_TRUE(mentions(archive.file.binaries[1].name(), "solo.o)"));
  EXPECT_EQ(Inspected("libthin.a").kernels, kSoloKernels);
}

TEST_F(Inspect, CoffObjectsAndLibraries) {
  REQUIRE_FIXTURE("solo.lib", kWindowsTools);
  const Inspected object("solo.obj");
  EXPECT_EQ(object.binary.format, Format::Coff);
  EXPECT_EQ(object.kernels, kSoloKernels);
  const Inspected link("solo-dlink.obj");
  EXPECT_EQ(link.summary.code.at(0).linkage, Linkage::DeviceLinked);
  EXPECT_EQ(link.binary.offeredHooks.count(object.binary.modules.at(0).id), 1U);

  std::size_t modules = 0;
  const InputFile library = readInputFile(fixture("solo.lib"));
  for (const Binary& member : library.binaries) modules += member.modules.size();
  EXPECT_EQ(modules, 1U);
}

TEST_F(Inspect, PeFilesWithTheirShortSectionNames) {
  REQUIRE_FIXTURE("app.exe", kWindowsTools);
  for (const auto& [name, type] : {std::pair("app.exe", FileType::Executable),
                                   std::pair("plugin.dll", FileType::SharedLibrary)}) {
    const Inspected image(name);
    EXPECT_EQ(image.binary.format, Format::Pe);
    EXPECT_EQ(image.binary.type, type);
    EXPECT_EQ(image.summary.code.back().linkage, Linkage::DeviceLinked);
    EXPECT_EQ(image.summary.cudart, Strings{"cudart64_12.dll"});
    EXPECT_EQ(image.kernels, kSoloKernels);
  }
}

TEST_F(Inspect, ASymbolCountThatOverflowsIsRefused) {
  REQUIRE_FIXTURE("solo.obj", kWindowsTools);
  std::string bytes = contentsOf(fixture("solo.obj"));
  constexpr std::size_t kTopByteOfSymbolCount = 15;
  bytes[kTopByteOfSymbolCount] = '\x80';
  EXPECT_TRUE(mentions(complaintAbout(bytes), "symbol table"));
}

TEST(Sections, RenamedOnesAreKnownByWhatTheyHold) {
  const std::string code = fatbinOf(ptxEntry(""));
  const std::string resource = code + "and other data";
  Binary binary;
  readHostSections(
      {{".resource", resource}, {".hidden_code", code}, {".hidden_ids", "_0123abcd_4_k_cu_x"}}, {},
      binary);
  ASSERT_EQ(binary.modules.size(), 1U);
  EXPECT_TRUE(binary.modules[0].isPrivate);
  EXPECT_EQ(binary.codeOf(binary.modules[0])->bytes.data(), code.data());
}

TEST(Fatbin, BothCompressionsAreRead) {
  const std::string ptx = ".entry k(";
  const std::string lz4 = "\x90" + ptx;
  const std::string zstd = "\x28\xb5\x2f\xfd\x20\x09" + littleEndian(9 << 3 | 1, 3) + ptx;
  for (const std::string& bytes :
       {fatbinOf(ptxEntry(lz4, 0x2000, 9)), fatbinOf(ptxEntry(zstd, 0x8000, 9))}) {
    EXPECT_EQ(readDeviceSymbols(readFatbins(bytes, {}).at(0)).kernels, std::set<std::string>{"k"});
  }
  EXPECT_TRUE(
      mentions(complaintAbout(fatbinOf(ptxEntry(zstd, 0x8000, 10))), "does not decompress"));
}

TEST(Fatbin, PaddingBetweenFatbinsIsSkipped) {
  const std::string one = fatbinOf(ptxEntry(""));
  EXPECT_EQ(readFatbins(one + std::string(40, '\0') + one, {}).size(), 2U);
}

TEST(Limits, AreRefusedWithTheirValue) {
  EXPECT_EQ(complaintAbout(fatbinOf(repeated(ptxEntry(""), 1024))), "");
  EXPECT_TRUE(mentions(complaintAbout(fatbinOf(repeated(ptxEntry(""), 1025))), "limit of 1024"));
  EXPECT_TRUE(mentions(complaintAbout(repeated(fatbinOf(""), 1'000'001)), "limit of 1000000"));
  EXPECT_TRUE(mentions(complaintAbout(fatbinOf(ptxEntry("x", 0x8000, (1 << 30) + 1))),
                       "one decompressed fatbin entry"));
  EXPECT_TRUE(mentions(complaintAbout(fatbinOf(repeated(ptxEntry("x", 0x8000, 1 << 30), 5))),
                       "once decompressed"));
}

TEST(BadFiles, AreNamedWithTheCause) {
  const std::string directory = testDirectory();
  const auto complaint = [](const std::string& path) {
    return complaintOf([&] { readInputFile(path); });
  };
  writeFile(directory + "/build.log", "undefined reference to `main'\n");
  writeFile(directory + "/i386.o", "\177ELF\1\1" + std::string(100, '\1'));
  EXPECT_TRUE(mentions(complaint(directory + "/build.log"), "build.log: not an object"));
  EXPECT_TRUE(mentions(complaint(directory + "/i386.o"), "i386.o: not 64-bit"));
  EXPECT_TRUE(mentions(complaint(directory + "/absent"), "absent: "));
  EXPECT_TRUE(mentions(complaint(directory), "not a regular file"));
}

}  // namespace
}  // namespace cudardc
