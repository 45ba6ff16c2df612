add_library(cudardc_link STATIC process.cpp)
target_link_libraries(cudardc_link PUBLIC cudardc_core)
target_link_libraries(cudardc PRIVATE cudardc_link)
