"""Grids, from wherever they come."""

from __future__ import annotations

import operator
import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

from . import _native
from ._arrays import array_bytes, is_array, list_bytes
from ._cells import Cell, Shape, positive
from ._errors import Error, warn
from ._layers import ThinWallsLike, with_thin_walls
from ._rules import Params, Rules, RulesLike, display_name

if TYPE_CHECKING:
    from numpy.typing import NDArray


class _Image(Protocol):
    """As Pillow has them."""

    def getbands(self) -> tuple[str, ...]: ...


_Row: TypeAlias = "str | Sequence[str | float] | NDArray[Any]"
GridLike: TypeAlias = "str | os.PathLike[str] | Sequence[_Row] | Sequence[Sequence[_Row]] | NDArray[Any] | _Image"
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
    with_margin: _native.Map | None = None
    is_stack: bool = False
    par: tuple[float, float] | None = None

    def shape(self) -> Shape:
        rows, cols = self.map.shape()
        floors = self.map.floors()
        return (floors, rows // floors, cols) if self.is_stack else (rows, cols)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack_level, tuple(_pack(part) if isinstance(part, _native.Map) else part for part in self)


def _pack(map: _native.Map) -> tuple[Any, ...]:
    return *map.pack(), map.floors(), map.thin_walls()


def _unpack(
    rows: int, cols: int, symbols: list[str], indices: bytes, floors: int = 1, thin_walls: bytes | None = None
) -> _native.Map:
    return _native.Map.unpack(rows, cols, symbols, indices).with_layers(floors, thin_walls)


def _unpack_level(*parts: Any) -> Level:
    level = Level(*parts)
    if level.file:
        _native.protect_file(level.file)
    packed: Any = level.with_margin
    return level._replace(map=_unpack(*parts[0]), with_margin=packed and _unpack(*packed))


class Reader:
    """Reads any number of grids under one set of options."""

    def __init__(
        self,
        rules: RulesLike | None,
        params: Params | None,
        legend: LegendLike | None,
        format: str | None,
        level: str | int | None,
        cell_size: int | None,
        threshold: int | None,
        shades: bool,
        thin_walls: ThinWallsLike | None,
    ) -> None:
        self._thin_walls = None if thin_walls is None else list(thin_walls)
        self._rules = None if rules is None else Rules(rules, params)
        self._defaults: dict[str, Rules] = {}
        self._params = params
        name = level if level is None or isinstance(level, str) else str(operator.index(level))
        if threshold is not None and not 0 <= operator.index(threshold) <= 255:
            raise Error(f"threshold must be a grey from 0 to 255, not {threshold}")
        pixels = positive(cell_size, "cell_size")
        self._core = _native.Reader(_legend(legend), format, name, pixels, threshold, bool(shades))

    def read(self, grid: GridLike) -> tuple[Level, Rules]:
        path = None
        if isinstance(grid, os.PathLike):
            path = os.fsdecode(grid)
            content = _native.read_file(path, _MAP_FILE_BYTES)
        elif isinstance(grid, str):
            content = grid.encode()
        elif is_array(grid):
            content = array_bytes(grid)
        elif isinstance(grid, Sequence) and not isinstance(grid, (bytes, bytearray)):
            content = list_bytes(grid)
        else:
            raise TypeError(f"a grid is a string, a list of rows, an array or a Path, not {type(grid).__name__}")
        default = self._core.default_rules(content, path)
        rules = self._rules_or(default)
        try:
            parts, warnings, fitted = self._core.read(content, path, rules._core)
        except Error as error:
            if isinstance(grid, str) and "\n" not in grid and os.path.isfile(grid):
                raise Error(f"{error}\n  = help: a string is the grid itself; pass Path({grid!r}) for a file") from None
            raise
        for warning in warnings:
            warn(warning)
        level = Level._make(parts)
        # An array with three dimensions keeps them, though it has one floor.
        level = self._walled(level._replace(is_stack=True) if default == "floors" else level)
        return level, rules if fitted is None else rules._with_core(fitted)

    def _walled(self, level: Level) -> Level:
        if self._thin_walls is None:
            return level
        map = with_thin_walls(level.map, level.shape(), self._thin_walls)
        return level._replace(
            map=map, with_margin=level.with_margin and level.with_margin.with_layers(1, map.thin_walls())
        )

    def _rules_or(self, default: str) -> Rules:
        if self._rules is None and default not in self._defaults:
            self._defaults[default] = Rules(default, self._params)
        return self._rules or self._defaults[default]


def _legend(legend: LegendLike | None) -> tuple[bytes, str] | list[tuple[str, str | int]]:
    if legend is None:
        return []
    if not isinstance(legend, Mapping):
        return _native.read_file(os.fsdecode(legend), _LEGEND_FILE_BYTES), display_name(legend)
    for name, symbol in legend.items():
        if not (len(symbol) == 1 if isinstance(symbol, str) else abs(operator.index(symbol)) < 2**63):
            raise Error(f"the legend gives {name!r} the symbol {symbol!r}; it must be one character or a whole number")
    return [(str(name), symbol) for name, symbol in legend.items()]
