"""The cost to the goal from every state."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from . import _native
from ._cells import Cell, CellLike, Shape, cell
from ._route import Move, _move
from ._state import State, Value

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_START = State()


@dataclass(frozen=True)
class Hint:
    """The cost of a cheapest route from some state, and each move that begins one.

    Always taking the first move leads to a win, even where moves are free.
    """

    cost: float
    moves: list[Move]


@dataclass(frozen=True)
class Action:
    """A move, apart from where it is made. `piece` is where the piece stands in a move with `by`."""

    name: str
    step: tuple[int, int]
    piece: Cell | None


class Guide:
    """What it costs to win from each state, and how: a hint table, a chase map, or a table of values to learn from.

    Its arrays have an axis for each name in `by`, and then those of the grid.
    """

    def __init__(self, core: _native.Guide, grid_shape: Shape) -> None:
        self._core = core
        self._grid_shape = grid_shape

    @cached_property
    def axes(self) -> dict[str, list[Value]]:
        """The values along each of the first axes, in order."""
        return dict(self._core.axes())

    @cached_property
    def costs(self) -> NDArray[np.float64]:
        """The cost of a cheapest route from each state; infinity where there is none."""
        import numpy as np

        shape = *map(len, self.axes.values()), *self._grid_shape
        return np.frombuffer(self._core.costs(), "<f8").reshape(shape)

    @property
    def actions(self) -> list[Action]:
        """The moves that are best somewhere in the tables, in order of name and step."""
        return self._policy[0]

    @property
    def best(self) -> NDArray[np.bool_]:
        """As `costs`, with a last axis for `actions`: whether that one begins a cheapest route."""
        return self._policy[1]

    def hint(self, place: CellLike, state: State = _START) -> Hint | None:
        """The cost and the best moves from a cell in a state, or `None` if there is no route from there.

        The state may be any that play can come to, from the puzzle's start or from a cell of the tables.
        """
        found = self._core.hint(cell(place, "cell", self._grid_shape), state._parts(self._grid_shape))
        return None if found is None else Hint(found[0], [_move(to, *kind) for to, kind in found[1]])

    @cached_property
    def _policy(self) -> tuple[list[Action], NDArray[np.bool_]]:
        import numpy as np

        actions, rows = self._core.best()
        order = sorted(range(len(actions)), key=actions.__getitem__)
        places, chosen = np.frombuffer(rows, "<i8").reshape(-1, 2).T
        best = np.zeros((self.costs.size, len(actions)), bool)
        best[places, chosen] = True
        return [Action(*actions[index]) for index in order], best[:, order].reshape(*self.costs.shape, len(actions))

    def __repr__(self) -> str:
        return f"<Guide of {' by '.join(map(str, self.costs.shape))}>"


def axis_names(by: str | Iterable[str]) -> list[str]:
    return [by] if isinstance(by, str) else list(by)
