"""The kinds of furniture that the generator places and the painter draws."""

from typing import NamedTuple


class Size(NamedTuple):
    """In squares, of a piece with its back at the top."""

    width: float
    depth: float


FURNITURE = {
    "altar": Size(1.8, 0.8),
    "barrel": Size(0.6, 0.6),
    "barrier": Size(2.0, 0.4),
    "bath": Size(1.3, 0.7),
    "bed": Size(0.8, 1.4),
    "bench": Size(1.6, 0.4),
    "boat": Size(1.2, 3.0),
    "booth": Size(1.4, 1.1),
    "bunk": Size(1.4, 0.7),
    "bus": Size(1.7, 5.5),
    "bush": Size(0.9, 0.9),
    "cabinet": Size(0.8, 0.45),
    "cage": Size(1.2, 1.2),
    "car": Size(1.3, 2.8),
    "chair": Size(0.5, 0.5),
    "counter": Size(2.6, 0.6),
    "crate": Size(0.8, 0.8),
    "crop": Size(2.6, 0.6),
    "desk": Size(1.2, 0.9),
    "double-bed": Size(1.3, 1.5),
    "fire": Size(1.0, 1.0),
    "fridge": Size(0.7, 0.65),
    "grave": Size(0.7, 1.3),
    "locker": Size(1.2, 0.4),
    "machine": Size(1.5, 1.1),
    "pew": Size(2.4, 0.45),
    "piano": Size(1.2, 0.6),
    "plant": Size(0.5, 0.5),
    "pond": Size(3.4, 2.4),
    "pool": Size(4.0, 2.4),
    "pump": Size(0.8, 0.5),
    "round-table": Size(1.3, 1.3),
    "rubble": Size(1.1, 0.9),
    "seats": Size(2.0, 0.5),
    "shelf": Size(1.8, 0.5),
    "shower": Size(0.8, 0.8),
    "sink": Size(0.6, 0.45),
    "sofa": Size(1.6, 0.7),
    "stage": Size(4.0, 1.5),
    "stove": Size(0.8, 0.6),
    "table": Size(1.6, 1.1),
    "tank": Size(1.8, 1.8),
    "tent": Size(1.6, 1.9),
    "toilet": Size(0.5, 0.7),
    "tree": Size(1.7, 1.7),
    "truck": Size(1.6, 3.8),
    "well": Size(1.2, 1.2),
    "workbench": Size(1.8, 0.7),
}
"""A desk's size takes in its chair, and a table's its chairs. A vehicle's tail is its back."""
