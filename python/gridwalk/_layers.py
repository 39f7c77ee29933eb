"""Thin walls, between a list of (cell, side) and the byte for each cell that the compiled part takes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from . import _native
from ._cells import Cell, CellLike, Shape, cell
from ._errors import Error

ThinWallsLike: TypeAlias = Iterable[tuple[CellLike, str]]

# In the order of their bits.
SIDES = "up", "down", "left", "right"


def with_thin_walls(map: _native.Map, shape: Shape, walls: Iterable[Any]) -> _native.Map:
    rows, cols = map.shape()
    packed = bytearray(rows * cols)
    for wall in walls:
        if not isinstance(wall, (tuple, list)) or len(wall) != 2 or not isinstance(wall[1], str):
            raise Error(f"a thin wall is (cell, side), such as ((0, 0), 'right'), not {wall!r}")
        if wall[1] not in SIDES:
            raise Error(f"a thin wall's side is up, down, left or right, not {wall[1]!r}")
        row, col = cell(wall[0], "thin wall's cell", shape)
        if row >= rows or col >= cols:
            raise Error(f"the thin wall's cell ({row}, {col}) is off the map of {rows} by {cols}")
        packed[row * cols + col] |= 1 << SIDES.index(wall[1])
    return map.with_layers(map.floors(), bytes(packed))


def thin_walls_of(map: _native.Map) -> list[tuple[Cell, str]]:
    """A wall between two cells is given once, with the first of them."""
    rows, cols = map.shape()
    height = rows // map.floors()
    walls = []
    for index, packed in enumerate(map.thin_walls() or b""):
        row, col = divmod(index, cols)
        is_own = row % height == 0, True, col == 0, True
        walls += [((row, col), side) for bit, side in enumerate(SIDES) if packed >> bit & 1 and is_own[bit]]
    return walls
