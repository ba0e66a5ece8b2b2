/* Runs Python in this process, so that the Dock's name and icon and Finder's files are the bundle's.
   It declares what it needs itself, and so builds without Apple's SDK. */
int _NSGetExecutablePath(char *path, unsigned *room);
char *realpath(const char *path, char *resolved);
char *strrchr(const char *text, int letter);
char *strcpy(char *to, const char *from);
int strcmp(const char *one, const char *other);
int strncmp(const char *one, const char *other, unsigned long most);
int setenv(const char *name, const char *value, int replace);
void *calloc(unsigned long count, unsigned long size);
int Py_BytesMain(int count, char **words);

static char launcher[4096], python[4096 + 32];

int main(int count, char **given) {
    unsigned room = sizeof launcher;
    if (_NSGetExecutablePath(launcher, &room) || !realpath(launcher, python)) return 1;
    *strrchr(python, '/') = 0;
    strcpy(strrchr(python, '/'), "/Resources/python");
    setenv("PYTHONHOME", python, 1);
    setenv("PYTHONPATH", "", 1);
    /* Finder may add a process serial number, as on the first start after "Open Anyway". */
    if (count > 1 && !strncmp(given[1], "-psn_", 5)) {
        given++;
        count--;
    }
    char **words = calloc(count + 5, sizeof *words);
    int at = 0;
    words[at++] = launcher;
    words[at++] = "-sPB"; /* New bytecode would break the bundle's seal. */
    words[at++] = "-Xutf8";
    /* The program starts its forecast worker with "-m". Only Finder gives no words at all. */
    if (count < 2 || strcmp(given[1], "-m")) {
        words[at++] = "-m";
        words[at++] = count < 2 ? "refscreen.launch" : "refscreen";
    }
    for (int each = 1; each < count; each++) words[at++] = given[each];
    return Py_BytesMain(at, words);
}
