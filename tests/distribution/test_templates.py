"""Each C++ template is copied, renamed, built, tested, installed and used."""

from pathlib import Path

from harness import gpu
from harness.process import run
from harness.settings import ROOT, settings

from .copies import HIDDEN_GPU, installed
from .template_copies import NAME, PROGRAMS, RIGHT_SUMS, build_and_test, consumer, template


@gpu
def test_static_library_template(t):
    project = template(t, "static-library")
    build_and_test(t, project, f"-DCMAKE_PREFIX_PATH={installed(t)}")

    main = (project.source / "tests/test_gpu.cpp").read_text()
    app, _ = consumer(t, project, "CXX", {"main.cpp": main})
    t.says(run(app, env=HIDDEN_GPU, fails=True), "No GPU: ...NVIDIA driver")
    t.expect(app, RIGHT_SUMS, simulate=False)


@gpu
def test_shared_library_template(t):
    t.need_linux()
    project = template(t, "shared-library", vendored=True)
    build_and_test(t, project)

    # Outside an active environment, conda's C compiler cannot find what a C++ library needs.
    cxx_library = Path(run(settings().cxx, "-print-file-name=libstdc++.so").strip()).resolve()
    flags = f'"-Wl,-rpath-link,{cxx_library.parent}" {settings().link_flags}'
    main = (PROGRAMS / "sum_segments.c").read_text()
    app, prefix = consumer(t, project, "C", {"main.c": main}, f"-DCMAKE_EXE_LINKER_FLAGS={flags}")
    (library,) = prefix.rglob(f"lib{NAME}.so")
    assert "cudart" not in run(t.need_tool("readelf"), "--dynamic", library)
    symbols = run(t.need_tool("nm"), "--dynamic", "--defined-only", "--demangle", library)
    entries = [line.split(maxsplit=2)[1:] for line in symbols.splitlines()]
    # Whatever the visibility, the C++ library's templates show, and CUDA 12.0's error tables.
    shown = {name for kind, name in entries if kind == "T" or "segments" in name}
    assert shown == {"segments_has_gpu", "segments_last_message", "segments_sum"}

    count = 100_000
    sums = f"{sum(range(3))} {sum(range(3, count))}"
    assert run(app, count, env=HIDDEN_GPU).strip() == f"CPU {sums}"
    t.expect([app, count], f"GPU {sums}", simulate=False)


def test_template_workflows(t):
    workflows = sorted(ROOT.glob("templates/*/.github/workflows/*.yml"))
    assert len(workflows) == len(list(ROOT.glob("templates/*/CMakeLists.txt")))
    run(t.need_tool("actionlint"), *workflows)
