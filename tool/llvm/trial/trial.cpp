// Needs a symbol from each of the libraries that the program links. It is never run.
#include <llvm/Demangle/Demangle.h>
#include <llvm/Object/Archive.h>
#include <llvm/Support/CommandLine.h>

int main() {
  const llvm::cl::opt<std::string> name("name");
  const std::string text = llvm::demangle(name.getValue());
  return llvm::object::Archive::create({text, text}) ? 0 : 1;
}
