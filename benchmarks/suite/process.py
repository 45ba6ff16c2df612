"""Runs commands and measures what they cost."""

from __future__ import annotations

import os
import shlex
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path


class Failure(Exception):
    """A measurement could not be taken, or cannot be trusted."""


@dataclass
class Finished:
    """The CPU time and the peak memory cover the command's children too."""

    output: str
    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float


def own_cpu_seconds(*command: object) -> float:
    """The CPU time of a command without that of its children."""
    with subprocess.Popen([str(word) for word in command]) as process:
        # Its figures can be read only until it is reaped.
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    if process.returncode != 0:
        raise Failure(f"{command} exited with {process.returncode}")
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def run(*command: object) -> Finished:
    words = [str(word) for word in command]
    start = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert process.stdout
        output = process.stdout.read().decode(errors="replace")
        # Unlike getrusage, this tells apart commands that run side by side.
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise Failure(f"{shlex.join(words)} exited with {process.returncode}:\n{output}")
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Finished(output, time.perf_counter() - start, cpu_seconds, usage.ru_maxrss / 1024)
