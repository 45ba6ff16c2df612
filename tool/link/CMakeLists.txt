add_library(
  cudardc_link
  STATIC
  architectures.cpp
  command.cpp
  device_link.cpp
  host_command.cpp
  host_link.cpp
  inputs.cpp
  modules.cpp
  ptx_route.cpp
  response_files.cpp
  toolkit.cpp
  verify.cpp
)
target_link_libraries(cudardc_link PUBLIC cudardc_core)
target_link_libraries(cudardc PRIVATE cudardc_link)

# The stand-ins for CXX and CC are one script, which goes by its name.
if(NOT WIN32)
  foreach(name IN ITEMS cudardc-c++ cudardc-cc)
    configure_file(stand_in.sh "${PROJECT_BINARY_DIR}/bin/${name}" COPYONLY)
  endforeach()
endif()
