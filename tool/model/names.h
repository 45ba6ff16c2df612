#pragma once

#include <string>
#include <string_view>

namespace cudardc {

/// The source file's name in a module id: "_6a0c1710_7_tree_cu_87fc2de0" gives "tree.cu".
/// nvcc has replaced punctuation with underscores, and only the extension's dot is restored.
std::string sourceOfModule(std::string_view id);

/// Whether the module could have been compiled from a file of this name.
bool isModuleOf(std::string_view id, std::string_view fileName);

/// The part of an id that stays the same when its source is edited and compiled again.
std::string_view sourceKey(std::string_view id);

/// Whether this is the module in cudadevrt.
bool isDeviceRuntime(std::string_view id);

/// Whether the text is shaped like a module id.
bool isModuleId(std::string_view text);

/// Whether the id has CUDA 11.2's form, which is named after a temporary file of the compile.
bool isEarlyModuleId(std::string_view id);

/// In relocatable code, a name with internal linkage is "__nv_static_<length>_<id>_<name>".
std::string_view withoutModuleId(std::string_view symbol);

/// Whether a declaration in another file could name this device variable. That rules out the
/// variables of templates and functions, which each file defines anew, and the toolkit's own.
bool isSharableVariable(std::string_view symbol);

bool isDeviceRuntimeKernel(std::string_view symbol);

/// Whether a device function is the compiler's, the driver's or cudadevrt's.
bool isToolkitFunction(std::string_view symbol);

/// A device symbol as its author wrote it.
std::string demangleDeviceName(std::string_view symbol);

}  // namespace cudardc
