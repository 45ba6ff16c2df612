#!/usr/bin/env python3
"""Shows that the rig tells a sound build from a broken one. Usage: test_rig.py RIG [TEST...]"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from rig.layout import Layout

CONTROLS = Path(__file__).resolve().parent / "controls"
CUDA_ERROR_INSUFFICIENT_DRIVER = 35


class RigTest(unittest.TestCase):
    rig: Layout
    folder: Path
    source: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp(prefix="rig controls "))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.source = shutil.copytree(CONTROLS, cls.folder / "source")
        options = ["-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_CUDA_ARCHITECTURES=80"]
        configure = [cls.rig.root / "win", "cmake", "-GNinja", *options]
        subprocess.run([*configure, "-S", cls.source, "-B", cls.folder], check=True)

    def call(self, *command: str | Path, status: int | None = 0, **variables: str) -> str:
        """Return the command's output. A status of None stands for any failure."""
        result = subprocess.run(
            [self.rig.root / "win", *command],
            cwd=self.folder,
            env=os.environ | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if status is None:
            self.assertNotEqual(result.returncode, 0, result.stdout)
        else:
            self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def build(self, target: str, status: int | None = 0) -> str:
        return self.call("cmake", "--build", ".", "-j1", "--target", target, status=status)

    def build_and_run(self, target: str, *arguments: str, status: int = 0) -> str:
        self.build(target)
        log = self.folder / f"{target}.log"
        log.touch()
        output = self.call(f"{target}.exe", *arguments, status=status, CUDARDC_RECORD=str(log))
        return output + log.read_text()

    def nvcc(self, *arguments: str | Path, status: int | None = 0, **variables: str) -> str:
        return self.call("nvcc", "-arch=sm_80", *arguments, status=status, **variables)

    def test_device_linked_host_registers_its_kernels(self) -> None:
        output = self.build_and_run("device_linked")
        self.assertIn("parent_kernel", output)
        self.assertIn("child_kernel", output)

    def test_host_without_device_link_lacks_the_registration_symbol(self) -> None:
        output = self.build("not_device_linked", status=None)
        self.assertIn("undefined symbol: __cudaRegisterLinkedBinary_", output)

    def test_undefined_device_function_fails_the_device_link(self) -> None:
        output = self.build("undefined_device_function", status=None)
        self.assertRegex(output, "nvlink error *: Undefined reference to '_Z5scalef'")

    def test_device_link_for_another_c_runtime_fails_the_link(self) -> None:
        output = self.build("mixed_runtimes", status=None)
        self.assertIn("cmake_device_link.obj has value MT_StaticRelease", output)
        self.assertIn("has value MD_DynamicRelease", output)

    def test_nvidia_runtime_links_and_finds_no_driver(self) -> None:
        self.build_and_run("nvidia_runtime", status=CUDA_ERROR_INSUFFICIENT_DRIVER)

    def test_plugin_loads_only_with_shared_cudart_on_the_path(self) -> None:
        self.assertIn("parent_kernel", self.build_and_run("loader"))
        output = self.call("loader.exe", status=1, RIG_PROMPT="bare")
        self.assertIn("cudart64_13.dll", output)

    def test_standard_library_throws_and_catches(self) -> None:
        self.assertIn("the root of the largest is 5", self.build_and_run("standard_library", "25"))

    def test_only_a_changed_header_rebuilds_its_object(self) -> None:
        self.build("scale")
        self.assertIn("no work to do", self.build("scale"))
        (self.source / "scale.cuh").touch()
        self.assertIn("scale.cu.obj", self.build("scale"))

    def test_ptx_and_cubin_become_objects_that_device_link(self) -> None:
        self.build("launch")
        launch = "CMakeFiles/launch.dir/launch.cu.obj"
        for kind in ("ptx", "cubin"):
            with self.subTest(kind):
                self.nvcc(f"-{kind}", "-rdc=true", self.source / "scale.cu", "-o", f"scale.{kind}")
                self.nvcc("-dc", f"scale.{kind}", "-o", "from device code.obj")
                inputs = self.folder / "device link.rsp"
                inputs.write_text(f'"Z:{self.folder}/from device code.obj"\n{launch}\n')
                self.nvcc("-dlink", "-fatbin", "--options-file", inputs, "-o", f"{kind}.fatbin")
                self.assertIn(b"_Z5scalef", (self.folder / f"{kind}.fatbin").read_bytes())

    def test_link_time_optimisation_makes_machine_code(self) -> None:
        self.nvcc("-dc", "-dlto", self.source / "launch.cu", self.source / "scale.cu")
        self.nvcc("-dlink", "-dlto", "-cubin", "launch.obj", "scale.obj", "-o", "lto.cubin")
        self.assertIn(b".text._Z12child_kernelf", (self.folder / "lto.cubin").read_bytes())

    def test_gcc_host_option_is_refused(self) -> None:
        output = self.nvcc("-dc", "-Xcompiler=-fPIC", self.source / "scale.cu", status=None)
        self.assertIn("'-fPIC' is not an MSVC option", output)

    def test_only_an_x64_prompt_gives_nvcc_its_compiler(self) -> None:
        for prompt, status in (("developer", 0), ("plain", None), ("x86", None)):
            with self.subTest(prompt):
                source = self.source / "scale.cu"
                self.nvcc("-dc", "--use-local-env", source, status=status, RIG_PROMPT=prompt)

    def test_failed_step_before_a_link_stops_the_build(self) -> None:
        self.build("failing_step", status=None)
        self.assertFalse((self.folder / "failing_step.exe").exists())

    def test_missing_object_fails_the_device_link(self) -> None:
        self.assertIn("absent.obj", self.nvcc("-dlink", "absent.obj", status=None))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    RigTest.rig = Layout(Path(sys.argv.pop(1)).resolve())
    unittest.main(verbosity=2)
