# Builds only if LLVM can be used with this LINKAGE. ../choose.cmake reads the results.
cmake_minimum_required(VERSION 3.21...4.5)
# LLVM's package runs checks in C.
project(LlvmTrial LANGUAGES C CXX)

find_package(LLVM CONFIG QUIET)
if(NOT LLVM_FOUND OR LLVM_VERSION_MAJOR LESS 14)
  set(_TOO_OLD_OR_ABSENT TRUE CACHE INTERNAL "")
  return()
endif()

include(../target.cmake)
_cudardc_add_llvm_target(llvm_for_trial ${LINKAGE})
add_executable(trial trial.cpp)
target_link_libraries(trial PRIVATE llvm_for_trial)
