"""Exactly those links are refused in which Thrust would choose launch parameters for other code."""

from harness import gpu
from harness.needs import two_generations
from harness.sources import host, library

SUM = """
    #include <thrust/execution_policy.h>
    #include <thrust/reduce.h>
    __global__ void fill(int* values, int amount) { values[threadIdx.x] = amount; }
    extern "C" int sum_run(int amount) {
      int* values = nullptr;
      if (cudaError_t error = cudaMalloc(&values, 42 * sizeof *values)) return -error;
      fill<<<1, 42>>>(values, amount);
      return thrust::reduce(thrust::device, values, values + 42);
    }
    """
FILES = ({"sum.cu": SUM}, library("a"), host("sum", "a"))
HEAD = "set(CMAKE_CUDA_STANDARD 17)\nadd_library(main OBJECT main.cpp)\n"


def lib(name, source, keywords):
    return f"add_library({name} STATIC {source})\ncudardc_enable({name} {keywords})\n"


def app(name, libraries, architectures):
    return (
        f"add_executable({name} $<TARGET_OBJECTS:main>)\n"
        f"cudardc_enable({name} ARCHITECTURES {architectures})\n"
        f"target_link_libraries({name} PRIVATE {libraries})\n"
    )


@gpu
def test_thrust_in_a_program(t):
    t.need_linux()
    old, new = two_generations()
    project = t.project(
        HEAD
        + lib("sum", "sum.cu", f"ARCHITECTURES {new}")
        + lib("old", "a.cu", f"ARCHITECTURES {old}")
        + lib("new", "a.cu", f"ARCHITECTURES {old} {new}")
        + app("mixed", "sum old", new)
        + app("served", "sum new", new)
        + app("anyway", "sum old", new)
        + "set_property(TARGET anyway PROPERTY CUDARDC_ALLOW_MIXED_THRUST ON)",
        *FILES,
    )
    project.build("--target", "served", "anyway")
    t.expect(project.file("served"), "42 10", simulate=False, only_on=new)
    t.says(
        project.build("--target", "mixed", fails=True),
        f"""
        CudaRdc: "mixed" would fail on sm_{new}. The Thrust or CUB kernels in sum.cu of "sum"
        are compiled for compute_{new}, but would be launched as for compute_{old}: "old" ...
        Add {new} to the ARCHITECTURES of "old", or give all these targets the same ones.
        To link it anyway, set the property CUDARDC_ALLOW_MIXED_THRUST on "mixed".
        """,
    )


@gpu
def test_thrust_in_an_older_library(t):
    """It is right until the link uses LTO, which stamps it with the link's own architecture."""
    t.need_linux()
    project = t.project(
        HEAD
        + lib("sum", "sum.cu", "ARCHITECTURES 80")
        + lib("plain", "a.cu", "ARCHITECTURES 90")
        + lib("sum_lto", "sum.cu", "ARCHITECTURES 80 LTO")
        + lib("optimised", "a.cu", "ARCHITECTURES 90 LTO")
        + app("fine", "sum plain", 90)
        + app("mixed", "sum_lto optimised", 90),
        *FILES,
    )
    project.build("--target", "fine")
    t.expect(project.file("fine"), "42 10", simulate=False, only_on=90)
    t.says(
        project.build("--target", "mixed", fails=True),
        """
        CudaRdc: "mixed" would fail on sm_90. The Thrust or CUB kernels in sum.cu of "sum_lto"
        are compiled for compute_80, but would be launched as for compute_90: under LTO ...
        Add 90 to the ARCHITECTURES of "sum_lto", or give all these targets the same ones.
        """,
    )


@gpu
def test_mixed_lists_that_do_no_harm(t):
    """Headers alone and block-level CUB launch nothing; LTO lifts the stamp to the program's."""
    t.need_linux()
    block = """
        #include <cub/block/block_reduce.cuh>
        #include <thrust/reduce.h>
        __global__ void add(int* total, int amount) {
          const int sum = cub::BlockReduce<int, 42>().Sum(amount);
          if (threadIdx.x == 0) *total = sum;
        }
        extern "C" int sum_run(int amount) {
          int* total = nullptr;
          if (cudaError_t error = cudaMalloc(&total, sizeof *total)) return -error;
          add<<<1, 42>>>(total, amount);
          return cudaMemcpy(&amount, total, sizeof amount, cudaMemcpyDeviceToHost) ? -1 : amount;
        }
        """
    project = t.built(
        HEAD
        + lib("block", "block.cu", "ARCHITECTURES 90")
        + lib("old", "a.cu", "ARCHITECTURES 80")
        + lib("sum", "sum.cu", "ARCHITECTURES 90 LTO")
        + lib("old_lto", "a.cu", "ARCHITECTURES 80 LTO")
        + app("headers", "block old", 90)
        + app("lifted", "sum old_lto", 90),
        *FILES,
        {"block.cu": block},
    )
    for name in ("headers", "lifted"):
        t.expect(project.file(name), "42 10", simulate=False, only_on=90)
