#include "check/checks.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

#include "check/architectures.h"
#include "check/link_inputs.h"
#include "check/loader.h"
#include "check/registration.h"
#include "check/runtimes.h"
#include "check/staleness.h"
#include "check/thrust.h"
#include "check/toolkit_mix.h"
#include "check/variable_copies.h"

namespace cudardc {
namespace {

/// Holds each module against the code in its device link.
void checkDeviceCode(const std::vector<Registration>& registrations, const Demands& demands,
                     FindingList& findings) {
  LinkedCode linkedCode;
  std::vector<Registration> unlinked;
  std::vector<const Fatbin*> links;  // As they are met: addresses would shuffle the findings.
  std::map<const Fatbin*, std::vector<Registration>> modulesByLink;
  for (const Registration& registration : registrations) {
    if (registration.code() == nullptr) continue;
    if (registration.linker == nullptr) {
      unlinked.push_back(registration);
    } else if (const Fatbin* link = linkedCode.linkOf(registration)) {
      std::vector<Registration>& modules = modulesByLink[link];
      if (modules.empty()) links.push_back(link);
      modules.push_back(registration);
      // cudadevrt may be cut down, and differs from toolkit to toolkit.
      if (isDeviceRuntime(registration.module->id)) continue;
      checkForGaps(registration, *link, demands, linkedCode, findings);
      checkLinkIsCurrent(registration, *link, linkedCode, findings);
    }
  }
  for (const Fatbin* link : links) checkFallback(modulesByLink[link], *link, demands, findings);
  checkUnlinked(unlinked, demands, findings);
}

}  // namespace

std::vector<Finding> checkBinaries(const std::vector<const Binary*>& binaries,
                                   const Demands& demands) {
  std::vector<const Binary*> objects;
  std::vector<const Binary*> images;
  for (const Binary* binary : binaries) {
    if (binary->type == FileType::Object) {
      objects.push_back(binary);
    } else if (binary->type != FileType::Fatbin) {
      images.push_back(binary);
    }
  }

  FindingList findings;
  std::vector<Registration> allRegistrations = checkLinkInputs(objects, findings);
  checkToolkitMix(objects, allRegistrations, demands, findings);
  checkDeviceCode(allRegistrations, demands, findings);
  checkVariableCopies(objects, objects, findings);
  Loader loader(images);
  for (const Process& process : loader.processes()) {
    const std::vector<Registration> registrations = checkRegistration(process, findings);
    checkRuntimes(process, registrations, findings);
    checkDeviceCode(registrations, demands, findings);
    checkVariableCopies(images, process.images, findings);
    llvm::append_range(allRegistrations, registrations);
  }
  checkWholeProgramCode(binaries, demands, findings);
  if (!demands.allowsMixedThrust) checkThrustKernels(binaries, allRegistrations, findings);
  return findings.take();
}

}  // namespace cudardc
