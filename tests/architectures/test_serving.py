"""The modules' rule for which code serves which GPU, against the table that the program has too."""

from pathlib import Path

from harness.process import run
from harness.settings import MODULES, settings


def test_serving_table(t):
    lines = (Path(__file__).parent / "serves.tsv").read_text().splitlines()
    rows = [line.split("\t")[:3] for line in lines if line and not line.startswith("#")]
    script = "cmake_minimum_required(VERSION 3.21)\n"
    script += f'include("{MODULES.as_posix()}/CudaRdc/detail/gpu/serving.cmake")\n'
    for code, number, _ in rows:
        script += f'_cudardc_serving(entry {code} sm_{number} "")\nmessage("[${{entry}}]")\n'
    (t.folder / "table.cmake").write_text(script)
    answers = run(settings().cmake, "-P", t.folder / "table.cmake").split()
    assert len(answers) == len(rows) > 0
    assert [row for row, got in zip(rows, answers) if (got != "[]") != (row[2] == "yes")] == []
