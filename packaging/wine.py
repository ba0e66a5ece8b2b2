"""Installs and uses the Windows build under Wine."""

import json
import os
import platform
import shutil
import socket
import subprocess
import time
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import build_windows
from common import ROOT, VERSION, WORK, fresh, install_for, require, run

_TOOLS = WORK / "wine"
_ROOT = _TOOLS / "root"
_PREFIX = _TOOLS / "prefix"
SHOTS = WORK / "wine-shots"
_WINE = _ROOT / "usr/lib/wine"
_DRIVE = _PREFIX / "drive_c"
_PACKAGES = "wine64 fonts-wine libxrender1 libxi6 libxrandr2 libxcursor1 libxfixes3"
_CAMPAIGN = "C:\\mes soirées\\a b.refscreen"
_ENVIRONMENT = {
    "LANG": "C.UTF-8",
    "WINEPREFIX": str(_PREFIX),
    "WINESERVER": str(_WINE / "wineserver"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
}


def _download(architecture: str, *words: str) -> list[Path]:
    """From Debian 13, through this machine's own mirror, installing nothing."""
    state = fresh(_TOOLS / f"apt-{architecture}")
    for each in ("lists/partial", "archives/partial", "none"):
        (state / each).mkdir(parents=True)
    mirror = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[0]
    keys = "/usr/share/keyrings/debian-archive-keyring.gpg"
    (state / "sources.list").write_text(f"deb [signed-by={keys}] {mirror} trixie main\n")
    (state / "status").touch()
    settings = {
        "Dir::Etc::sourcelist": state / "sources.list",
        "Dir::Etc::sourceparts": state / "none",
        "Dir::State": state,
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
        "APT::Architecture": architecture,
        "APT::Architectures": architecture,
        "APT::Sandbox::User": "root",
    }
    apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items())]
    run(*apt, "update")
    run(*apt, *words, cwd=state / "archives")
    return sorted(state.glob("archives/*.deb"))


def _unpack() -> None:
    """Wine is only unpacked, and qemu runs it with that folder as its root."""
    (qemu,) = _download(run("dpkg", "--print-architecture").strip(), "download", "qemu-user")
    run("dpkg-deb", "-x", qemu, _TOOLS / "qemu")
    for package in _download(
        "amd64", "install", "-yd", "--no-install-recommends", *_PACKAGES.split()
    ):
        run("dpkg-deb", "-x", package, _ROOT)
    (_ROOT / "lib").symlink_to("usr/lib")
    (_ROOT / "lib64").mkdir()
    (_ROOT / "lib64/ld-linux-x86-64.so.2").symlink_to(
        "../usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2"
    )
    (_ROOT / "etc/ld.so.cache").write_bytes(b"")
    # Debian's package marks this library as Wine's own when it is installed.
    zlib = bytearray((_ROOT / "usr/x86_64-w64-mingw32/lib/zlib1.dll").read_bytes())
    zlib[64:96] = b"Wine builtin DLL".ljust(32, b"\0")
    (_ROOT / "usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll").write_bytes(zlib)
    emulated = f"'{_TOOLS}/qemu/usr/bin/qemu-x86_64' -L '{_ROOT}'"
    # Wine starts itself again through these names.
    for name, inner in (
        ("wine-preloader", ""),
        ("wine64-preloader", ""),
        ("wineserver", f"'{_WINE}/wineserver64'"),
    ):
        (_WINE / name).unlink(missing_ok=True)
        (_WINE / name).write_text(f'#!/bin/sh\nexec {emulated} {inner} "$@"\n')
        (_WINE / name).chmod(0o755)


def _start(*words: object, said: Path | None = None) -> subprocess.Popen[bytes]:
    """Output goes to a file: Wine's services would hold a pipe open."""
    environment = {
        key: each for key, each in os.environ.items() if key not in ("TMPDIR", "REFSCREEN_HOME")
    }
    with (said or _TOOLS / "said.txt").open("wb") as out:
        return subprocess.Popen(
            [_WINE / "wine-preloader", _WINE / "wine64", *map(str, words)],
            env=environment | _ENVIRONMENT,
            cwd=_DRIVE if _DRIVE.exists() else _TOOLS,
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=out,
        )


def _wine(*words: object, seconds: int = 600) -> str:
    status = _start(*words).wait(seconds)
    said = (_TOOLS / "said.txt").read_text("utf-8", "replace")
    require([f"{words} ended with {status}:\n{said[-2000:]}"] * bool(status))
    return said


def _expect(what: str, holds: Callable[[], object], seconds: int = 0) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        require([f"Not so under Wine: {what}"] * (time.monotonic() > deadline))
        time.sleep(1)
    print(f"Under Wine: {what}", flush=True)


