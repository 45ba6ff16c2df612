// nvcc includes a header of this name just before it defines an object's module. Declaring the
// module here keeps it visible to the device links of dependents, whatever -fvisibility says.
#pragma GCC system_header
#include_next <fatbinary_section.h>

#ifdef __NV_MODULE_ID
#define CUDARDC_PASTE_MODULE(id) __fatbinwrap##id
#define CUDARDC_MODULE(id) CUDARDC_PASTE_MODULE(id)
extern "C" __attribute__((visibility("default"), section(FATBIN_CONTROL_SECTION_NAME)))
const __fatBinC_Wrapper_t CUDARDC_MODULE(__NV_MODULE_ID);
#endif
