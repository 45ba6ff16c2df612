"""cudardc_embed. The programs write what they hold to a file, or run it."""

from harness import fatbins, gpu
from harness.needs import usual_architecture
from harness.process import run
from harness.settings import cmake_path, emulator

from .test_fatbin import DRIVER_HOST, KERNELS, MODULE

# It suits C, C++ and CUDA.
WRITER = """
    #define _CRT_SECURE_NO_WARNINGS
    #include <stdio.h>
    #include "code.h"
    int main(int count, char** words) {
      FILE* file = fopen(words[count - 1], "wb");
      if ((size_t)code % 8 || fwrite(code, 1, code_size, file) != code_size) return 1;
      return fclose(file);
    }
    """
SCALE = {
    "scale.cu": '#include "factor.h"\n__device__ int scale(int x) { return FACTOR * x + SHIFT; }',
    "include dir/factor.h": "#define FACTOR 3\n",
}
SCALING = """
    add_executable(app {main})
    cudardc_embed(app NAME code SOURCES scale.cu {more})
    target_include_directories(app PRIVATE "include dir")
    target_compile_definitions(app PRIVATE SHIFT=1)
    """
JIT_HOST = """
    #include <cuda.h>
    #include <nvJitLink.h>
    #include <stdio.h>
    #include <vector>
    #include "code.h"
    #define CHECK(call) if (int error = call) return printf("%s: %d\\n", #call, error), 1
    int main() {
      nvJitLinkHandle linker; size_t size; int value = 7;
      const char* options[] = {"-lto", "-arch=sm_90"};
      CHECK(nvJitLinkCreate(&linker, 2, options));
      CHECK(nvJitLinkAddData(linker, NVJITLINK_INPUT_FATBIN, (void*)code, code_size, "code"));
      CHECK(nvJitLinkComplete(linker));
      CHECK(nvJitLinkGetLinkedCubinSize(linker, &size));
      std::vector<char> cubin(size);
      CHECK(nvJitLinkGetLinkedCubin(linker, cubin.data()));
      CUdevice device; CUcontext context; CUmodule module; CUfunction kernel; CUdeviceptr data;
      void* arguments[] = {&data};
      CHECK(cuInit(0));
      CHECK(cuDeviceGet(&device, 0));
      CHECK(cuDevicePrimaryCtxRetain(&context, device));
      CHECK(cuCtxSetCurrent(context));
      CHECK(cuModuleLoadData(&module, cubin.data()));
      CHECK(cuModuleGetFunction(&kernel, module, "kernel"));
      CHECK(cuMemAlloc(&data, sizeof value));
      CHECK(cuMemcpyHtoD(data, &value, sizeof value));
      CHECK(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
      CHECK(cuMemcpyDtoH(&value, data, sizeof value));
      printf("%d", value);
    }
    """
OVER_DRIVER = """
    find_package(CUDAToolkit REQUIRED)
    target_link_libraries(app PRIVATE CUDA::cuda_driver)
    set_property(TARGET app PROPERTY SKIP_BUILD_RPATH ON)
    """


def embedded(t, project, name="app", config=None):
    written = t.folder / "written"
    run(*emulator(), project.file(name, config), cmake_path(written), env={"RIG_PROMPT": "bare"})
    return written.read_bytes()


def forms(data):
    (fatbin,) = fatbins.fatbins(data)
    return set(fatbin)


def test_embedded_sources_follow_their_headers(t):
    cmake = SCALING.format(main="main.cpp", more="ARCHITECTURES 75 8.0")
    cmake += 'target_compile_definitions(app PRIVATE "UNUSED=std::pair<int,int>")'
    project = t.built(cmake, SCALE, {"main.cpp": WRITER}, name="my project")
    first = embedded(t, project)
    assert forms(first) == {"lto_75", "lto_80"}
    assert "Embedding" not in project.build()

    project.write({"include dir/factor.h": "#define FACTOR 5\n"})
    project.build()
    second = embedded(t, project)
    assert second != first

    project.write({"CMakeLists.txt": (project.source / "CMakeLists.txt").read_text() + "\n"})
    assert "Embedding" not in project.build(), "configuring again must change nothing"

    project.write({"include dir/factor.h": "#define FACTOR undeclared\n"})
    t.says(project.build(fails=True), 'CudaRdc: the SOURCES of "code" in "app" do not compile')
    assert not list(project.binary.glob("CMakeFiles/CudaRdc/embed-*/code_bytes.cpp*"))


def test_embedding_in_a_c_project(t):
    """The host's options are not nvcc's, and link-time optimisation must not lose the bytes."""
    t.need_linux()
    cmake = """
        include(CudaRdc)
        add_compile_options(-Wall -Wextra -Wpedantic -Werror -std=c99 -DSHIFT=1 -flto)
        add_link_options(-flto)
        set(CMAKE_UNITY_BUILD ON)
        add_subdirectory(holder)
        cudardc_embed(holder NAME code SOURCES scale.cu)
        target_include_directories(holder PRIVATE "include dir")
        add_executable(app main.c)
        target_link_libraries(app PRIVATE holder)
        """
    holder = {
        "holder/CMakeLists.txt": "add_library(holder STATIC a.c)",
        "holder/a.c": "int a;",
    }
    project = t.project(cmake, SCALE, holder, {"main.c": WRITER}, languages="C")
    project.configure(cuda=False, generator="Unix Makefiles", record=False)
    project.build()
    first = embedded(t, project)
    assert forms(first) == {f"lto_{usual_architecture()}"}
    project.write({"include dir/factor.h": "#define FACTOR 5\n"})
    project.build()
    assert embedded(t, project) != first


