"""Starts Windows programs under the rig's own Wine prefix."""

import ctypes
import fcntl
import os
import subprocess

from layout import Layout

IDLE_SECONDS = 30
ADDR_NO_RANDOMIZE = 0x0040000


def environment(layout: Layout) -> dict[str, str]:
    return {
        "PATH": "/usr/bin:/bin",
        "HOME": os.environ.get("HOME", str(layout.root)),
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(layout.wine_prefix),
        "WINEDEBUG": "-all",
        # No .NET, browser, desktop or drivers: they only slow the start.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedevice.exe,winedbg.exe=d",
        "RIG_TOOLS": str(layout.root / "tools"),
    }


def start_server(layout: Layout) -> None:
    """Start Wine's daemons detached: holding a caller's pipe, they would stall Ninja and CTest."""

    def succeeds(*command: str) -> bool:
        null = subprocess.DEVNULL
        status = subprocess.call(
            command,
            env=environment(layout),
            stdin=null,
            stdout=null,
            stderr=null,
            cwd="/",
            start_new_session=True,
        )
        return status == 0

    with open(layout.root / "wine.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        was_stopped = succeeds("wineserver", f"-p{IDLE_SECONDS}")
        if was_stopped and not succeeds("wine", "cmd", "/c", "exit"):
            raise SystemExit(f"Wine does not start in {layout.wine_prefix}")


def prepare(layout: Layout) -> None:
    """Make this process ready to start Windows programs."""
    # A randomly placed heap can cover a page that Wine needs at a fixed address.
    ctypes.CDLL(None).personality(ADDR_NO_RANDOMIZE)
    start_server(layout)
