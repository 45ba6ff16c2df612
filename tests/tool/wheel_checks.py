#!/usr/bin/env python3
"""Tests `check` on wheels. usage: wheel_checks.py CUDARDC FIXTURES"""

import sys
import unittest
from pathlib import Path

from program_case import ProgramCase
from wheel_bytes import wheel_of
from workshop import run

NOT_FOUND = ["cudart-not-found-at-runtime"]
CUDART = "libcudart.so.13"
UPWARDS = ":".join(f"$ORIGIN/{'../' * levels}nvidia/cu13/lib" for levels in range(4))


class WheelCase(ProgramCase):
    def library(self, name: str, *words: str | Path) -> bytes:
        """Links a library of this name. A word that names an earlier one makes it needed."""
        output = self.directory / name
        inputs = [
            f"-l:{word}" if (self.directory / Path(word).name).exists() else word for word in words
        ]
        link = ["gcc", "-shared", "-nostdlib", f"-L{self.directory}", "-Wl,--no-as-needed"]
        run(*link, f"-Wl,-soname={name}", self.fixture("whole.o"), *inputs, "-o", output)
        return output.read_bytes()

    def module(self, run_path: str, needs: str = CUDART, tag: str = "enable") -> bytes:
        if not (self.directory / needs).exists():
            self.library(needs)
        return self.library("mod.so", needs, f"-Wl,-rpath={run_path},--{tag}-new-dtags")

    def wheel(self, members: dict[str, bytes], *requirements: str, name: str = "x.whl") -> Path:
        return self.write(name, wheel_of(members, *requirements))


class Cudart(WheelCase):
    def test_a_run_path_to_nvidias_wheel(self) -> None:
        module = self.module(UPWARDS)
        cases = {
            "mod.so": [],
            "a/b/c/mod.so": [],
            "a/b/c/d/mod.so": NOT_FOUND,
            "x-1.data/platlib/a/b/c/mod.so": [],
            "x-1.data/data/lib/mod.so": NOT_FOUND,
        }
        for place, kinds in cases.items():
            self.assertEqual(self.kinds(self.wheel({place: module})), kinds, place)

    def test_the_folder_goes_by_the_version(self) -> None:
        old = "${ORIGIN}/../nvidia/cuda_runtime/lib/"
        cases = [
            (old, "libcudart.so.11.0", []),
            (old, "libcudart.so.12", []),
            (old, CUDART, NOT_FOUND),
            (UPWARDS, "libcudart.so.12", NOT_FOUND),
            (UPWARDS, "libcudart-0123abcd.so.13", NOT_FOUND),
        ]
        for run_path, name, kinds in cases:
            wheel = self.wheel({"pkg/mod.so": self.module(run_path, name)})
            self.assertEqual(self.kinds(wheel), kinds, (run_path, name))

    def test_a_run_path_from_outside_site_packages(self) -> None:
        module = self.module("$ORIGIN/../lib/python3.12/site-packages/nvidia/cu13/lib")
        self.assertEqual(self.kinds(self.wheel({"x-1.data/scripts/tool": module})), [])

    def test_this_machine_does_not_count(self) -> None:
        wheel = self.wheel({"pkg/mod.so": self.module(f"{self.directory}:nvidia/cu13/lib")})
        self.assertEqual(self.kinds(self.directory / "mod.so"), [])
        (finding,) = self.findings(wheel, LD_LIBRARY_PATH=str(self.directory))
        self.assertIn(f"{wheel}(pkg/mod.so) needs {CUDART}", finding["evidence"][0])
        self.assertIn("nvidia/cu13/lib", finding["fix"])

    def test_a_copy_counts_where_the_run_path_leads(self) -> None:
        name = "libcudart-0123abcd.so.13"
        module = {"pkg/mod.so": self.module("$ORIGIN/../pkg.libs", name)}
        copy = (self.directory / name).read_bytes()
        self.assertEqual(self.kinds(self.wheel(module | {f"pkg.libs/{name}": copy})), [])
        self.assertEqual(self.kinds(self.wheel(module | {f"pkg/{name}": copy})), NOT_FOUND)
        other = self.wheel({f"pkg.libs/{name}": copy}, name="other.whl")
        self.assertEqual(self.kinds(self.wheel(module), other), [])

    def test_torch_loads_it_first(self) -> None:
        members = {"pkg/mod.so": self.module("/usr/local/cuda/lib64")}
        cases = {
            "torch": [],
            "Torch (>=2.1) ; sys_platform == 'linux'": [],
            "torch; extra == 'test'": NOT_FOUND,
            "torchvision": NOT_FOUND,
            "torch_geometric": NOT_FOUND,
        }
        for requirement, kinds in cases.items():
            self.assertEqual(
                self.kinds(self.wheel(members, "numpy", requirement)), kinds, requirement
            )

    def test_a_library_inherits_rpath_but_not_runpath(self) -> None:
        self.library(CUDART)
        core = {"pkg/libcore.so": self.library("libcore.so", CUDART)}
        for tag, kinds in (("disable", []), ("enable", NOT_FOUND)):
            module = self.module(f"$ORIGIN:{UPWARDS}", "libcore.so", tag)
            self.assertEqual(self.kinds(self.wheel(core | {"pkg/mod.so": module})), kinds, tag)

    def test_a_module_is_imported_alone_even_if_another_needs_it(self) -> None:
        self.library(CUDART)
        base = self.library("base.so", CUDART, "-Wl,--defsym=PyInit_base=run_solo")
        module = self.module(f"$ORIGIN:{UPWARDS}", "base.so", "disable")
        self.assertEqual(self.kinds(self.wheel({"mod.so": module, "base.so": base})), NOT_FOUND)

    def test_windows(self) -> None:
        members = {"pkg/mod.pyd": self.fixture("plugin.dll").read_bytes()}
        self.assertEqual(self.kinds(self.wheel(members)), NOT_FOUND)
        for requirement in ("torch", "nvidia_cuda_runtime_cu12"):
            self.assertEqual(self.kinds(self.wheel(members, requirement)), [])


