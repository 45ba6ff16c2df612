#!/usr/bin/env python3
"""`cudardc inspect --kernels` agrees with nvlink, and names the calls and the keywords."""

import json
import re
import sys
import tempfile
import unittest
from pathlib import Path

from workshop import Workshop, every_form, machine_code, require, run

CUDARDC, NVCC = sys.argv[1:3]
SM80 = machine_code(80)
LTO_ONLY = ["-gencode=arch=compute_80,code=lto_80"]


def inspected(file):
    (binary,) = json.loads(run(CUDARDC, "inspect", "--kernels", "--json", file))["binaries"]
    return binary


def kernels_of(file):
    return {row["name"].partition("(")[0]: row for row in inspected(file)["kernel_costs"]}


def calls_of(kernel):
    return {call["name"]: call["across_files"] for call in kernel["calls"]}


def advice_of(file):
    return {one["keyword"]: one["text"].rpartition(": ")[2] for one in inspected(file)["advice"]}


class KernelCosts(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.shop = Workshop(NVCC, Path(folder.name))

    def program(self, flags, link):
        objects = [self.shop.compile("caller", flags, "a"), self.shop.compile("twice", flags)]
        objects.append(self.shop.compile("nested", flags, "b"))
        return self.shop.executable(["a", "b"], *objects, link(*objects), "-s")

    def test_figures_are_those_of_nvlink(self):
        linked = self.shop.directory / "verbose.o"
        module = self.shop.compile("costly", SM80)
        log = run(NVCC, "-dlink", *SM80, "-Xnvlink=-v", module, "-o", linked)
        pattern = r"properties for '(\w+)':.*\n.*used (\d+) registers.*? (\d+) stack"
        theirs = {name: (int(a), int(b)) for name, a, b in re.findall(pattern, log)}
        kernels = kernels_of(linked)
        ours = {k["symbol"]: (k["registers"], k["stack_bytes"]) for k in kernels.values()}
        self.assertEqual(set(kernels), {"inlined", "deep", "indirect"})
        self.assertEqual(ours, {name: theirs[name] for name in ours})
        self.assertGreaterEqual(kernels["deep"]["stack_bytes"], 256)
        self.assertTrue(kernels["deep"]["final"])

    def test_calls_inside_one_file(self):
        for rdc in (True, False):
            with self.subTest(rdc=rdc):
                file = self.shop.compile("costly", SM80, rdc=rdc)
                kernels = kernels_of(file)
                self.assertEqual(calls_of(kernels["inlined"]), {})
                expected = {"relay(int)": False, "lookUp(int)": False}
                self.assertEqual(calls_of(kernels["deep"]), expected)
                pointers = [name for name, k in kernels.items() if k["calls_through_pointer"]]
                self.assertEqual(pointers, ["indirect"] if rdc else [])
                # Whole-program code holds each function that the pointer could name.
                self.assertEqual("negated(int)" in calls_of(kernels["indirect"]), not rdc)
                self.assertEqual(kernels["deep"]["final"], not rdc)
                self.assertEqual(advice_of(file), {"EXCEPT": "costly.cu"} if rdc else {})

    def test_call_across_files_and_what_lto_does_to_it(self):
        app = self.program(SM80, lambda *objects: self.shop.device_link(SM80, *objects))
        kernels = kernels_of(app)
        self.assertEqual(set(kernels), {"a::callTwice", "b::child", "b::parent"})
        self.assertEqual(calls_of(kernels["a::callTwice"]), {"twice(int)": True})
        self.assertEqual(calls_of(kernels["b::parent"]), {})
        self.assertEqual(advice_of(app), {"LTO": "caller.cu, nested.cu, twice.cu"})
        text = run(CUDARDC, "inspect", "--kernels", app)
        row = r"callTwice\(int\*\)\n +sm_80 +registers: \d+, stack bytes: \d+\n"
        self.assertRegex(text, row + r" +calls twice\(int\), across files\n")
        self.assertIn("Advice: cudardc_enable(<target> LTO)", text)

        app = self.program(every_form(80), lambda *objects: self.shop.lto_link(80, *objects))
        self.assertEqual(calls_of(kernels_of(app)["a::callTwice"]), {})
        self.assertEqual(advice_of(app), {})

    def test_no_machine_code(self):
        module = self.shop.compile("caller", LTO_ONLY, "a")
        self.assertEqual(kernels_of(module), {})
        self.assertIn("only for machine code", run(CUDARDC, "inspect", "--kernels", module))


if __name__ == "__main__":
    require(NVCC, "g++")
    unittest.main(argv=sys.argv[:1])
