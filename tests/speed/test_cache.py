"""CUDARDC_CACHE_DIR gives a finished link to another build folder, and never a wrong one."""

import os
import shlex
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

from harness import gpu
from harness.needs import two_generations
from harness.process import run
from harness.settings import settings
from harness.sources import host, library
from verifying import test_thrust as thrust

from .watching import edit, runs_nvlink

PROJECT = """
    add_library(a STATIC a.cu)
    cudardc_enable(a LTO)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE a)
    """
FILES = (library("a"), host("a", "a"))


def entries(cache):
    return sorted(cache.rglob("*.link"))


def forget_links(project):
    """Has the next build make each link again, as in a new folder."""
    for path in project.binary.glob("CMakeFiles/CudaRdc/link-*/device_link.*"):
        path.unlink()


def cached(t, *options, cmake=PROJECT):
    t.need_cuda("12.0")
    cache = t.folder / "the [cache]"
    project = t.project(cmake, *FILES)
    project.configure(f"-DCUDARDC_CACHE_DIR={cache}", *options)
    return project, cache


@gpu
def test_cache_serves_a_new_folder_from_a_new_place(t):
    """LTO IR holds the build folder's path, so that needs a compiler cache too."""
    project, cache = cached(t, cmake=PROJECT.replace(" LTO", ""))
    assert runs_nvlink(t, project) and len(entries(cache)) == 1
    moved = cache.rename(t.folder / "moved")
    project.binary = project.binary.with_name("second build")
    project.configure("-DCUDARDC_JOBS=3")
    assert not runs_nvlink(t, project, env={"CUDARDC_CACHE_DIR": moved})
    t.expect(project.file("app"), "1 11", {"app": "a"})

    forget_links(project)
    project.configure("-DCUDARDC_CACHE_DIR=off")
    assert runs_nvlink(t, project, env={"CUDARDC_CACHE_DIR": moved})


def test_cache_key(t):
    """Each change must miss the cache, and so add an entry."""
    t.need_linux()
    options = t.folder / "options.txt"
    options.write_text("--maxrregcount=64")
    cmake = PROJECT + 'target_link_options(app PRIVATE "$<DEVICE_LINK:${EXTRA}>")'
    project, cache = cached(t, cmake=cmake)
    counts = []

    def link(**env):
        forget_links(project)
        project.build(env=env)
        counts.append(len(entries(cache)))

    link()
    link()
    assert counts == [1, 1]
    link(NVCC_APPEND_FLAGS="-lineinfo")
    edit(project, "a.cu", "+= amount;", "+= 2 * amount;")
    link()
    project.configure(f"-DEXTRA=--options-file={options}")
    link()
    options.write_text("--maxrregcount=32")
    link()
    for version in ("1", "2"):
        compiler = t.script("tools/g++", f'# {version}\nexec {shlex.quote(settings().cxx)} "$@"')
        project.configure(f"-DEXTRA=-ccbin={compiler}")
        forget_links(project)
        project.build(warns=True)
        counts.append(len(entries(cache)))
    assert counts == [1, 1, 2, 3, 4, 5, 6, 7]


def test_cache_entry_that_is_damaged(t):
    project, cache = cached(t)
    runs_nvlink(t, project)
    for damage in (lambda data: data[:-1], lambda data: data[:999] + b"?" + data[1000:]):
        (entry,) = entries(cache)
        entry.write_bytes(damage(entry.read_bytes()))
        forget_links(project)
        assert runs_nvlink(t, project)
        forget_links(project)
        assert not runs_nvlink(t, project)
    assert t.record([project.file("app")])[0].split() == ["1", "11"]

    shutil.rmtree(cache)
    cache.write_text("no folder")
    forget_links(project)
    t.says(project.build(warns=True), '... of "app" could not be kept in the cache: ...')


