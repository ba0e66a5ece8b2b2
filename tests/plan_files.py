"""Small plans in other programs' formats."""

import json
from base64 import b64encode

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

KEY = """# Old Clinic
Looted once already.

1. Lobby
> Glass crunches underfoot.
Two Sluggish lie behind the desk.
Exits: 2, Lab (locked), outside
Loot: 2 Food, a torch (dead, cracked)

## 2 Ward
"Six beds, five of them made."

**3) Lab:** The fridge still hums.

Room 4 - Morgue
"""


def picture(width=60, height=40, kind="png"):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill("teal")
    stored = QBuffer()
    image.save(stored, kind)
    return bytes(stored.data().data())


def points(*flat):
    return [{"x": x, "y": y} for x, y in zip(flat[::2], flat[1::2], strict=True)]


def vtt(walls, portals=(), size=(12, 8), origin=(0, 0), image=b""):
    return {
        "resolution": {"map_size": points(*size)[0], "map_origin": points(*origin)[0]},
        "line_of_sight": [points(*each) for each in walls],
        "portals": [{"bounds": points(*each), "closed": True} for each in portals],
        "image": b64encode(image).decode(),
    }


def two_rooms(image=b""):
    """A door and a window between them, and a way in on the left."""
    walls = [(1, 3, 1, 1, 9, 1, 9, 6, 1, 6, 1, 4), (5, 1, 5, 2), (5, 3, 5, 4), (5, 4.75, 5, 6)]
    return vtt(walls, [(5, 2, 5, 3), (5, 4, 5, 4.75), (1, 3, 1, 4)], image=image)


def dungeon():
    """A hall, a bent corridor to a round room, and a vault behind a secret door."""
    rects = [(0, 0, 3, 3), (4, 1, 3, 1), (8, 1, 1, 1), (8, 3, 1, 2), (7, 6, 3, 3), (0, 4, 3, 2)]
    doors = [(-1, 1, 1, 0, 3), (3, 1, 1, 0, 1), (7, 1, 1, 0, 0), (8, 2, 0, 1, 0), (8, 5, 0, 1, 7)]
    doors.append((1, 3, 0, 1, 6))
    rects += [(x, y, 1, 1) for x, y, *_ in doors]
    return {
        "title": "The Cistern",
        "story": "It never drained.",
        "rects": [{"x": x, "y": y, "w": w, "h": h, "rotunda": y == 6} for x, y, w, h in rects],
        "doors": [{"x": x, "y": y, "dir": points(i, j)[0], "type": t} for x, y, i, j, t in doors],
        "notes": [{"text": "A key in the silt.", "ref": "1", "pos": {"x": 1.5, "y": 5}}],
    }


def dwelling():
    def edge(i, j, way, **more):
        return {"cell": {"i": i, "j": j}, "dir": way, **more}

    def room(name, *cells):
        return {"name": name, "cells": [{"i": i, "j": j} for i, j in cells]}

    ground = {
        "level": 0,
        "rooms": [room("Hall", (0, 0), (1, 0), (1, 1)), room("Kitchen", (0, 1))],
        "doors": [{"edge": edge(0, 0, "e"), "type": "REGULAR"}, {"edge": edge(1, 1, "n")}],
        "windows": [edge(0, 1, "n")],
        "stairs": [edge(1, 0, "s", up=False)],
    }
    cellar = {"level": -1, "rooms": [room(None, (1, 0))], "stairs": [edge(1, 0, "s", up=True)]}
    return {"floors": [ground, cellar], "exit": edge(1, 1, "s")}


def saved(folder, name, contents):
    """Writes bytes, text or JSON, and returns the path."""
    if not isinstance(contents, bytes):
        contents = (contents if isinstance(contents, str) else json.dumps(contents)).encode()
    path = folder / name
    path.write_bytes(contents)
    return path
