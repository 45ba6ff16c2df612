#[=======================================================================[.rst:
CudaRdcAuto
-----------

Loads CudaRdc, and marks every target that asks for relocatable device code by
``CUDA_SEPARABLE_COMPILATION`` or by a flag::

  include(CudaRdcAuto)

It also works with no edit to the project::

  cmake -B build -DCMAKE_PROJECT_INCLUDE=<folder>/CudaRdcAuto.cmake
#]=======================================================================]

include("${CMAKE_CURRENT_LIST_DIR}/CudaRdc.cmake")
# A property, since the copy of CudaRdc that plans may be a newer one.
set_property(GLOBAL PROPERTY CUDARDC_AUTO TRUE)