def test_cache_stays_within_its_size(t):
    project, cache = cached(t)
    project.build()
    (first,) = entries(cache)
    left_over, being_written, foreign = (first.with_name(n) for n in ("a.part", "b.part", "c.link"))
    for path in (left_over, being_written, foreign):
        path.write_text("text")
    project.configure(f"-DCUDARDC_CACHE_SIZE={first.stat().st_size * 2.5 / 1024:.1f} kB")

    def link(flag, *older):
        for path in older:
            os.utime(path, (time.time() - 7200,) * 2)
        before = entries(cache)
        forget_links(project)
        project.build(env={"NVCC_APPEND_FLAGS": flag})
        return set(entries(cache)) - set(before)

    (second,) = link("-DSECOND", left_over, foreign)
    assert not link(None, first, second), "this uses the first entry again"
    (third,) = link("-DTHIRD")
    assert set(first.parent.iterdir()) == {first, third, being_written, foreign}


def test_cache_under_concurrent_builds(t):
    """The limit holds one entry, so each link also removes the others'."""
    t.need_linux()
    cmake = """
        add_library(a STATIC a.cu)
        cudardc_enable(a)
        add_library(main OBJECT main.cpp)
        foreach(index RANGE 5)
          math(EXPR kind "${index} % 2")
          add_executable(app${index} $<TARGET_OBJECTS:main>)
          target_link_libraries(app${index} PRIVATE a)
          target_link_options(app${index} PRIVATE $<DEVICE_LINK:-DKIND=${kind};--threads=1${index}>)
        endforeach()
        """
    project, cache = cached(t, "-DCUDARDC_CACHE_SIZE=8K", cmake=cmake)
    project.build("--target", "a")
    jobs = project.binary / "CMakeFiles/CudaRdc"
    command = (settings().cmake, "-P", jobs / "run.cmake", "--", "link")
    links = [path.name for path in jobs.glob("link-*")]
    assert len(links) == 6
    with ThreadPoolExecutor(6) as pool:
        outputs = list(pool.map(lambda link: run(*command, link), links))
    assert "damaged" not in "".join(outputs) and "Warning" not in "".join(outputs)
    assert not list(cache.rglob("*.part"))
    assert not runs_nvlink(t, project)
    for index in range(6):
        assert t.record([project.file(f"app{index}")])[0].split() == ["1", "11"]


def test_cache_hit_is_verified(t):
    """The switch only warns of Thrust's fault, so that link gets into the cache."""
    t.need_linux()
    t.need_cuda("12.0")
    old, new = two_generations()
    cmake = f"""
        include(CudaRdcAuto)
        add_library(sum STATIC sum.cu)
        add_library(old STATIC a.cu)
        add_executable(app main.cpp)
        set_property(TARGET sum old PROPERTY CUDA_SEPARABLE_COMPILATION ON)
        set_property(TARGET sum app PROPERTY CUDA_ARCHITECTURES {new})
        set_property(TARGET old PROPERTY CUDA_ARCHITECTURES {old})
        target_link_libraries(app PRIVATE sum old)
        if(MARK)
          cudardc_enable(app ARCHITECTURES {new})
        endif()
        """
    project = t.project("set(CMAKE_CUDA_STANDARD 17)" + cmake, *thrust.FILES)
    cache = f"-DCUDARDC_CACHE_DIR={t.folder / 'cache'}"
    project.configure(cache, "-DCUDARDC_COMPRESS=OFF", warns=None)
    t.says(project.build(warns=True), f'"app" would fail on sm_{new}.')
    project.configure("-DMARK=ON", warns=None)
    output = project.build(fails=True)
    t.says(output, 'the device link of "app" comes from the cache')
    t.says(output, f'"app" would fail on sm_{new}.')


def test_cache_settings_that_are_wrong(t):
    project = t.project(PROJECT, *FILES)
    output = project.configure("-DCUDARDC_CACHE_DIR=cache", fails=True)
    t.says(output, 'CUDARDC_CACHE_DIR is "cache".\nGive it one full path, ...')
    output = project.configure("-DCUDARDC_CACHE_DIR=", env={"CUDARDC_CACHE_SIZE": 5}, fails=True)
    t.says(output, 'CUDARDC_CACHE_SIZE is "5".\nGive it a size with a unit, such as 500M or 2G.')
    project.configure()
    output = project.build(env={"CUDARDC_CACHE_DIR": "../cache"}, fails=True)
    t.says(output, 'CUDARDC_CACHE_DIR is "../cache".')
