"""The recipes of docs/device-libraries.md, as they are printed, over NVIDIA's real libraries."""

import ctypes
import importlib.util
from pathlib import Path

from harness import Skip, fatbins, gpu
from harness.settings import ROOT, cuda_version, settings
from harness.sources import host
from manual.pages import snippets

NVSHMEM, MATHDX, LTO_CALLBACK, LEGACY_CALLBACK = snippets("docs/device-libraries.md")
SOLVER = """
    extern "C" __device__ void cholesky(float* matrix, int* status);
    __global__ void factorise(float* matrix) {
      __shared__ float tile[4];
      __shared__ int status;
      if (threadIdx.x < 4) tile[threadIdx.x] = matrix[threadIdx.x];
      __syncthreads();
      cholesky(tile, &status);
      __syncthreads();
      if (threadIdx.x < 4) matrix[threadIdx.x] = tile[threadIdx.x];
    }
    // The lower factor of this matrix is 2, 3 and 4.
    extern "C" int solver_run(int) {
      float matrix[4] = {4, 6, 6, 25}, *copy;
      if (int error = cudaMalloc(&copy, sizeof matrix)) return -error;
      cudaMemcpy(copy, matrix, sizeof matrix, cudaMemcpyHostToDevice);
      factorise<<<1, 32>>>(copy);
      if (int error = cudaGetLastError()) return -error;
      cudaMemcpy(matrix, copy, sizeof matrix, cudaMemcpyDeviceToHost);
      return 100 * matrix[0] + 10 * matrix[1] + matrix[3] + 0.5f;
    }
    """
SPECTRUM = """
    #include <cufftXt.h>
    __device__ cufftComplex tripled(void* samples, size_t index, void*, void*) {
      return {3 * ((cufftComplex*)samples)[index].x, 0};
    }
    __device__ cufftCallbackLoadC callback = tripled;
    #define CHECK(call) if (int error = call) return -error
    // The first bin is the sum of the samples, as the callback gives them.
    extern "C" int spectrum_run(int) {
      cufftComplex samples[64], *copy;
      for (cufftComplex& sample : samples) sample = {1, 0};
      cufftHandle plan;
      void* address;
      CHECK(cudaMalloc(&copy, sizeof samples));
      CHECK(cudaMemcpy(copy, samples, sizeof samples, cudaMemcpyHostToDevice));
      CHECK(cudaMemcpyFromSymbol(&address, callback, sizeof address));
      CHECK(cufftPlan1d(&plan, 64, CUFFT_C2C, 1));
      CHECK(cufftXtSetCallback(plan, &address, CUFFT_CB_LD_COMPLEX, nullptr));
      CHECK(cufftExecC2C(plan, copy, copy, CUFFT_FORWARD));
      CHECK(cudaMemcpy(samples, copy, sizeof samples, cudaMemcpyDeviceToHost));
      return samples[0].x + 0.5f;
    }
    """


def wheel_file(t, name, package):
    t.need_linux()
    spec = importlib.util.find_spec("nvidia")
    folders = spec.submodule_search_locations if spec else []
    found = [path for folder in folders if (path := Path(folder) / name).exists()]
    if not found or cuda_version()[0] != 13 or settings().toolchain:
        raise Skip(f"needs CUDA 13 and the Python package {package}")
    return found[0]


def example_files(name):
    files = (ROOT / "examples" / name).glob("*.[ch]*")
    return {file.name: file.read_text() for file in files if file.suffix != ".cmake"}


def save_cusolverdx(t, root):
    """libmathdx holds cuSolverDx's fatbin, and makes the LTO IR of a 2x2 Cholesky factorisation."""
    library = wheel_file(t, "cu13/lib/libmathdx.so.0", "nvidia-libmathdx-cu13")
    for name in ("libnvrtc.so.13", "libnvrtc-builtins.so.{}.{}".format(*cuda_version())):
        ctypes.CDLL(str(t.need_toolkit_file(name)))
    mathdx = ctypes.CDLL(str(library))

    def call(name, *arguments):
        assert getattr(mathdx, f"cusolverdx{name}")(*arguments) == 0, f"{name} failed"

    solver = ctypes.c_longlong()
    call("CreateDescriptor", ctypes.byref(solver))
    # By the number of each operator: size, real, float, SM, block, threads, shared memory,
    # Cholesky, column-major, lower.
    values = [[2, 2], [0], [5], [900], [1], [32, 1, 1], [0], [2], [0], [1]]
    for operator, numbers in enumerate(values):
        array = (ctypes.c_longlong * len(numbers))(*numbers)
        if len(numbers) == 1:
            call("SetOperatorInt64", solver, operator, ctypes.c_longlong(numbers[0]))
        else:
            call("SetOperatorInt64s", solver, operator, ctypes.c_size_t(len(numbers)), array)
    call("SetOptionStr", solver, 0, b"cholesky")
    for folder in ("lib", "include", "external/cutlass/include"):
        (root / folder).mkdir(parents=True)
    for kind, name in (("UniversalFATBIN", "libcusolverdx.fatbin"), ("LTOIR", "cholesky.ltoir")):
        size = ctypes.c_size_t()
        call(f"Get{kind}Size", solver, ctypes.byref(size))
        content = ctypes.create_string_buffer(size.value)
        call(f"Get{kind}", solver, size, content)
        (root / "lib" / name).write_bytes(content.raw)


@gpu
def test_nvshmem(t):
    """On a GPU newer than sm_80, the driver links this PTX with NVSHMEM's machine code."""
    root = wheel_file(t, "nvshmem/lib/libnvshmem_device.a", "nvidia-nvshmem-cu13").parents[1]
    project = t.project(NVSHMEM, example_files("nvshmem"))
    project.configure(f"-DNVSHMEM_ROOT={root}", "-DCMAKE_CUDA_ARCHITECTURES=80", record=False)
    project.build()
    # Without this, a machine with no InfiniBand may print a warning.
    env = {"NVSHMEM_REMOTE_TRANSPORT": "none"}
    right = "PE 0 of 1 received 1000, which is right"
    t.expect(project.file("pass_ranks"), right, simulate=False, env=env)


@gpu
def test_mathdx(t):
    root = t.folder / "mathdx"
    save_cusolverdx(t, root)
    generated = f"""
        cudardc_import(cholesky FILES "{root}/lib/cholesky.ltoir")
        target_link_libraries(solver PRIVATE cholesky)
        """
    project = t.project(MATHDX + generated, {"solver.cu": SOLVER}, host("solver"))
    project.configure(f"-DMATHDX_ROOT={root}", record=False)
    project.build()
    assert set(fatbins.linked_code(project.file("factorise"))) == {"sm_90"}
    t.expect(project.file("factorise"), "234", simulate=False, only_on=90)


@gpu
def test_cufft_lto_callback(t):
    t.need_linux()
    t.need_cuda("12.8")
    t.need_toolkit_file("libcufft.so")
    cmake = f"include(CudaRdc)\n{LTO_CALLBACK}"
    project = t.project(cmake, example_files("cufft_callback"), languages="CXX")
    project.configure(record=False, cuda=False)
    project.build()
    t.expect(project.file("windowed_fft"), "0 of 256 bins differ from the CPU's", simulate=False)


@gpu
def test_cufft_legacy_callback(t):
    t.need_linux()
    t.need_toolkit_file("libcufft_static.a")
    project = t.project(LEGACY_CALLBACK, {"spectrum.cu": SPECTRUM}, host("spectrum"))
    project.configure(record=False)
    project.build()
    t.expect(project.file("analyse"), "192", simulate=False)
