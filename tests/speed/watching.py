"""Tells from nvcc's own table of timings which tools a build has run."""

import csv


def nvlink_inputs(t, project, *options, env=None, **how):
    """Builds, and gives the inputs of each run of nvlink and the build's output."""
    table = t.folder / "timings.csv"
    table.unlink(missing_ok=True)
    env = {"NVCC_APPEND_FLAGS": f"--time={table}", **(env or {})}
    output = project.build(*options, env=env, **how)
    lines = table.read_text().splitlines() if table.exists() else []
    rows = [[cell.strip() for cell in row] for row in csv.reader(lines)]
    runs = [row[2] for row in rows if row[1:2] == ["nvlink"]]
    # A dry run is listed too.
    return [inputs for inputs in runs if not inputs.startswith("input.o")], output


def runs_nvlink(t, project, *options, **how):
    return bool(nvlink_inputs(t, project, *options, **how)[0])


def edit(project, name, old, new):
    text = (project.source / name).read_text()
    assert old in text
    project.write({name: text.replace(old, new)})
