"""Reads device code out of a built ELF file, independently of the product."""

import struct

from .process import run
from .settings import settings

KINDS = {1: "compute", 2: "sm", 8: "lto"}


def section(path, name):
    scratch = path.with_name(f"{path.name}.section")
    objcopy = "objcopy"
    if settings().toolchain:
        objcopy = run(settings().cxx, "-print-prog-name=objcopy").strip()
    run(objcopy, "-O", "binary", f"--only-section={name}", path, scratch)
    data = scratch.read_bytes()
    scratch.unlink()
    return data


def fatbins(data):
    """Each fatbin as {code: payload}, such as {"sm_90": b"..."}."""
    found = []
    end = 0
    while (start := data.find(bytes.fromhex("50ed55ba01001000"), end)) >= 0:
        offset = start + 16
        end = offset + struct.unpack_from("<Q", data, start + 8)[0]
        found.append({})
        while offset < end:
            kind, header, size, number = struct.unpack_from("<H2xIQ12xI", data, offset)
            found[-1][f"{KINDS[kind]}_{number}"] = data[offset + header : offset + header + size]
            offset += header + size
    return found


def linked_code(path):
    """The one device link of an image."""
    (linked,) = fatbins(section(path, ".nv_fatbin"))
    return linked


def relocatable_code(path):
    """The modules that the driver links afresh for a GPU that the device link does not cover."""
    return fatbins(section(path, "__nv_relfatbin"))
