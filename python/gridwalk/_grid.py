"""Grids, from wherever they come."""

from __future__ import annotations

import json
import operator
import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from . import _native
from ._cells import Cell, positive
from ._errors import Error
from ._rules import Params, Rules, RulesLike, display_name

if TYPE_CHECKING:
    from numpy.typing import NDArray

GridLike: TypeAlias = "str | os.PathLike[str] | Sequence[str | Sequence[str | int] | NDArray[Any]] | NDArray[Any]"
LegendLike: TypeAlias = "Mapping[str, str | int] | Mapping[int, str | int] | os.PathLike[str]"

_MAP_FILE_BYTES = 2 << 30
_LEGEND_FILE_BYTES = 1 << 20


class Level(NamedTuple):
    """A map, and what its file says of its ends."""

    map: _native.Map
    file: str | None = None
    openings: Sequence[Cell] | None = None
    no_start: str | None = None
    no_goal: str | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack_level, (self.map.pack(), *self[1:])


def _unpack_level(packed: tuple[int, int, list[str | int], bytes], *rest: Any) -> Level:
    return Level(_native.Map.unpack(*packed), *rest)


class Reader:
    """Reads any number of grids under one set of options."""

    def __init__(
        self,
        rules: RulesLike | None,
        params: Params | None,
        legend: LegendLike | None,
        level: str | None,
        cell_size: int | None,
    ) -> None:
        self._rules = None if rules is None else Rules(rules, params)
        self._defaults: dict[str, Rules] = {}
        self._params = params
        options = _legend(legend), level, positive(cell_size, "cell_size")
        self._has_options = any(options)
        self._core = _native.Reader(*options)

    def read(self, grid: GridLike) -> tuple[Level, Rules]:
        path = None
        if isinstance(grid, os.PathLike):
            path = os.fsdecode(grid)
            content = _native.read_file(path, _MAP_FILE_BYTES)
        elif isinstance(grid, str):
            content = grid.encode()
        elif hasattr(grid, "__array__"):
            if self._has_options:
                raise Error("legend, level and cell_size are for Tiled, LDtk and PNG files, and this is an array")
            converted = _array(grid)
            if isinstance(converted, _native.Map):
                return Level(converted), self._rules_or("maze")
            content = _rows(converted)
        elif isinstance(grid, Sequence) and not isinstance(grid, (bytes, bytearray)):
            content = _rows(grid)
        else:
            raise TypeError(f"a grid is a string, a list of rows, an array or a Path, not {type(grid).__name__}")
        rules = self._rules_or(self._core.default_rules(content, path))
        try:
            return Level._make(self._core.read(content, path, rules._core)), rules
        except Error as error:
            if isinstance(grid, str) and "\n" not in grid and os.path.isfile(grid):
                raise Error(f"{error}\n  = help: a string is the grid itself; pass Path({grid!r}) for a file") from None
            raise

    def _rules_or(self, default: str) -> Rules:
        if self._rules is None and default not in self._defaults:
            self._defaults[default] = Rules(default, self._params)
        return self._rules or self._defaults[default]


def _array(grid: Any) -> _native.Map | list[list[Any]]:
    """Numbers become a map at once; anything else, a list of rows."""
    # numpy is imported late throughout, so that the command starts without it.
    import numpy as np

    array = np.asarray(grid)
    kind = array.dtype.kind
    if kind in "USO" and array.ndim in (1, 2):
        return list(array.tolist())
    if array.ndim != 2:
        raise Error(f"a grid has 2 dimensions, and this array has the shape {array.shape}")
    rows, cols = array.shape
    _native.Map.check_size(rows, cols)
    if kind == "f":
        odd = ~(np.abs(array) < np.float64(2**63)) | (array != np.floor(array))
        if odd.any():
            row, col = np.argwhere(odd)[0]
            raise Error(f"a grid holds whole numbers, and the cell ({row}, {col}) holds {array[row, col]}")
        array, kind = array.astype(np.int64), "i"
    elif kind == "b":
        # A true cell may be any byte but zero.
        array = array.view(np.uint8) != 0
    elif kind not in "iu":
        raise TypeError(f"a grid's array holds whole numbers, booleans or characters, not {array.dtype}")
    elif not array.dtype.isnative:
        array = array.astype(array.dtype.newbyteorder("="))
    return _native.Map.of_numbers(rows, cols, np.ascontiguousarray(array).tobytes(), kind == "i")


def _rows(rows: Sequence[Any]) -> bytes:
    """As JSON with a row on each line, for the reader that the command uses."""

    def plain(item: Any) -> Any:
        if hasattr(item, "tolist"):
            return item.tolist()
        if isinstance(item, bytes):
            return item.decode()
        if isinstance(item, Sequence):
            return list(item)
        raise TypeError(f"a grid's cells are characters or whole numbers, not {type(item).__name__}")

    if rows and not isinstance(rows[0], (Sequence, bytes)) and not getattr(rows[0], "ndim", 0):
        raise Error(f"a grid is a list of rows, and this list begins with {rows[0]!r}")
    encode = json.JSONEncoder(ensure_ascii=False, default=plain).encode
    return ("[" + ",\n ".join(map(encode, rows)) + "]").encode()


def _legend(legend: LegendLike | None) -> tuple[bytes, str] | list[tuple[str, str | int]]:
    if legend is None:
        return []
    if not isinstance(legend, Mapping):
        return _native.read_file(os.fsdecode(legend), _LEGEND_FILE_BYTES), display_name(legend)
    for name, symbol in legend.items():
        if not (len(symbol) == 1 if isinstance(symbol, str) else abs(operator.index(symbol)) < 2**63):
            raise Error(f"the legend gives {name!r} the symbol {symbol!r}; it must be one character or a whole number")
    return [(str(name), symbol) for name, symbol in legend.items()]