def _prepare() -> None:
    if not (_WINE / "wine64-preloader").exists():
        fresh(_TOOLS)
        _unpack()
    fresh(_PREFIX)
    _wine("wineboot", "-i")
    run("env", f"WINEPREFIX={_PREFIX}", _WINE / "wineserver", "-w")
    # Wine's own lacks a function that numpy calls.
    library = _DRIVE / "windows/system32/ucrtbase.dll"
    library.unlink()
    shutil.copy(build_windows.packages()["ucrt"] / "ucrtbase.dll", library)


def _overlay_answers(port: int) -> bool:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with suppress(OSError), opener.open(f"http://127.0.0.1:{port}/party", timeout=5) as page:
        return b"Party bars" in page.read()
    return False


def _use(program: Path) -> None:
    command = program / "refscreen.com"
    campaign = _CAMPAIGN
    (_DRIVE / "mes soirées").mkdir()
    _wine(command, "new", campaign)
    said = _wine(
        command,
        "do",
        campaign,
        "add survivor Zoë hp=2",
        "add Runner",
        "odds attack Runner Zoë bite",
    )
    _expect("exact odds", lambda: "Infected 41.7%" in said)
    _expect(
        "a campaign with spaces and accents reopens",
        lambda: "Zoë" in _wine(command, "show", campaign),
    )
    (_DRIVE / "loot.csv").write_bytes("d4;Find\r\n1-3;Café\r\n4;Rope\r\n".encode("cp1252"))
    rows = json.loads(_wine(command, "tables", "C:\\loot.csv", "--json"))[0]["rows"]
    _expect("a table imports", lambda: rows[0]["text"] == "Café")
    _wine(command, "--demo", "--screenshot", "C:\\shots")
    shutil.copytree(_DRIVE / "shots", SHOTS, dirs_exist_ok=True)
    _expect(f"both windows draw, into {SHOTS}", lambda: len(list(SHOTS.glob("*.png"))) == 2)
    probe = ROOT / "packaging/windows/forecast_probe.py"
    shutil.copy(probe, program / "Lib/site-packages")
    _wine(program / "Refscreen.exe", "-m", probe.stem, _CAMPAIGN, "C:\\forecast.txt")
    forecast = (_DRIVE / "forecast.txt").read_text("utf-8")
    _expect("a fight forecast comes back from its process", lambda: "fights=" in forecast)


def _use_from_a_shell(program: Path) -> None:
    command = program / "refscreen.com"
    version = _wine(command, "--version").strip()
    _expect("it gives its version", lambda: version == f"refscreen {VERSION}")
    # PowerShell 5.1 reads a program's output in the console's code page, and writes UTF-16.
    printed = _wine(command, "export", _CAMPAIGN).encode().decode("cp437")
    (_DRIVE / "printed.yaml").write_text(printed, "utf-16")
    _wine(command, "new", "C:\\copy.refscreen", "--from", "C:\\printed.yaml")
    _wine(command, "export", "C:\\copy.refscreen", "--output", "C:\\written.yaml")
    written = (_DRIVE / "written.yaml").read_text("utf-8")
    _expect("accents survive a redirected export, and --output", lambda: "Zoë" in written)
    _start_without_console(program, "do", _CAMPAIGN, "add Hulk", "add Spitter")
    state = _wine(command, "show", _CAMPAIGN)
    _expect("with no console it does every command", lambda: "Spitter" in state)


def _start_without_console(program: Path, *words: str) -> None:
    """Runs Refscreen.exe to its end as Explorer or a Stream Deck would: with no output streams."""
    _wine("start", "/wait", "/unix", program / "Refscreen.exe", *words, seconds=180)


def _use_a_share(program: Path) -> None:
    """Wine finds a network path in a folder of its prefix."""
    share = fresh(_PREFIX / "dosdevices/unc/server/share")
    command = program / "refscreen.com"
    campaign = "\\\\server\\share\\night.refscreen"
    _wine(command, "new", campaign)
    _wine(command, "do", campaign, "add Hulk")
    state = _wine(command, "show", campaign)
    is_there = (share / "night.refscreen").exists()
    _expect("a campaign on a network path plays", lambda: is_there and "Hulk" in state)


def _shown(title: str) -> bool:
    return title in run("env", "LC_ALL=C.UTF-8", "xwininfo", "-root", "-tree")


