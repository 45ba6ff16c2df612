#include "plan/select.h"

#include <llvm/ADT/STLExtras.h>

#include <functional>

namespace cudardc {
namespace {

/// `list` is the JSON that `items` were parsed from, one for one.
template <typename Item, typename Predicate>
void keepIf(std::vector<Item>& items, llvm::json::Array* list, Predicate isWanted) {
  if (list == nullptr) return;
  llvm::json::Array kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (isWanted(items[i])) kept.push_back(std::move((*list)[i]));
  }
  *list = std::move(kept);
  llvm::erase_if(items, std::not_fn(isWanted));
}

}  // namespace

std::set<std::string> targetsOf(const Plan& plan) {
  std::set<std::string> targets;
  for (const Image& image : plan.images) {
    targets.insert(image.target);
    for (const Member& member : image.closure) targets.insert(member.name);
  }
  for (const Omission& image : plan.leftAlone) targets.insert(image.name);
  return targets;
}

void keepTarget(const std::string& target, Plan& plan, llvm::json::Object& document) {
  const auto isTarget = [&](const auto& item) { return item.name == target; };
  keepIf(plan.images, document.getArray("images"), [&](const Image& image) {
    return image.target == target || llvm::any_of(image.closure, isTarget);
  });
  keepIf(plan.leftAlone, document.getArray("left_alone"), isTarget);
}

}  // namespace cudardc
