"""A Conan 2 recipe. `conan create .` builds the package, and tests it with test_package/."""

import os
import re

from conan import ConanFile
from conan.errors import ConanException
from conan.tools.build import check_min_cppstd
from conan.tools.cmake import CMake, CMakeToolchain, cmake_layout
from conan.tools.files import load


class Recipe(ConanFile):
    package_type = "static-library"
    settings = ("os", "arch", "compiler", "build_type")
    # As an option it is part of the package's id: -o "&:architectures=80;90".
    options = {"architectures": [None, "ANY"]}  # noqa: RUF012 - Conan reads it from the class.
    exports_sources = ("CMakeLists.txt", "cmake/*", "include/*", "src/*", "tests/*")

    def set_name(self) -> None:
        self.name = self.project_line()[1].lower()

    def set_version(self) -> None:
        self.version = self.project_line()[2]

    def project_line(self) -> re.Match[str]:
        text = load(self, os.path.join(self.recipe_folder, "CMakeLists.txt"))
        line = re.search(r"^project\((\S+) VERSION (\S+)", text, re.MULTILINE)
        if line is None:
            raise ConanException(
                "CMakeLists.txt needs a line project(<name> VERSION <version> ...)"
            )
        return line

    def validate(self) -> None:
        if self.settings.compiler.get_safe("cppstd"):
            check_min_cppstd(self, 17)

    def layout(self) -> None:
        cmake_layout(self)

    def generate(self) -> None:
        toolchain = CMakeToolchain(self)
        if self.options.architectures:
            toolchain.cache_variables["CMAKE_CUDA_ARCHITECTURES"] = str(self.options.architectures)
        toolchain.generate()

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self) -> None:
        CMake(self).install()

    def package_info(self) -> None:
        # Consumers must read the installed config file, which adds their device link. One that
        # Conan generates would name the archive alone, and that does not link.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.builddirs = ["."]
        # The same goes for pkg-config.
        self.cpp_info.set_property("pkg_config_name", "none")
        pkg_config = os.path.join(self.package_folder, "lib", "pkgconfig")
        self.buildenv_info.prepend_path("PKG_CONFIG_PATH", pkg_config)
