"""What `Puzzle.verify`, `Puzzle.check`, `Puzzle.least` and `Puzzle.most` find."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from . import _native
from ._cells import Cell
from ._costs import route_count
from ._drawing import Drawable
from ._errors import Error
from ._route import NO_LIMITS, Route

if TYPE_CHECKING:
    from ._native import _Limits as Limits
    from ._puzzle import Puzzle

Finding: TypeAlias = Literal["unique", "unneeded", "lost", "sealed", "all"]

_FINDINGS = "unique", "unneeded", "lost", "sealed"


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What became of proposed moves. It is true if they are legal and win.

    If so, `route` is the route as played, `best_cost` the least possible, and `is_best` whether this is the answer.
    If not, `reason` says why, and `at_move` counts from 1 to the move at fault, if one is.
    """

    route: Route | None = None
    best_cost: float | None = None
    is_best: bool = False
    at_move: int | None = None
    reason: str | None = None

    @property
    def legal(self) -> bool:
        """Whether the moves can be made, and win."""
        return self.route is not None

    @property
    def cost(self) -> float | None:
        """What the moves cost, if they are legal."""
        return None if self.route is None else self.route.cost

    def __bool__(self) -> bool:
        return self.legal


@dataclass(frozen=True)
class Extreme:
    """The least or the greatest value of a parameter that gives a route, and a cheapest route with it."""

    value: int
    route: Route


@dataclass(frozen=True)
class Unneeded:
    """A tile's symbol, a kind of piece or a move that some cheapest win does without, and whether another uses it."""

    kind: Literal["tile", "piece", "move"]
    name: str
    is_ever_used: bool


@dataclass(frozen=True)
class Doom:
    """How many resting states there are, how many are lost, and the most moves from one, which may be infinity."""

    states: int
    lost_states: int
    most_moves: float


class Shortfall(NamedTuple):
    """A parameter or a budget that is too small, and the least value with which the level can be won."""

    name: str
    given: int
    needed: int


@dataclass(frozen=True, kw_only=True)
class Check(Drawable):
    """Whether a level can be won, and where the player can get stuck.

    If it can, `route` is a cheapest win, and `softlock` the cheapest way to a resting state from which it no longer
    can. If not, `reason` says why, `nearest` is the closest that the player comes, and `shortfall` what would help.

    The rest is `None` unless it is asked for: `wins` and `second_win` by "unique", `unneeded`, `doom` by "lost", and
    `sealed_cells`. In a partial check, `stopped` names the limit; what is not reported may then be there all the same.
    """

    route: Route | None
    softlock: Route | None
    softlock_cells: list[Cell]
    unreachable_pickups: list[Cell]
    unreachable_goals: list[Cell]
    reason: str | None
    nearest: Cell | None
    shortfall: Shortfall | None
    wins: float | None = None
    second_win: Route | None = None
    unneeded: list[Unneeded] | None = None
    doom: Doom | None = None
    sealed_cells: list[Cell] | None = None
    stopped: str | None = None
    _puzzle: Puzzle = field(repr=False, compare=False)
    _core: _native.Check | None = field(repr=False, compare=False)

    @classmethod
    def _made(cls, puzzle: Puzzle, find: list[str], partial: bool, limits: Limits) -> Check:
        for name in set(find) - {*_FINDINGS, "all"}:
            raise Error(f"there is no finding {name!r}; the choices are {', '.join(_FINDINGS)} and all")
        core = puzzle._bound().check([name in find or "all" in find for name in _FINDINGS], bool(partial), limits)
        route, softlock, shortfall = core.route(), core.softlock(), core.shortfall()
        wins, second_win, unneeded, doom = core.wins(), core.second_win(), core.unneeded(), core.doom()
        return cls(
            route=None if route is None else Route(route, puzzle),
            softlock=None if softlock is None else Route(softlock, puzzle, role="softlock"),
            shortfall=None if shortfall is None else Shortfall(*shortfall),
            wins=None if wins is None else route_count(wins),
            second_win=None if second_win is None else Route(second_win, puzzle),
            unneeded=None if unneeded is None else [Unneeded(*parts) for parts in unneeded],
            doom=None if doom is None else Doom(doom[0], doom[1], math.inf if doom[2] is None else doom[2]),
            _puzzle=puzzle,
            _core=core,
            **core.findings(),
        )

    @property
    def cost(self) -> float | None:
        """The least cost of a win, if there is one."""
        return None if self.route is None else self.route.cost

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_core": None}

    def _subject(self) -> tuple[_native.Check, _native.Puzzle]:
        puzzle = self._puzzle._bound()
        if self._core is None and self.stopped:
            raise Error("a partial check cannot be drawn once it has been pickled")
        findings = [self.wins is not None, False, False, self.sealed_cells is not None]
        return self._core or puzzle.check(findings, False, NO_LIMITS), puzzle
