/* Runs the game on the Python in the runtime folder, inside this process.
 *
 * The window then belongs to this program, so the taskbar shows its name and icon and can pin it.
 */

#define _WIN32_WINNT 0x0A00
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#include "build.h"

#define LONGEST_PATH 32768

typedef int (*PythonMain)(int, wchar_t **);

static PythonMain load_python(void) {
    static wchar_t path[LONGEST_PATH + 64];
    if (!GetModuleFileNameW(NULL, path, LONGEST_PATH)) return NULL;
    wcscpy(wcsrchr(path, L'\\'), L"\\runtime");
    /* Python's modules find the libraries that they share through this. */
    AddDllDirectory(path);
    wcscat(path, L"\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return python ? (PythonMain)(void *)GetProcAddress(python, "Py_Main") : NULL;
}

static int give_up(void) {
    const char *message = "Part of Switch Solitaire is missing or damaged. Install it again.";
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxA(NULL, message, "Switch Solitaire", MB_ICONERROR | MB_SETFOREGROUND);
    else
        fprintf(stderr, "%s\n", message);
    return 1;
}

int wmain(int count, wchar_t **words) {
    PythonMain python = load_python();
    wchar_t **all = calloc(count + 4, sizeof *all);
    if (!python || !all) return give_up();
    /* The game starts its own child processes with Python's arguments, and -P comes first. */
    if (count > 1 && wcscmp(words[1], L"-P") == 0) return python(count, words);
    all[0] = words[0];
    all[1] = L"-P";
    all[2] = L"-m";
    all[3] = L"games";
    memcpy(all + 4, words + 1, (count - 1) * sizeof *all);
    return python(count + 3, all);
}
