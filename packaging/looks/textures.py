"""Makes the themes' backdrops and grain from seeded noise.

It needs numpy and pillow, and its results are committed.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_FOLDER = Path(__file__).parents[2] / "resources" / "looks"
_WIDTH = 1920
_HEIGHT = 1080
_TILE = 384
_Y, _X = np.mgrid[:_HEIGHT, :_WIDTH]
_FROM_MIDDLE = np.hypot(2 * _X / _WIDTH - 1, 2 * _Y / _HEIGHT - 1) / np.sqrt(2)
"""From 0 in the middle to 1 in the corners."""
_SPATTERS = ((1730, 50, 62), (1010, -10, 44), (60, 1010, 95), (1860, 840, 70), (760, 1075, 50))
"""The middle and the size of each."""
_Field = NDArray[np.float64]
_scatter = np.random.default_rng(7)


def _noise(
    smoothness: float, stretch: float = 1, shape: tuple[int, int] = (_HEIGHT, _WIDTH)
) -> _Field:
    """Clouds that tile, with a deviation of 1. `stretch` draws them out downwards."""
    down = np.fft.fftfreq(shape[0])[:, None] * stretch
    across = np.fft.fftfreq(shape[1])[None, :]
    falloff = (np.hypot(down, across) + 0.002) ** smoothness
    clouds = np.fft.ifft2(np.fft.fft2(_scatter.normal(size=shape)) / falloff).real
    return np.asarray((clouds - clouds.mean()) / clouds.std())


def _tinted(picture: _Field, colour: tuple[int, int, int], share: _Field) -> _Field:
    return np.asarray(picture + (np.array(colour) - picture) * np.clip(share, 0, 1)[..., None])


def _plain(colour: tuple[int, int, int]) -> _Field:
    return np.full((_HEIGHT, _WIDTH, 3), colour, dtype=np.float64)


def _dusk() -> _Field:
    return _tinted(_plain((27, 31, 24)), (9, 10, 9), _FROM_MIDDLE * 1.1)


def _blood() -> _Field:
    """How deep each pixel lies inside a spatter, a drop or a run, in pixels."""
    depth = np.full((_HEIGHT, _WIDTH), -99.0)
    ragged = _noise(1.5)
    for x, y, size in _SPATTERS:
        depth = np.maximum(depth, size * (1 + 0.4 * ragged) - np.hypot(_X - x, _Y - y))
        for across, down in _scatter.normal(0, size * 1.7, (60, 2)):
            drop = _scatter.exponential(2.6)
            depth = np.maximum(depth, drop + ragged - np.hypot(_X - x - across, _Y - y - down))
        for across in _scatter.uniform(-size, size, 5):
            length = _scatter.uniform(1.2, 5) * size
            along = np.clip((_Y - y) / length, 0, 1)
            away = np.hypot(_X - x - across + ragged, _Y - y - along * length)
            depth = np.maximum(depth, 6 - 4 * along + 3 * along**30 - away)
    return depth


def _grim() -> _Field:
    """A damp wall in bad light."""
    wall = _plain((44, 38, 32))
    wall = _tinted(wall, (26, 28, 19), 0.4 + 0.4 * _noise(1.5))
    wall = _tinted(wall, (12, 9, 7), 0.2 + 0.25 * _noise(1.1, stretch=14))
    wall = _tinted(wall, (14, 11, 9), (_noise(1.25) - 1.1) * 3)
    cracks = (1 - np.abs(_noise(1.9)) * 60) * np.clip(_noise(2), 0, 1)
    wall = _tinted(wall, (4, 3, 3), cracks * (np.abs(cracks) < 1))
    wall = _tinted(wall, (3, 2, 2), _FROM_MIDDLE**2 * 1.05)
    wall = _tinted(wall, (74, 8, 6), np.clip(_blood(), 0, 1) * (0.7 + 0.14 * _noise(1.1)))
    return wall * (1 + 0.09 * _noise(0.4))[..., None]


def _bulletin() -> _Field:
    """A television's tube, with a grid on it."""
    tube = _tinted(_plain((10, 36, 88)), (2, 7, 24), _FROM_MIDDLE**1.5 * 1.1)
    grid = (_X % 120 < 2) | (_Y % 120 < 2)
    tube = _tinted(tube, (40, 110, 190), grid * 0.14)
    return _tinted(tube, (0, 0, 8), (_Y % 6 < 2) * 0.3)


def _save_backdrop(name: str, picture: _Field) -> None:
    dithered = picture + _scatter.uniform(0, 1, picture.shape)
    Image.fromarray(np.clip(dithered, 0, 255).astype(np.uint8)).save(_FOLDER / name, quality=90)


def _save_grain(name: str, darkness: _Field) -> None:
    """Grain is black, so that it can only add to the contrast of the text on it."""
    pixels = np.zeros((*darkness.shape, 2), dtype=np.uint8)
    pixels[..., 1] = np.round(np.clip(darkness, 0, 1) * 15) * 17
    Image.fromarray(pixels).save(_FOLDER / name, optimize=True)


if __name__ == "__main__":
    _save_backdrop("dusk.jpg", _dusk())
    _save_backdrop("grim.jpg", _grim())
    _save_backdrop("bulletin.jpg", _bulletin())
    _save_grain("grim-grain.png", 0.2 + 0.17 * _noise(0.95, 2, (_TILE, _TILE)))
    _save_grain("bulletin-grain.png", (_Y[:96, :96] % 6 < 2) * 0.2)
