#!/usr/bin/env python3
"""Tests `inspect` and `check` on .fatbin and .ltoir files. usage: bare_code.py CUDARDC FIXTURES"""

import sys
import unittest

from program_case import ProgramCase


class BareCode(ProgramCase):
    def test_form_and_architecture(self) -> None:
        cases = {
            "solo.fatbin": ("fatbin", "whole-program", "machine code", "sm_90a"),
            "linked.fatbin": ("fatbin", "whole-program", "machine code", "sm_80"),
            "rdc-sm80.fatbin": ("fatbin", "relocatable", "machine code", "sm_80"),
            "rdc-ptx80.fatbin": ("fatbin", "relocatable", "PTX", "compute_80"),
            "lto75.fatbin": ("fatbin", "relocatable", "LTO IR", "lto_75"),
            "lto90.ltoir": ("LTO IR", "relocatable", "LTO IR", "lto_90"),
            "lto90a.ltoir": ("LTO IR", "relocatable", "LTO IR", "lto_90a"),
        }
        for name, expected in cases.items():
            with self.subTest(name):
                (binary,) = self.binaries(self.fixture(name))
                (row,) = binary["code"]
                self.assertEqual(
                    (binary["type"], row["linkage"], row["form"], row["name"]), expected
                )
                is_rdc = row["linkage"] == "relocatable"
                self.assertEqual((binary["rdc"], binary["whole_program"]), (is_rdc, not is_rdc))
                text = self.cudardc("inspect", "--kernels", self.fixture(name)).stdout
                self.assertIn("RDC, not device-linked" if is_rdc else "loadable", text)

    def test_gpus_that_a_link_input_serves(self) -> None:
        cases = {
            "rdc-sm80.fatbin": ("86", "90"),
            "rdc-ptx80.fatbin": ("90", "75"),
            "lto75.fatbin": ("90", "70"),
            "lto90.ltoir": ("120", "80"),
            "lto90a.ltoir": ("90", "100"),
        }
        for name, (served, other) in cases.items():
            with self.subTest(name):
                path = self.fixture(name)
                self.assertEqual(self.kinds("--gpu", served, path), [])
                (finding,) = self.findings("--gpu", other, path)
                self.assertEqual(finding["kind"], "no-kernel-image")
                self.assertTrue(finding["evidence"][0].startswith(f"{path} has "))
                self.assertEqual(self.kinds("--gpu", other, "--allow-gap", name, path), [])

    def test_it_joins_the_objects_of_a_link(self) -> None:
        solo = self.fixture("solo.o")
        self.assertEqual(self.kinds(solo, self.fixture("lto75.fatbin")), [])
        self.assertEqual(self.kinds(solo, self.fixture("lto90.ltoir")), ["arch-mismatch"])

    def test_damaged_fatbin(self) -> None:
        whole = self.fixture("rdc-sm80.fatbin").read_bytes()
        for damaged in (whole[:-8], whole[:80].ljust(len(whole), b"\xff")):
            self.assert_refused(self.write("bad.fatbin", damaged), "truncated or corrupt")

    def test_damaged_lto_ir(self) -> None:
        whole = self.fixture("lto90.ltoir").read_bytes()
        cases = {
            "runs past the end": whole[:10],
            "cut short": whole[:-1],
            "out of order": whole[:16] + bytes(4) + whole[20:],
            "no architecture": whole[:24] + bytes(4) + whole[28:],
        }
        for cause, damaged in cases.items():
            self.assert_refused(self.write("bad.ltoir", damaged), cause)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