def test_embedding_in_a_marked_target_of_each_configuration(t):
    t.need_linux()
    cmake = (
        SCALING.format(main="main.cu", more="")
        + """
        cudardc_enable(app LTO ARCHITECTURES 75)
        target_compile_options(app PRIVATE --use_fast_math $<$<CONFIG:Debug>:-G>)
        target_compile_definitions(app PRIVATE IS_$<CONFIG>)
        target_compile_features(app PRIVATE cuda_std_17)
        """
    )
    scale = "__device__ int scale(int x) { return x\n"
    scale += "#ifdef IS_Debug\n+ 1\n#endif\n; }"
    project = t.project(cmake, SCALE, {"main.cu": WRITER, "scale.cu": scale})
    project.configure(generator="Ninja Multi-Config")
    found = set()
    for config in ("Debug", "Release"):
        project.build(config=config)
        data = embedded(t, project, config=config)
        assert forms(data) == {"lto_75"}
        found.add(data)
    assert len(found) == 2


def test_embedded_module_is_the_fatbin(t):
    cmake = MODULE + "add_executable(app main.cpp)\ncudardc_embed(app NAME code FROM squares)\n"
    project = t.built(cmake, KERNELS, {"main.cpp": WRITER})
    first = embedded(t, project)
    assert first == project.file("squares").read_bytes()
    project.write({"square.cu": KERNELS["square.cu"].replace("* value", "* value * value")})
    project.build()
    assert first != embedded(t, project) == project.file("squares").read_bytes()


def test_two_libraries_embed_under_one_name(t):
    t.need_linux()
    cmake = "add_executable(app main.cpp)\n"
    files = {"empty.cu": "", "main.cpp": "int a(), b();\nint main() { return 2 * a() != b(); }"}
    for name, architectures in (("a", "75"), ("b", "75 80")):
        cmake += (
            f"add_library({name} STATIC {name}.cpp)\ntarget_link_libraries(app PRIVATE {name})\n"
        )
        cmake += f"cudardc_embed({name} NAME code SOURCES empty.cu ARCHITECTURES {architectures})\n"
        # Each entry of LTO IR starts with its kind and its version.
        files[f"{name}.cpp"] = f"""
            #include "code.h"
            int {name}() {{
              int count = 0;
              for (size_t at = 16; at < code_size; ++count)
                at += *(unsigned*)(code + at + 4) + *(unsigned*)(code + at + 8);
              return count;
            }}
            """
    run(*emulator(), t.built(cmake, files).file("app"))


@gpu
def test_embedded_sources_link_with_nvjitlink(t):
    t.need_linux()
    t.need_toolkit_file("stubs/libcuda.so")
    linker = t.need_toolkit_file("libnvJitLink.so")
    cmake = SCALING.format(main="main.cpp", more="kernel.cu ARCHITECTURES 75") + OVER_DRIVER
    cmake += f'target_link_libraries(app PRIVATE "{linker}")'
    kernel = '__device__ int scale(int);\nextern "C" __global__ void kernel(int* x) {'
    project = t.built(
        cmake, SCALE, {"main.cpp": JIT_HOST, "kernel.cu": f"{kernel} *x = scale(*x); }}"}
    )
    # A run path would lead to the stub of the driver too.
    env = {"LD_PRELOAD": linker}
    t.expect(project.file("app"), "22", simulate=False, env=env, only_on=90)


@gpu
def test_embedded_module_loads(t):
    t.need_linux()
    t.need_toolkit_file("stubs/libcuda.so")
    cmake = MODULE + "add_executable(app main.cpp)\ncudardc_embed(app NAME code FROM squares)\n"
    main = DRIVER_HOST.replace("cuModuleLoad(&module, MODULE)", "cuModuleLoadData(&module, code)")
    project = t.built(cmake + OVER_DRIVER, KERNELS, {"main.cpp": f'#include "code.h"\n{main}'})
    t.expect(project.file("app"), "0 1 4 9", simulate=False, only_on=90)


def test_embedding_checks_what_nvcc_made(t):
    t.need_linux()
    project = t.project(SCALING.format(main="main.cpp", more=""), SCALE, {"main.cpp": WRITER})
    env = {"NVCC_APPEND_FLAGS": "-gencode=arch=compute_75,code=sm_75"}
    t.says(project.build(fails=True, env=env), '"code" in "app" was planned as lto_..., but nvcc')


def test_embed_arguments(t):
    calls = {
        "NAME 2fast SOURCES a.cu": 'the NAME "2fast", which is no C identifier.',
        "NAME a": 'needs either SOURCES or FROM for "a".',
        "NAME b SOURCES a.cu FROM module": 'needs either SOURCES or FROM for "b".',
        "NAME c SOURCES missing.cu": '"app" embeds "missing.cu", and there is no such file.',
        "NAME d FROM kernels": 'FROM "kernels", which cudardc_add_fatbin did not create.',
        "NAME e FROM module ARCHITECTURES 80": 'ARCHITECTURES together with FROM for "e".',
        "NAME f SOURCES a.cu ARCHITECTURES 19": "asks for architecture 19, which nvcc",
        "NAME F SOURCES a.cu": '"app" embeds "F" twice.',
        "SOURCES a.cu": "cudardc_embed needs NAME.",
    }
    cmake = """
        add_library(kernels STATIC a.cu)
        cudardc_enable(kernels)
        cudardc_add_fatbin(module FROM kernels)
        cudardc_embed(kernels NAME own FROM module)
        add_executable(app main.cpp)
        """
    cmake += "".join(f"cudardc_embed(app {call})\n" for call in calls)
    output = t.project(cmake, {"a.cu": "", "main.cpp": ""}).configure(fails=True)
    for message in (*calls.values(), 'cannot embed "module", which is made from "kernels" itself'):
        t.says(output, message)
