"""A library whose host code and device code each carry a version, so that a mixture shows."""

import re

from . import fatbins
from .sources import LAUNCHER, PREAMBLE, host

PROGRAM = host("host_version", "a")
# The device code must be readable.
UNCOMPRESSED = "set(CUDARDC_COMPRESS OFF)\n"


def versioned(version="VERSION", file="a.cu"):
    """With no number given, the macro VERSION has it."""
    text = f"""{PREAMBLE}
        __device__ char marker[] = {{'D', 'E', 'V', 'I', 'C', 'E', '0' + {version}}};
        extern "C" __global__ void a_kernel(int* total, int, int) {{ *total = marker[6] - '0'; }}
        extern "C" API int host_version_run(int) {{ return {version}; }}
        """
    return {file: text + LAUNCHER.format(name="a", counter=0)}


def assert_version(t, program, version):
    """Both halves of `program` must be of that version. A GPU run asks the kernel itself."""
    linked = b"".join(fatbins.linked_code(program).values())
    assert set(re.findall(rb"DEVICE(\d)", linked)) == {b"%d" % version}, "the device code is wrong"
    assert t.record([program])[0].split()[0] == str(version), "the host code is wrong"
    t.expect(program, f"{version} {version}", simulate=False)
