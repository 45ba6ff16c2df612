"""Runs commands so that a failing test's log shows them."""

import os
import shlex
import subprocess

from .settings import emulator, settings


def for_target(command):
    """In a cross build, bare nvcc needs the cross compiler, and a built program needs qemu."""
    if not settings().toolchain:
        return command
    if command[0] == settings().nvcc:
        return [*command, f"-ccbin={settings().cxx}"]
    return [*emulator(), *command] if command[0].startswith(settings().work) else command


def run(*command, cwd=None, env=None, fails=False):
    """Gives the output. A value of None in `env` removes the variable; `fails=None` takes any
    exit status."""
    command = for_target([str(word) for word in command])
    environment = {**os.environ, "LD_LIBRARY_PATH": None, "LIBRARY_PATH": None, **(env or {})}
    result = subprocess.run(
        command,
        cwd=cwd,
        env={name: str(value) for name, value in environment.items() if value is not None},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    print(f"$ {shlex.join(command)}\n{result.stdout}", flush=True)
    assert fails in (None, result.returncode != 0), f"{command[0]} exited with {result.returncode}"
    return result.stdout
