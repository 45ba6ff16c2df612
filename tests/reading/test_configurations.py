"""Each target is planned in the configuration that CMake builds it in."""

from harness import fatbins, gpu
from harness.sources import host, library
from harness.versions import PROGRAM, UNCOMPRESSED, assert_version, versioned
from packages.producing import app_over, package, prefix_path

TWINS = """
    foreach(version 1 2)
      add_library(a${version} STATIC ${CMAKE_SOURCE_DIR}/a.cu)
      add_library(A::a${version} ALIAS a${version})
      target_compile_definitions(a${version} PRIVATE VERSION=${version})
      cudardc_enable(a${version})
    endforeach()
    """
EVERY_COMMAND = """
    add_library(a STATIC a.cu)
    cudardc_enable(a)
    cudardc_seal(sealed FROM a EXPORTS a_run)
    cudardc_add_fatbin(module FROM a)
    cudardc_install(TARGETS a PACKAGE A)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE a)
    add_executable(over_sealed main.cpp)
    target_link_libraries(over_sealed PRIVATE sealed)
    add_executable(own main.cpp a.cu)
    cudardc_enable(own)
    """


def check_every_command(t, project, config):
    project.install(t.folder / "prefix", config=config)
    assert fatbins.fatbins(project.file("module", config).read_bytes())
    for name in ("app", "own"):
        t.expect(project.file(name, config), "1", {name: "a"})
    t.expect(project.file("over_sealed", config), "1", simulate=False)


@gpu
def test_directory_with_a_build_type_of_its_own(t):
    t.need_linux()
    below = f"""
        set(CMAKE_BUILD_TYPE Debug)
        set(CMAKE_DEBUG_POSTFIX _debug)
        {TWINS}
        add_executable(app ../main.cpp)
        target_link_libraries(app PRIVATE $<IF:$<CONFIG:Debug>,a2,a1>)
        """
    files = (versioned(), PROGRAM, {"below/CMakeLists.txt": below})
    project = t.built("add_subdirectory(below)", *files)
    assert [one["name"] for one in project.planned("app", "Debug")["closure"]] == ["a2"]
    assert project.plan("Release")["images"] == []
    assert_version(t, project.file("app"), 2)


@gpu
def test_build_type_that_is_set_late(t):
    t.need_linux()
    late = 'set(CMAKE_BUILD_TYPE Debug CACHE STRING "" FORCE)'
    project = t.project(EVERY_COMMAND + late, library("a"), host("a"))
    project.configure(config="")
    project.build(config="Debug")
    check_every_command(t, project, "Debug")


@gpu
def test_every_command_in_oddly_named_configurations(t):
    t.need_linux()
    t.need_tool("ninja")
    project = t.project(EVERY_COMMAND, library("a"), host("a"))
    options = ("-DCMAKE_CONFIGURATION_TYPES=Debug;Release-ASan.1", "-DCMAKE_CROSS_CONFIGS=all")
    project.configure(*options, generator="Ninja Multi-Config", config="Release-ASan.1")
    project.build("--target", "all:Release-ASan.1", config="Debug")
    check_every_command(t, project, "Release-ASan.1")
    project.build(config="Debug")
    check_every_command(t, project, "Debug")


@gpu
def test_mapped_configurations(t):
    """In an imported target, $<CONFIG> also matches the configuration that stands in."""
    t.need_linux()
    cmake = UNCOMPRESSED + TWINS + "add_library(front INTERFACE)\nadd_library(a STATIC none.cpp)\n"
    cmake += 'target_link_libraries(a PRIVATE "$<IF:$<CONFIG:Release>,A::a1,A::a2>")\n'
    cmake += "cudardc_install(TARGETS a a1 a2 PACKAGE A)"
    prefix = package(t, "A", cmake, versioned(), {"none.cpp": ""})
    for config in ("RelWithDebInfo", "Debug"):
        cmake = UNCOMPRESSED + app_over("A", "A::a")
        project = t.project(cmake, PROGRAM, languages="CXX", cudardc=False)
        project.configure(prefix_path([prefix]), config=config, cuda=False)
        project.build()
        (member,) = project.planned("app")["closure"]
        assert_version(t, project.file("app"), int(member["name"][-1]))
