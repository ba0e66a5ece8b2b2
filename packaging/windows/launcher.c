/* Built twice: Refscreen.exe, with no console, and refscreen.com, which a shell finds first.
   Both run Python in their own process, from the folder that they stand in. */
#include <stdlib.h>
#include <windows.h>

typedef int (*PyMain)(int, wchar_t **);

int wmain(int count, wchar_t **given) {
    DWORD places = LOAD_LIBRARY_SEARCH_APPLICATION_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32;
    HMODULE python = LoadLibraryExW(L"python312.dll", NULL, places);
    PyMain run = python ? (PyMain)(void *)GetProcAddress(python, "Py_Main") : NULL;
    if (!run) {
        MessageBoxW(NULL, L"Some of its files are missing. Install it again.",
                    L"Refscreen could not start", MB_ICONERROR);
        return 1;
    }
    wchar_t **words = calloc(count + 5, sizeof *words);
    int at = 0;
    words[at++] = given[0];
    words[at++] = L"-IB";
    words[at++] = L"-Xutf8";
    /* The program starts its forecast worker with "-m". */
    if (count < 2 || wcscmp(given[1], L"-m")) {
        words[at++] = L"-m";
        words[at++] = MODULE;
    }
    for (int each = 1; each < count; each++) words[at++] = given[each];
    return run(at, words);
}
