"""Builds and runs a plain C++ program over the package, as any consumer would."""

import os

from conan import ConanFile
from conan.tools.build import can_run
from conan.tools.cmake import CMake, CMakeDeps, CMakeToolchain, cmake_layout


class Consumer(ConanFile):
    settings = ("os", "arch", "compiler", "build_type")

    def requirements(self):
        self.requires(self.tested_reference_str)

    def layout(self):
        cmake_layout(self)

    def generate(self):
        # CMakeDeps serves a consumer's other packages, and writes nothing for this one.
        CMakeDeps(self).generate()
        toolchain = CMakeToolchain(self)
        # Conan's names are in lower case, and CMake's need not be.
        folder = self.dependencies[self.tested_reference_str].package_folder
        (name,) = os.listdir(os.path.join(folder, "lib", "cmake"))
        toolchain.cache_variables["PACKAGE"] = name
        toolchain.generate()

    def build(self):
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def test(self):
        if can_run(self):
            self.run(os.path.join(self.cpp.build.bindir, "consumer"), env="conanrun")
