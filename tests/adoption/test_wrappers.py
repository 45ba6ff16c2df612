"""C++ sources that nvcc compiles, and programs that it links, behind a launcher."""

from harness import gpu
from harness.needs import usual_architecture
from harness.settings import settings
from harness.sources import host, library

from .switching import SEPARABLE, SWITCH, left_alone, program

# Like a portability layer's, it redirects only the commands that carry its word.
LAUNCHER = """
case "$*" in *-DTHROUGH_NVCC*) ;; *) exec "$@" ;; esac
compiler=$1
shift
for word; do
  shift
  case $word in
    -c) set -- "$@" -x cu -c ;;
    -Wl,*) set -- "$@" -Xlinker "${{word#-Wl,}}" ;;
    *.so.*) set -- "$@" -Xlinker "$word" ;;
    *) set -- "$@" "$word" ;;
  esac
done
exec "{nvcc}" -forward-unknown-to-host-compiler -ccbin "$compiler" -arch=sm_{architecture} "$@"
"""
LAYER = """
    set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE "{launcher}")
    set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "{launcher}")
    add_library(layer STATIC layer.cpp)
    target_compile_options(layer PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:-DTHROUGH_NVCC;{flag}>")
    target_link_options(layer PUBLIC -DTHROUGH_NVCC {flag})
    """


def layer(t, flag):
    text = LAUNCHER.format(nvcc=settings().nvcc, architecture=usual_architecture())
    return LAYER.format(launcher=t.script("through_nvcc", text), flag=flag)


@gpu
def test_layer_with_rdc(t):
    """Device calls cross between the layer, a library built through it, a .cu file and the host."""
    cmake = layer(t, "--relocatable-device-code=true")
    cmake += """
        add_library(through STATIC through.cpp)
        target_link_libraries(through PUBLIC layer)
        add_library(beside STATIC beside.cu)
        target_link_libraries(beside PUBLIC layer)
        cudardc_enable(through)
        cudardc_enable(beside DYNAMIC_PARALLELISM)
        """
    project = t.built(
        cmake + program("app", "through beside", sources="main.cpp own.cpp"),
        library("layer", file="layer.cpp"),
        library("through", uses="layer", launches=True, file="through.cpp"),
        library("beside", uses="layer", launches=True),
        library("own", uses="layer", file="own.cpp"),
        host("through", "beside", "own"),
    )
    t.expect(project.file("app"), "1 11 111", {"app": "beside layer own through"})


@gpu
def test_layer_without_rdc(t):
    cmake = layer(t, "") + "add_library(beside STATIC beside.cu)\ncudardc_enable(beside)\n"
    cmake += (
        "cudardc_enable(layer)\n"
        + program("app", "layer beside")
        + program("bare", "layer", sources="bare.cpp")
    )
    files = (library("layer", file="layer.cpp"), library("beside", launches=True))
    project = t.built(cmake, *files, host("layer", "beside"), host("layer", file="bare.cpp"))
    t.expect(project.file("app"), "1 10", {"app": "beside layer"})
    t.expect(project.file("bare"), "1", {"bare": "layer"})


def test_switch_leaves_a_link_to_nvcc(t):
    cmake = layer(t, "-rdc=true") + program("app", "layer")
    project = t.project(cmake, library("layer", file="layer.cpp"), host("layer"), languages="CXX")
    project.configure(SWITCH)
    assert left_alone(project) == {"app": "nvcc links it, and runs its device link"}


def test_switch_takes_a_link_that_no_launcher_redirects(t):
    cmake = SEPARABLE + "add_library(a STATIC a.cu)\n" + program("app", "a")
    cmake += "target_link_options(a PUBLIC -DKOKKOS_DEPENDENCE $<$<LINK_LANGUAGE:CUDA>:-rdc=true>)"
    project = t.project(cmake, library("a"), host("a"), cudardc=False)
    project.configure(SWITCH)
    assert [member["name"] for member in project.planned("app")["closure"]] == ["a"]
