"""Edits the sources of ../workload, and checks the pictures that it draws."""

from __future__ import annotations

import math
import re
from pathlib import Path

from .bench import Runs, figures
from .process import Failure
from .report import Report

# A file of middling size. Editing the one that includes Thrust would mostly time its compilation.
EDITED_FILE = "materials.cu"
# Inlining changes which multiplications and additions are fused, and so the path of a few rays.
CHECKSUM_TOLERANCE = 1e-4


def edit_device_code(folder: Path) -> None:
    """Changes a constant that the main kernel uses, to a value that it has not had."""
    file = folder / EDITED_FILE
    text, count = re.subn(
        r"normal \+ 0\.(\d+)f", lambda old: f"normal + 0.{int(old[1]) - 1}f", file.read_text()
    )
    if count != 1:
        raise Failure(f"{file} lacks the constant that is to be edited")
    file.write_text(text)


def edit_host_code(folder: Path) -> None:
    """Changes a host function at the end of the file."""
    file = folder / EDITED_FILE
    file.write_text(
        file.read_text().replace("material_kinds() { return ", "material_kinds() { return 1 + ")
    )


def check_answers(report: Report, runs: Runs) -> None:
    if not runs:
        return
    checksums = figures(runs, runs, lambda run: run["checksum"])
    values = [value for group in checksums.values() for value in group]
    launches = min(run["refined_tiles"] for group in runs.values() for run in group)
    least, most = min(values), max(values)
    if least <= 0 or launches == 0 or not math.isclose(least, most, rel_tol=CHECKSUM_TOLERANCE):
        report.failures.append(f"wrong answers, with {launches:.0f} child grids: {checksums}")
    else:
        report.notes.append(
            f"All {len(values)} runs agree: checksums from {least:,.2f} to {most:,.2f}, "
            f"with at least {launches:.0f} device-side launches a frame."
        )
