#include "doctor/diagnosis.h"

#include "support.h"

namespace cudardc {
namespace {

Survey machine(CudaVersion toolkit, CudaVersion driver, const std::vector<Gpu>& gpus = {}) {
  Survey survey;
  survey.toolkits = {{"/cuda/bin/nvcc", "/cuda", toolkit, "PATH", true, {75, 80, 86, 90}}};
  survey.driver = {"550.54", driver, gpus, ""};
  return survey;
}

TEST(Diagnosis, OnlyAnOlderMajorDriverIsAFinding) {
  const Diagnosis newer = diagnose(machine({12, 4}, {13, 0}));
  EXPECT_TRUE(mentions(newer.versions, "That is fine"));
  EXPECT_EQ(kindsOf(newer.findings), Strings{});

  const Diagnosis olderMinor = diagnose(machine({12, 10}, {12, 2}));
  EXPECT_TRUE(mentions(olderMinor.versions, "PTX"));
  EXPECT_EQ(kindsOf(olderMinor.findings), Strings{});

  EXPECT_EQ(kindsOf(diagnose(machine({13, 0}, {12, 8})).findings), Strings{"driver-too-old"});
}

TEST(Diagnosis, ArchitecturesAreOnesThatTheToolkitKnows) {
  const Diagnosis diagnosis =
      diagnose(machine({12, 4}, {13, 0}, {{"new", 120}, {"a", 86}, {"b", 86}, {"old", 61}}));
  EXPECT_EQ(diagnosis.architectures, (Strings{"86", "90"}));
  EXPECT_EQ(kindsOf(diagnosis.findings), Strings{"unsupported-gpu-arch"});
}

TEST(Diagnosis, AToolkitThatCMakeWillNotFindIsNamedInTheFix) {
  Survey survey = machine({12, 4}, {12, 4});
  survey.toolkits[0].isPicked = false;
  const auto findings = diagnose(survey).findings;
  ASSERT_EQ(kindsOf(findings), Strings{"cuda-compiler-not-found"});
  EXPECT_TRUE(mentions(findings[0].fix, "/cuda/bin/nvcc"));
}

TEST(Diagnosis, AnOldToolkit) {
  EXPECT_EQ(kindsOf(diagnose(machine({10, 2}, {12, 4})).findings), Strings{"toolkit-too-old"});
  EXPECT_EQ(kindsOf(diagnose(machine({11, 1}, {12, 4})).findings), Strings{"toolkit-too-old"});
  EXPECT_EQ(kindsOf(diagnose(machine({11, 2}, {12, 4})).findings), Strings{});
}

TEST(Diagnosis, FixesNameOnlySupportedToolkits) {
  const auto fix = [](const Survey& survey) { return diagnose(survey).findings.at(0).fix; };
  EXPECT_TRUE(
      mentions(fix(machine({12, 4}, {11, 4})), "(525 at the least), or build with a CUDA 11"));
  EXPECT_FALSE(mentions(fix(machine({11, 8}, {10, 2})), "CUDA 10"));
  EXPECT_TRUE(mentions(fix(machine({13, 0}, {13, 0}, {{"P100", 60}})), "CUDA 12"));
  EXPECT_TRUE(mentions(fix(machine({13, 0}, {13, 0}, {{"K80", 37}})), "CUDA 11"));
  EXPECT_TRUE(mentions(fix(machine({13, 0}, {13, 0}, {{"K10", 30}})), "newer GPU"));
}

TEST(Diagnosis, TegraCodeIsChosenOnlyForThatGpu) {
  Survey survey = machine({11, 7}, {12, 4}, {{"L4", 89}});
  survey.toolkits[0].architectures = {80, 86, 87};
  EXPECT_EQ(diagnose(survey).architectures, Strings{"86"});
  survey.driver->gpus = {{"Orin", 87}};
  EXPECT_EQ(diagnose(survey).architectures, Strings{"87"});
}

TEST(Diagnosis, LtoIsAFindingOnlyWhenCudaRdcCannotMendIt) {
  Survey survey = machine({12, 4}, {12, 4});
  survey.lto = {false, "nvlink fatal   : elfLink linker library load error"};
  EXPECT_EQ(kindsOf(diagnose(survey).findings), Strings{"lto-libnvvm-not-found"});
  survey.misplacedNvvm = "/cuda/lib/libnvvm.so.4";
  EXPECT_EQ(kindsOf(diagnose(survey).findings), Strings{});
}

}  // namespace
}  // namespace cudardc
