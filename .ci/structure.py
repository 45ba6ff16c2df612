#!/usr/bin/env python3
"""Checks the rules of docs/architecture.md that keep the CMake modules in order.

usage: structure.py [MODULES_FOLDER]
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# A folder may call only those that follow it. `commands` is the public files, and `top` the files
# of detail/ itself.
LAYERS = "commands top arguments report emit check plan read toolkit binary gpu platform support"
BUILD_TIME_LAYERS = "scripts toolkit binary gpu platform support"
MAY_RAISE_PROBLEMS = {"commands", "arguments", "check", "scripts"}
MAY_CHANGE_TARGETS = {"commands", "emit"}

DEFINERS = {"function", "macro", "_cudardc_define_reader"}
RAISES = {"_cudardc_error", "_cudardc_warning", "_cudardc_note"}
CHANGES_TARGETS = re.compile(
    r"target_\w+|add_(custom_\w+|library|executable|dependencies)|install"
    r"|set_(target|source_files)_properties"
)
# For each accessor: the position of its record, that of its first field, and whether more follow.
READERS = {
    "_cudardc_get": (0, 1, True),
    "_cudardc_get_field": (0, 1, False),
    "_cudardc_collect": (1, 2, False),
    "_cudardc_collect_sparse": (1, 2, False),
    "_cudardc_names_with": (1, 2, False),
}
WRITERS = {
    "_cudardc_store": (0, 1, True),
    "_cudardc_set": (0, 1, False),
    "_cudardc_append": (0, 1, False),
    "_cudardc_append_to_each": (0, 1, False),
    "_cudardc_mark_each": (0, 1, False),
    "_cudardc_set_sparse": (0, 1, False),
}
TOKEN = re.compile(r'#\[(=*)\[.*?\]\1\]|#[^\n]*|"(?:\\.|[^"\\])*"|[()]|[^\s()"#]+', re.DOTALL)


@dataclass(frozen=True)
class Call:
    file: str
    line: int
    name: str
    arguments: list[str]

    @property
    def layer(self) -> str:
        if self.file.startswith("../"):
            return "commands"
        return self.file.split("/")[0] if "/" in self.file else "top"

    def fault(self, text: str) -> str:
        return f"{self.file}:{self.line}: {text}"


def read_calls(path: Path, file: str) -> Iterator[Call]:
    text = path.read_text(encoding="utf-8")
    words: list[str] = []
    depth = line = 0
    for match in TOKEN.finditer(text):
        token = match[0]
        if token == "(":
            depth += 1
        elif token == ")":
            depth -= 1
            if depth == 0:
                yield Call(file, line, words[0], words[1:])
                words = []
        elif not token.startswith("#"):
            if not words:
                line = text.count("\n", 0, match.start()) + 1
            words.append(token.strip('"'))


def check_calls(calls: list[Call]) -> Iterator[str]:
    definitions = {call.arguments[0]: call for call in calls if call.name in DEFINERS}
    used = {call.name for call in calls}
    for call in calls:
        if call.name in ("cmake_language", "variable_watch"):
            used.update(call.arguments)
        order = (BUILD_TIME_LAYERS if call.layer == "scripts" else LAYERS).split()
        if call.layer not in order:
            yield call.fault(f"{call.layer} is no known layer")
        elif call.name.startswith("_cudardc_") and call.name not in definitions:
            yield call.fault(f"{call.name} is not defined")
        elif call.name in definitions:
            callee = definitions[call.name].layer
            if callee not in order[order.index(call.layer) :]:
                yield call.fault(f"{call.layer} may not call {call.name}, which is in {callee}")
        if call.name in RAISES and call.layer not in MAY_RAISE_PROBLEMS:
            yield call.fault(f"{call.layer} may not raise problems; leave that to check")
        sets_property = call.name == "set_property" and call.arguments[0] in ("TARGET", "SOURCE")
        changes_target = sets_property or CHANGES_TARGETS.fullmatch(call.name)
        if changes_target and call.layer not in MAY_CHANGE_TARGETS:
            yield call.fault(f"{call.layer} may not change targets; leave that to emit")
    for call in calls:
        if call.name in DEFINERS and definitions[call.arguments[0]] is not call:
            yield call.fault(f"{call.arguments[0]} is defined twice")
    for name, definition in definitions.items():
        if name.startswith("_") and name not in used and name != "_cudardc_watch_directory":
            yield definition.fault(f"{name} is never called")


def read_declarations(path: Path) -> dict[tuple[str, str], str]:
    """The writer of each field of each record."""
    writers = {}
    record = ""
    for row in path.read_text(encoding="utf-8").splitlines():
        if heading := re.match(r"## `(\w+)", row):
            record = heading[1]
        elif cells := re.match(r"\| (`.+?`) \| `(\S+)` \|", row):
            for field in re.findall(r"\w+", cells[1]):
                writers[record, field] = f"{cells[2]}.cmake"
    return writers


def accesses(call: Call) -> Iterator[tuple[str, str]]:
    """The records and fields that a call names. Only a wrapper takes its field from a variable."""
    if shape := {**READERS, **WRITERS}.get(call.name):
        record, start, has_more = shape
        for field in call.arguments[start : None if has_more else start + 1]:
            if "$" not in field:
                yield call.arguments[record].split("/")[0], field
    elif call.name == "_cudardc_get_settings":
        yield from (("settings", field) for field in call.arguments[2:])
    elif call.name == "_cudardc_add_decision":
        yield "reason", call.arguments[1]
    for argument in call.arguments:
        yield from re.findall(r"(?:^|;)(node|holder|usage)\.(\w+)", argument)
        yield from re.findall(r"^_cudardc/(\w+)/.*/([a-z_]+)$", argument)


def check_records(calls: list[Call], writers: dict[tuple[str, str], str]) -> Iterator[str]:
    written = set()
    for call in calls:
        if call.layer != "support" and any(word.startswith("_cudardc/") for word in call.arguments):
            yield call.fault("only support may reach into records")
        for access in accesses(call):
            name = ".".join(access)
            if access not in writers:
                yield call.fault(f"records.md does not declare {name}")
            elif call.name in WRITERS:
                written.add(access)
                if writers[access] != call.file:
                    yield call.fault(f"only {writers[access]} may write {name}")
    for access in writers.keys() - written:
        yield f"records.md: nothing writes {'.'.join(access)}"


def main(modules: Path) -> int:
    detail = modules / "CudaRdc/detail"
    files = {path: path.relative_to(detail).as_posix() for path in detail.rglob("*.cmake")}
    files |= {path: f"../{path.name}" for path in detail.parent.glob("*.cmake")}
    calls = [call for path, file in sorted(files.items()) for call in read_calls(path, file)]
    faults = [*check_calls(calls), *check_records(calls, read_declarations(detail / "records.md"))]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "cmake"))
