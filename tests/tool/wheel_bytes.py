"""Writes wheels in memory."""

import io
import zipfile
from unittest import mock


def wheel_of(
    members: dict[str, bytes],
    *requirements: str,
    method: int = zipfile.ZIP_DEFLATED,
    zip64: bool = False,
) -> bytes:
    fields = ["Name: x", *(f"Requires-Dist: {each}" for each in requirements)]
    # The description is not to be taken for fields.
    metadata = "\n".join([*fields, "", "Requires-Dist: torch", ""]).encode()
    output = io.BytesIO()
    # zipfile writes the wide form of each number that is over this limit.
    limit = mock.patch.object(zipfile, "ZIP64_LIMIT", 0 if zip64 else zipfile.ZIP64_LIMIT)
    with limit, zipfile.ZipFile(output, "w") as wheel:
        for name, contents in {**members, "x-1.dist-info/METADATA": metadata}.items():
            wheel.writestr(zipfile.ZipInfo(name), contents, method)
    return output.getvalue()