class DeviceCode(WheelCase):
    def test_modules_do_not_see_each_others_hooks(self) -> None:
        module = self.fixture("libsolo.so").read_bytes()
        loose = [self.write(name, module) for name in ("a.so", "b.so")]
        self.assertIn("registration-interposed", self.kinds(*loose))
        self.assertEqual(self.kinds(self.wheel({"a.so": module, "b.so": module}, "torch")), [])

    def test_a_module_with_no_device_link(self) -> None:
        run("gcc", "-shared", self.fixture("solo.o"), "-o", self.directory / "mod.so")
        wheel = self.wheel({"pkg/mod.so": (self.directory / "mod.so").read_bytes()})
        (finding,) = self.findings(wheel)
        self.assertEqual(finding["kind"], "missing-device-link")
        self.assertIn("x.whl(pkg/mod.so)", finding["cause"])
        self.assertNotIn("libc.so", finding["cause"])

    def test_gpus(self) -> None:
        for name in ("libsolo.so", "whole.o", "solo.o", "rdc-sm80.fatbin"):
            wheel = self.wheel({name: self.fixture(name).read_bytes()}, "torch")
            self.assertEqual(self.kinds("--gpu=86", wheel), [], name)
            (finding,) = self.findings("--gpu=90", wheel)
            self.assertIn(f"x.whl({name}) has sm_80", finding["evidence"][0])

    def test_one_of_the_files_for_each_architecture_is_enough(self) -> None:
        old, new = (self.fixture(name).read_bytes() for name in ("rdc-sm80.fatbin", "solo.fatbin"))
        wheel = self.wheel({"k_sm_80.fatbin": old, "k_sm_90a.fatbin": new})
        self.assertEqual(self.kinds("--gpu=80,90", wheel), [])
        self.assertEqual(set(self.kinds("--gpu=75", wheel)), {"no-kernel-image"})
        wheel = self.wheel({"k_sm_80.fatbin": old, "other_sm_90a.fatbin": new})
        self.assertEqual(self.kinds("--gpu=80", wheel), ["no-kernel-image"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
