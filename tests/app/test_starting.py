"""The scripts and launchers that stand before Python."""

import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they are imitated on Linux")

_APPLE = r"""
#include <stdio.h>
#include <string.h>
int _NSGetExecutablePath(char *path, unsigned *room) { return !strcpy(path, "/proc/self/exe"); }
int Py_BytesMain(int count, char **words) {
    for (int each = 3; each < count; each++) puts(words[each]);
    return 0;
}
"""


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_the_mac_launcher_drops_the_finders_serial_number(tmp_path, pytestconfig):
    launcher = tmp_path / "Refscreen"
    (tmp_path / "apple.c").write_text(_APPLE)
    source = pytestconfig.rootpath / "packaging/macos/launcher.c"
    subprocess.run(["cc", "-o", launcher, source, tmp_path / "apple.c"], check=True)

    def python_gets(*words):
        return subprocess.check_output([launcher, *words], text=True).split()

    assert python_gets("-psn_0_1234") == python_gets() == ["-m", "refscreen.launch"]
    assert python_gets("--version") == ["-m", "refscreen", "--version"]


def test_run_names_a_python_that_is_too_old(tmp_path, pytestconfig):
    script = shutil.copy(pytestconfig.rootpath / "run", tmp_path)
    for tool in ("bash", "dirname", "cmp"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    (tmp_path / "python3").write_text('#!/bin/sh\n[ "$1" = -V ] && echo Python 3.9.6\n')
    (tmp_path / "python3").chmod(0o755)
    done = subprocess.run([script], env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == (
        "Refscreen needs Python 3.11 or later as python3; this computer has Python 3.9.6.\n"
    )
