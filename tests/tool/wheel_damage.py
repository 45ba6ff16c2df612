#!/usr/bin/env python3
"""Tests the reading of odd and damaged wheels. usage: wheel_damage.py CUDARDC FIXTURES"""

import io
import struct
import sys
import unittest
import zipfile

from program_case import ProgramCase
from wheel_bytes import wheel_of

ROW, END = b"PK\1\2", b"PK\5\6"
FLAGS_AT, CRC_AT, SIZE_AT = 8, 16, 24


def patched(wheel: bytes, record: bytes, offset: int, form: str, *values: int) -> bytes:
    """Overwrites a field of the first such record."""
    result = bytearray(wheel)
    struct.pack_into(form, result, wheel.index(record) + offset, *values)
    return bytes(result)


class Reading(ProgramCase):
    def test_every_layout_gives_what_the_file_itself_does(self) -> None:
        (expected,) = self.binaries(self.fixture("libsolo.so"))
        deflated = self.fixture("deflated.whl").read_bytes()
        wheels = {
            "X.WHL": deflated,
            "download": self.fixture("zip64.whl").read_bytes(),
            "comment.whl": patched(deflated, END, 20, "<H", 30) + END.ljust(30, b"x"),
        }
        self.assertIn(b"PK\6\6", wheels["download"])
        for name, contents in wheels.items():
            path = self.write(name, contents)
            self.assertEqual(
                self.binaries(path), [expected | {"path": str(path), "member": "pkg/mod.so"}]
            )

    def test_a_binary_of_many_pieces(self) -> None:
        app = self.fixture("app")
        for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            (binary,) = self.binaries(
                self.write("x.whl", wheel_of({"app": app.read_bytes()}, method=method))
            )
            self.assertEqual(binary["code"], self.binaries(app)[0]["code"])

    def test_an_archive_in_a_wheel(self) -> None:
        path = self.write("x.whl", wheel_of({"pkg/lib.a": self.fixture("libboth.a").read_bytes()}))
        self.assertRegex(
            self.cudardc("inspect", path).stdout, r"x\.whl\(pkg/lib\.a\(\S*solo\.o\)\): ELF"
        )

    def test_a_wheel_with_no_binaries(self) -> None:
        fatbin = self.fixture("solo.fatbin").read_bytes()
        members = {
            "pkg/": b"",
            "pkg/kernel.cubin": fatbin[fatbin.index(b"\x7fELF") :],
            "pkg/i386.so": b"\x7fELF\1\1".ljust(16, b"\0") + b"\3\0\3\0" + bytes(64),
            "pkg/like-coff.dat": b"\x64\x86" + b"data" * 20,
            "pkg/thin.a": self.fixture("libthin.a").read_bytes(),
        }
        path = self.write("x.whl", wheel_of(members))
        self.assertEqual(self.binaries(path), [])
        result = self.cudardc("check", path)
        self.assertEqual(result.returncode, 0)
        self.assertIn("x.whl holds no binaries", result.stderr)


class Refusals(ProgramCase):
    def refuse(self, cases: dict[str, bytes]) -> None:
        for cause, contents in cases.items():
            with self.subTest(cause):
                self.assert_refused(self.write("x.whl", contents), cause)

    def test_damage(self) -> None:
        library = self.fixture("libsolo.so").read_bytes()
        wheel = wheel_of({"pkg/mod.so": library})
        self.refuse(
            {
                "directory at its end is missing": wheel[:-1],
                "(pkg/mod.so): truncated or corrupt (its CRC": patched(wheel, ROW, CRC_AT, "<I", 1),
                "(a.py): truncated or corrupt (its CRC": patched(
                    wheel_of({"a.py": b"a"}), ROW, CRC_AT, "<I", 1
                ),
                "larger than": patched(wheel, ROW, SIZE_AT, "<I", len(library) - 1),
                "smaller than": patched(wheel, ROW, SIZE_AT, "<I", len(library) + 1),
                "cannot be as large": patched(wheel, ROW, SIZE_AT, "<I", 1 << 31),
                "does not decompress": patched(wheel, b"pkg/mod.so", 10, "<B", 0xFF),
                "another name": wheel.replace(b"mod.so", b"bad.so", 1),
                "more rows than it counts": patched(wheel, END, 10, "<H", 1),
                "(pkg/cut.so): truncated": wheel_of({"pkg/cut.so": library[:4096]}),
            }
        )

    def test_zip_files_of_other_sorts(self) -> None:
        wheel = wheel_of({"a.py": b"a"})
        plain = io.BytesIO()
        zipfile.ZipFile(plain, "w").close()
        self.refuse(
            {
                "a.py is encrypted": patched(wheel, ROW, FLAGS_AT, "<H", 1),
                "zip method 12": patched(wheel, ROW, FLAGS_AT + 2, "<H", zipfile.ZIP_BZIP2),
                "split zip": patched(wheel, END, 4, "<H", 1),
                "not a wheel": plain.getvalue(),
            }
        )

    def test_bombs(self) -> None:
        # The limits go by the directory, so these need not hold what they claim to.
        large = wheel_of({"zeros": bytes(2 << 20)}, method=zipfile.ZIP_STORED)
        large = patched(large, ROW, FLAGS_AT + 2, "<H", zipfile.ZIP_DEFLATED)
        rows_at, end_at = large.index(ROW), large.index(END)
        twice = large[:end_at] + large[rows_at:]
        self.refuse(
            {
                "bytes once unpacked, over the limit": patched(
                    large, ROW, SIZE_AT, "<I", 2000 << 20
                ),
                "members overlap": patched(twice, END, 10, "<HI", 4, 2 * (end_at - rows_at)),
                "members, over the limit": patched(
                    wheel_of({}, zip64=True), b"PK\6\6", 32, "<Q", 1_000_001
                ),
                "bytes of metadata, over the limit": wheel_of({}, "x" * (16 << 20)),
            }
        )


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
