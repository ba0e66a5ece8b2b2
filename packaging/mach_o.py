"""Checks a macOS bundle without a Mac: architecture, libraries, signatures and seal."""

import hashlib
import plistlib
import struct
from collections.abc import Iterator
from pathlib import Path

FAT = b"\xca\xfe\xba\xbe"
THIN = b"\xcf\xfa\xed\xfe"
_CPUS = {"arm64": 0x0100000C, "x86_64": 0x01000007}
_LOADS = (0xC, 0x8000001F)
_RPATH = 0x8000001C
_SIGNATURE = 0x1D
_INFO_SLOT = 1
_SEAL_SLOT = 3


def magic(path: Path) -> bytes:
    if path.is_symlink() or not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(4)


def _commands(data: bytes, *kinds: int) -> Iterator[bytes]:
    at = 32
    for _ in range(struct.unpack_from("<I", data, 16)[0]):
        kind, size = struct.unpack_from("<II", data, at)
        if kind in kinds:
            yield data[at : at + size]
        at += size


def _names(data: bytes, *kinds: int) -> list[str]:
    texts = (each[struct.unpack_from("<I", each, 8)[0] :] for each in _commands(data, *kinds))
    return [each.partition(b"\0")[0].decode() for each in texts]


def _directories(data: bytes) -> Iterator[bytes]:
    """The signature's code directories, each from its own start."""
    for command in _commands(data, _SIGNATURE):
        blob = data[struct.unpack_from("<I", command, 8)[0] :]
        for entry in range(struct.unpack_from(">I", blob, 8)[0]):
            slot, offset = struct.unpack_from(">II", blob, 12 + 8 * entry)
            if slot == 0 or 0x1000 <= slot < 0x1005:
                yield blob[offset:]


def _holds(directory: bytes, slot: int, content: bytes) -> bool:
    """Pages have the slots from 0 up, and the bundle's files those below."""
    (start,) = struct.unpack_from(">I", directory, 16)
    size = directory[36]
    kind = directory[37]
    digest = hashlib.new("sha1" if kind == 1 else "sha256", content).digest()[:size]
    return directory[start + slot * size :][:size] == digest


def _is_intact(data: bytes, directory: bytes) -> bool:
    (pages, end) = struct.unpack_from(">II", directory, 28)
    page = 1 << directory[39]
    return all(
        _holds(directory, at, data[at * page : min(end, (at + 1) * page)]) for at in range(pages)
    )


def _missing(path: Path, data: bytes, contents: Path) -> Iterator[str]:
    def placed(name: str) -> str:
        name = name.replace("@executable_path", str(contents / "MacOS"))
        return name.replace("@loader_path", str(path.parent))

    searched = [placed(each) for each in _names(data, _RPATH)] or [""]
    for name in _names(data, *_LOADS):
        places = (Path(placed(name).replace("@rpath", each)).resolve() for each in searched)
        inside = any(each.is_file() and each.is_relative_to(contents.resolve()) for each in places)
        if not inside and not name.startswith(("/usr/lib/", "/System/Library/")):
            yield name


def _seal_problems(contents: Path) -> Iterator[str]:
    info = contents / "Info.plist"
    seal = contents / "_CodeSignature/CodeResources"
    launcher = contents / "MacOS" / plistlib.loads(info.read_bytes())["CFBundleExecutable"]
    sealed = plistlib.loads(seal.read_bytes())["files2"]
    for path in set(contents.rglob("*")) - {info, seal, launcher}:
        entry = sealed.pop(path.relative_to(contents).as_posix(), {})
        if path.is_symlink():
            right = entry.get("symlink") == str(path.readlink())
        else:
            right = (
                path.is_dir() or entry.get("hash2") == hashlib.sha256(path.read_bytes()).digest()
            )
        if not right:
            yield f"{path.name} is not as it was sealed"
    yield from (f"{name} is sealed but missing" for name in sealed)
    directory = next(_directories(launcher.read_bytes()))
    for slot, path in ((_INFO_SLOT, info), (_SEAL_SLOT, seal)):
        if not _holds(directory, -slot, path.read_bytes()):
            yield f"the launcher's signature does not cover {path.name}"


def problems(contents: Path, architecture: str) -> Iterator[str]:
    for path in (each for each in contents.rglob("*") if magic(each) in (FAT, THIN)):
        data = path.read_bytes()
        if data[:8] != THIN + struct.pack("<I", _CPUS[architecture]):
            yield f"{path.name} is not for {architecture} alone"
            continue
        directories = list(_directories(data))
        if not all(_is_intact(data, each) for each in directories):
            yield f"{path.name} has a broken signature"
        if not directories and architecture == "arm64":
            yield f"{path.name} is not signed"
        yield from (f"{path.name} needs {name}" for name in _missing(path, data, contents))
    yield from _seal_problems(contents)
