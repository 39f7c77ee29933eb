"""Grids, from wherever they come."""

from __future__ import annotations

import operator
import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

from . import _native
from ._arrays import array_bytes, is_array, list_bytes
from ._cells import Cell, positive
from ._errors import Error, warn
from ._rules import Params, Rules, RulesLike, display_name

if TYPE_CHECKING:
    from numpy.typing import NDArray


class _Image(Protocol):
    """As Pillow has them."""

    def getbands(self) -> tuple[str, ...]: ...


_Row: TypeAlias = "str | Sequence[str | float] | NDArray[Any]"
GridLike: TypeAlias = "str | os.PathLike[str] | Sequence[_Row] | NDArray[Any] | _Image"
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

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack_level, tuple(part.pack() if isinstance(part, _native.Map) else part for part in self)


def _unpack_level(*parts: Any) -> Level:
    level = Level(*parts)
    packed: Any = level.with_margin
    return level._replace(map=_native.Map.unpack(*parts[0]), with_margin=packed and _native.Map.unpack(*packed))


class Reader:
    """Reads any number of grids under one set of options."""

    def __init__(
        self,
        rules: RulesLike | None,
        params: Params | None,
        legend: LegendLike | None,
        level: str | int | None,
        cell_size: int | None,
        threshold: int | None,
        shades: bool,
    ) -> None:
        self._rules = None if rules is None else Rules(rules, params)
        self._defaults: dict[str, Rules] = {}
        self._params = params
        name = level if level is None or isinstance(level, str) else str(operator.index(level))
        if threshold is not None and not 0 <= operator.index(threshold) <= 255:
            raise Error(f"threshold must be a grey from 0 to 255, not {threshold}")
        self._core = _native.Reader(_legend(legend), name, positive(cell_size, "cell_size"), threshold, bool(shades))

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
        rules = self._rules_or(self._core.default_rules(content, path))
        try:
            level, warnings = self._core.read(content, path, rules._core)
        except Error as error:
            if isinstance(grid, str) and "\n" not in grid and os.path.isfile(grid):
                raise Error(f"{error}\n  = help: a string is the grid itself; pass Path({grid!r}) for a file") from None
            raise
        for warning in warnings:
            warn(warning)
        return Level._make(level), rules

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
