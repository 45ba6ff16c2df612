// The cmd.exe of Ninja's rules. Wine's runs the rest of `a && b` after a has failed, which would
// hide every error of a step before a link. All other work goes to Wine's.
//
// `cmd.exe /R <command>` runs a command whose ComSpec is this program.
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

static int run(wchar_t* line) {
  STARTUPINFOW start = {.cb = sizeof start};
  PROCESS_INFORMATION child;
  DWORD status = 1;
  if (CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
  }
  return (int)status;
}

static int run_in_wine(const wchar_t* options) {
  const wchar_t shell[] = L"C:\\windows\\system32\\cmd.exe ";
  wchar_t* line = calloc(lstrlenW(shell) + lstrlenW(options) + 1, sizeof *line);
  const int status = run(lstrcatW(lstrcatW(line, shell), options));
  free(line);
  return status;
}

static int run_step(wchar_t* step) {
  if (wcsncmp(step, L"cd ", 3) != 0) {
    return run(step);
  }
  step += wcsncmp(step, L"cd /D ", 6) == 0 ? 6 : 3;
  if (*step == L'"') {
    *wcsrchr(step++, L'"') = 0;
  }
  return !SetCurrentDirectoryW(step);
}

static int run_chain(wchar_t* step) {
  int is_quoted = 0;
  for (wchar_t* next = step; *next != 0; ++next) {
    is_quoted ^= *next == L'"';
    if (!is_quoted && wcsncmp(next, L" && ", 4) == 0) {
      *next = 0;
      const int status = run_step(step);
      return status != 0 ? status : run_chain(next + 4);
    }
  }
  return run_step(step);
}

int wmain(void) {
  wchar_t* options = wcsstr(GetCommandLineW(), L" /") + 1;
  if (wcsncmp(options, L"/R ", 3) == 0) {
    wchar_t self[MAX_PATH];
    GetModuleFileNameW(NULL, self, MAX_PATH);
    SetEnvironmentVariableW(L"ComSpec", self);
    return run(options + 3);
  }
  if (wcsncmp(options, L"/C \"", 4) != 0 || wcsstr(options, L" && ") == NULL) {
    return run_in_wine(options);
  }
  *wcsrchr(options, L'"') = 0;
  return run_chain(options + 4);
}
