// Stands for cl.exe, link.exe, MSBuild.exe and their like: hands its name, folder, environment and
// arguments to rig/tools.py on Linux. A Linux child cannot use a Windows pipe, so files carry them.
#include <stdlib.h>
#include <windows.h>

enum { kPathSize = 1024, kLeadingWords = 6 };

static char* utf8(const wchar_t* text) {
  int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
  char* result = malloc(size);
  WideCharToMultiByte(CP_UTF8, 0, text, -1, result, size, NULL, NULL);
  return result;
}

static void save_environment(const wchar_t* path) {
  const wchar_t* block = GetEnvironmentStringsW();
  const wchar_t* end = block;
  while (*end != 0) {
    end += lstrlenW(end) + 1;
  }
  HANDLE file = CreateFileW(path, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
  DWORD written = 0;
  WriteFile(file, block, (DWORD)((end - block) * sizeof *block), &written, NULL);
  CloseHandle(file);
}

static void relay(const wchar_t* path, DWORD stream) {
  static char buffer[1 << 16];
  HANDLE file =
      CreateFileW(path, GENERIC_READ, 0, NULL, OPEN_EXISTING, FILE_FLAG_DELETE_ON_CLOSE, NULL);
  DWORD size = 0;
  DWORD written = 0;
  while (ReadFile(file, buffer, sizeof buffer, &size, NULL) && size != 0) {
    WriteFile(GetStdHandle(stream), buffer, size, &written, NULL);
  }
  CloseHandle(file);
}

int wmain(int count, wchar_t** arguments) {
  // CreateProcess can start a Linux program too, but cannot wait for it.
  typedef int Spawn(char* const* arguments, int wait);
  Spawn* spawn = (Spawn*)(void*)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
  wchar_t self[kPathSize], folder[kPathSize], temporary[MAX_PATH], files[3][MAX_PATH];
  GetModuleFileNameW(NULL, self, kPathSize);
  GetLongPathNameW(self, self, kPathSize);
  GetCurrentDirectoryW(kPathSize, folder);
  GetTempPathW(MAX_PATH, temporary);

  char** line = calloc(count + kLeadingWords, sizeof *line);
  line[0] = getenv("RIG_TOOLS");
  line[1] = utf8(self);
  line[2] = utf8(folder);
  for (int index = 0; index < 3; ++index) {
    GetTempFileNameW(temporary, L"rig", 0, files[index]);
    line[3 + index] = utf8(files[index]);
  }
  for (int index = 1; index < count; ++index) {
    line[kLeadingWords + index - 1] = utf8(arguments[index]);
  }
  save_environment(files[0]);
  int status = spawn(line, TRUE);
  free(line);
  DeleteFileW(files[0]);
  relay(files[1], STD_OUTPUT_HANDLE);
  relay(files[2], STD_ERROR_HANDLE);
  return status;
}