def _knock(program: Path) -> None:
    """Reaches the running window, which has the campaign open, through its named pipe."""
    command = program / "refscreen.com"
    # Only a window can make this succeed, since there is no such file. Emulated, one that has
    # just opened is too busy to answer at first.
    hold = (command, "do", "C:\\none.refscreen", "hold")
    _expect("a hold reaches the window whatever is named", lambda: _start(*hold).wait() == 0, 180)
    _start_without_console(program, "do", "--last", "blank")
    # The window's answer tells its own state.
    answer = _wine(command, "do", "C:\\copy.refscreen", "live")
    _expect("--last blank reaches it, and stays", lambda: "screen stays blank" in answer)
    _start_without_console(program, "C:\\copy.refscreen")
    _expect("a second start hands over", lambda: _shown("copy") and not _shown("a b"), 120)


def _double_click(program: Path, data: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (data / "settings.ini").write_text(f"[overlay]\non=yes\nport={port}\n")
    # Windows merges the user's associations with the machine's. Wine reads only the machine's.
    for key in (".refscreen", "Refscreen.Campaign"):
        places = (f"{hive}\\Software\\Classes\\{key}" for hive in ("HKCU", "HKLM"))
        _wine("reg", "copy", *places, "/s", "/f")
    (data / "recent.txt").unlink(missing_ok=True)
    _wine("start", _CAMPAIGN)
    _expect("a campaign opens by its association", lambda: _shown("a b"), 180)
    _expect("the overlay answers", lambda: _overlay_answers(port), 60)
    _knock(program)
    _wine("taskkill", "/f", "/im", "Refscreen.exe")
    _expect("it can be killed", lambda: not _shown("copy"), 60)
    _wine("start", _CAMPAIGN)
    _expect("and that does not block the next start", lambda: _shown("a b"), 180)
    _wine("taskkill", "/f", "/im", "Refscreen.exe")
    _expect("nothing went into the error log", lambda: not (data / "errors.log").exists())


def _fail_to_start(program: Path, data: Path) -> None:
    library = program / "Lib/site-packages/PySide6/Qt6Widgets.dll"
    aside = library.rename(library.with_suffix(".aside"))
    window = _start(program / "Refscreen.exe", said=_TOOLS / "window.txt")
    _expect("without Qt it shows a dialog", lambda: _shown("Refscreen could not go on"), 120)
    _expect("and logs why", lambda: "QtWidgets" in (data / "errors.log").read_text("utf-8"))
    _wine("taskkill", "/f", "/im", "Refscreen.exe")
    window.wait(60)
    aside.rename(library)


def _run_tests(program: Path) -> None:
    """Those that need no window, with the program's own Python."""
    tools = _DRIVE / "test-tools"
    copy = fresh(_DRIVE / "project")
    install_for("x86_64-pc-windows-msvc", tools, "pytest", "hypothesis")
    shutil.copytree(tools, program / "Lib/site-packages", dirs_exist_ok=True)
    for each in ("tests", "docs"):
        shutil.copytree(ROOT / each, copy / each)
    shutil.copy(ROOT / "pyproject.toml", copy)
    options = ("-q", "--tb=short", "--ignore", "C:\\project\\tests\\ui", "C:\\project\\tests")
    said = _wine(program / "refscreen.com", "-m", "pytest", *options, seconds=2 * 3600)
    print(f"Under Wine: {said.strip().splitlines()[-1]}", flush=True)


def prove() -> None:
    print(f"Setting up Wine on {platform.machine()}...", flush=True)
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            os.environ["DISPLAY"] = f":{screen.stdout.readline().strip() if screen.stdout else 0}"
            _prepare()
            shutil.copy(build_windows.INSTALLER, _DRIVE / "setup.exe")
            _wine("C:\\setup.exe", "/S")
            (home,) = _DRIVE.glob("users/*/AppData/Local/Programs/Refscreen")
            data = home.parent.parent / "refscreen"
            stale = home / "program/stale.txt"
            _expect(
                "it installs, with a Start menu entry", lambda: any(_DRIVE.rglob("Refscreen.lnk"))
            )
            _use(home / "program")
            _use_from_a_shell(home / "program")
            _use_a_share(home / "program")
            _double_click(home / "program", data)
            _fail_to_start(home / "program", data)
            _run_tests(home / "program")
            stale.touch()
            _wine("C:\\setup.exe", "/S")
            _expect("it installs over itself, leaving no old file", lambda: not stale.exists())
            _wine(home / "Uninstall.exe", "/S")
            _expect("it uninstalls", lambda: not home.exists(), 120)
            _expect("the data folder stays", (data / "recent.txt").exists)
        finally:
            subprocess.run([_WINE / "wineserver", "-k"], env=os.environ | _ENVIRONMENT, check=False)
            screen.terminate()
