"""The check of the modules' structure finds each kind of fault that it is there for."""

import sys

from harness.copies import sabotaged
from harness.process import run
from harness.settings import MODULES, ROOT

CHECK = (sys.executable, ROOT / ".ci/structure.py")


def test_structure_check(t):
    run(*CHECK, MODULES)
    start = "function(_cudardc_read_units config)\n"
    for index, (line, message) in enumerate(
        {
            "_cudardc_plan_links(x)": "read may not call _cudardc_plan_links, which is in plan",
            '_cudardc_error("" x)': "read may not raise problems",
            "set_property(TARGET x PROPERTY Y z)": "read may not change targets",
            "_cudardc_get(node/${config}/x typo)": "records.md does not declare node.typo",
            "_cudardc_walk(out x node.lynks y)": "records.md does not declare node.lynks",
            "_cudardc_set(node/${config}/x type y)": "only read/nodes.cmake may write node.type",
            "_cudardc_missing()": "_cudardc_missing is not defined",
        }.items()
    ):
        sabotaged(t.folder / str(index), "read/units.cmake", start, f"{start}{line}\n")
        t.says(run(*CHECK, t.folder / str(index), fails=True), message)
