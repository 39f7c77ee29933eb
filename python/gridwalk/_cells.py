"""Cells and other small arguments, checked before they reach the compiled part."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterable, Iterator
from typing import Any, SupportsIndex, TypeAlias

from ._errors import Error

Cell: TypeAlias = tuple[int, int]
# Rows and columns, perhaps after the number of floors.
Shape: TypeAlias = tuple[int, ...]
CellLike: TypeAlias = Iterable[SupportsIndex]
CellsLike: TypeAlias = CellLike | Iterable[CellLike]


def pair(value: Any, role: str) -> Cell:
    try:
        row, col = value
        return operator.index(row), operator.index(col)
    except (TypeError, ValueError):
        raise Error(f"the {role} must be (row, column) in whole numbers, not {value!r}") from None


def cell(value: Any, role: str, shape: Shape) -> Cell:
    """Where there are floors, (floor, row, column) will also do."""
    if len(shape) == 3 and isinstance(value, Iterable) and len(value := tuple(value)) == 3:
        return _through_stack(value, role, shape)
    row, col = pair(value, role)
    if not (0 <= row <= sys.maxsize and 0 <= col <= sys.maxsize):
        raise Error(f"the {role} ({row}, {col}) is off the map; cells are counted from 0")
    return row, col


def _through_stack(value: tuple[Any, ...], role: str, shape: Shape) -> Cell:
    try:
        floor, row, col = place = tuple(map(operator.index, value))
    except TypeError:
        raise Error(f"the {role} must be (floor, row, column) in whole numbers, not {value!r}") from None
    if not all(0 <= at < side for at, side in zip(place, shape, strict=True)):
        raise Error(f"the {role} {place} is off the map, which has the shape {shape}; cells are counted from 0")
    return floor * shape[1] + row, col


def listed(value: Any) -> list[Any]:
    """One cell or several, as a list that can be read again. `None` gives none, which leaves it to the rules."""
    if value is None:
        return []
    items = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else None
    if items and all(isinstance(item, Iterable) for item in items):
        return [tuple(item) if isinstance(item, Iterator) else item for item in items]
    return [items or value]


def cells(value: Any, role: str, shape: Shape) -> list[Cell]:
    return [cell(item, role, shape) for item in listed(value)]


def positive(value: int | None, name: str) -> int | None:
    if value is not None and not 1 <= operator.index(value) <= sys.maxsize:
        raise Error(f"{name} must be a whole number from 1 up, not {value}")
    return value
