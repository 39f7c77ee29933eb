"""A grid under rules, prepared once for many questions."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._cells import Cell, CellLike, CellsLike, Shape, cell, cells, positive
from ._errors import Error, warn
from ._grid import GridLike, LegendLike, Level, Reader
from ._layers import ThinWallsLike, thin_walls_of
from ._questions import Questions
from ._reports import Verdict
from ._route import Move, Route
from ._rules import Params, Rules, RulesLike, display_name
from ._state import Hazard, State, step

if TYPE_CHECKING:
    from ._native import _State as StateParts

_ROUTE_FILE_BYTES = 2 << 30


class Puzzle(Questions):
    r"""A grid under rules. It never changes, can be pickled, and can be searched by several threads at once.

    The arguments are those of `gridwalk.solve`. A grid without a start or a goal is refused only by a question
    that needs one.

    >>> Puzzle("S#G\n...").solve().word
    'drru'
    """

    def __init__(
        self,
        grid: GridLike,
        rules: RulesLike | None = None,
        *,
        params: Params | None = None,
        start: CellsLike | None = None,
        goal: CellsLike | None = None,
        legend: LegendLike | None = None,
        format: str | None = None,
        level: str | int | None = None,
        cell_size: int | None = None,
        threshold: int | None = None,
        shades: bool = False,
        thin_walls: ThinWallsLike | None = None,
    ) -> None:
        reader = Reader(rules, params, legend, format, level, cell_size, threshold, shades, thin_walls)
        read = reader.read(grid)
        shape = read[0].shape()
        self.__setstate__((*read, cells(start, "start", shape), cells(goal, "goal", shape), None))
        self._prepared()

    @property
    def rules(self) -> Rules:
        """The rules, with their parameters."""
        return self._rules

    @property
    def shape(self) -> Shape:
        """Rows and columns; for a stack, the floors and then the rows and columns of each."""
        return self._level.shape()

    @property
    def thin_walls(self) -> list[tuple[Cell, str]]:
        """Each thin wall as (cell, side), in reading order."""
        return thin_walls_of(self._level.map)

    @property
    def par(self) -> tuple[float, float] | None:
        """The least and the most that a comment such as `; par 20..30` says that the level should cost."""
        return self._level.par

    @property
    def first_state(self) -> State:
        """The state that play begins in, before the `do` of `[start]` and before anything falls."""
        return State._of(self._prepared().first_state())

    def resume(self, start: CellLike, state: State) -> Puzzle:
        """The same puzzle from the agent's cell and a state in mid-game. Costs and moves count from 0 again."""
        starts = [cell(start, "start", self.shape)]
        puzzle = Puzzle._of(self._level, self._rules, starts, self._goals, state._parts(self.shape))
        puzzle._prepared()
        return puzzle

    def hazards(self, at: int | State | None = None) -> list[Hazard]:
        """The hazards at a time, or in a state; by default in the first. Their order is the same at every time."""
        if not isinstance(at, State):
            at = self.first_state if at is None else replace(self.first_state, time=at)
        return [Hazard(*parts) for parts in self._prepared().hazards(at._parts(self.shape))]

    def locate(self, place: CellLike) -> tuple[int, int, int]:
        """A cell's (floor, row, column), where each floor counts its rows from 0."""
        row, col = cell(place, "cell", self.shape)
        rows, cols = self._level.map.shape()
        if row >= rows or col >= cols:
            raise Error(f"the cell ({row}, {col}) is off the map of {rows} by {cols}")
        return *divmod(row, self.shape[-2]), col

    def solve(
        self,
        start: CellsLike | None = None,
        goal: CellsLike | None = None,
        *,
        timeout: float | None = None,
        max_memory: int | None = None,
        engine: str | None = None,
    ) -> Route | None:
        """A cheapest route, or `None` if it is proved that there is none. `start` and `goal` replace the puzzle's."""
        limits = timeout, max_memory, engine
        shape = self.shape
        starts, goals = cells(start, "start", shape), cells(goal, "goal", shape)
        puzzle = self._between(starts or self._starts, goals or self._goals) if starts or goals else self
        # Whether a maze's margin can be walked on depends on the ends, so there nothing is shared between queries.
        if len(starts) == len(goals) == 1 and self._level.with_margin is None:
            return puzzle._route(self._prepared().solve_between(starts[0], goals[0], limits))
        route = puzzle._bound().solve(limits)
        if route is None and (doubt := puzzle._bound().doubt()):
            warn(doubt)
        return puzzle._route(route)

    def solve_many(
        self,
        queries: Iterable[Iterable[CellLike]],
        *,
        threads: int | None = None,
        timeout: float | None = None,
        max_memory: int | None = None,
        engine: str | None = None,
    ) -> list[Route | None]:
        """The answer to each (start, goal), in order, found on all cores. The limits cover the call as a whole."""
        ends = _queries(queries, self.shape)
        limits = timeout, max_memory, engine
        if self._level.with_margin is None:
            found = _native.solve_queries(self._prepared(), ends, limits, positive(threads, "threads"))
        elif self._state is not None:
            found = [self._between([start], [goal])._bound().solve(limits) for start, goal in ends]
        else:
            grids = [(self._level, self._rules._core, [start], [goal]) for start, goal in ends]
            found = _native.solve_grids(grids, limits, positive(threads, "threads"))
        return [self._between([start], [goal])._route(core) for (start, goal), core in zip(ends, found, strict=True)]

    def cost(
        self, *, timeout: float | None = None, max_memory: int | None = None, engine: str | None = None
    ) -> float | None:
        """The least cost, or `None` if there is no route. It takes less time and memory than finding the route."""
        return self._bound().cost((timeout, max_memory, engine))

    def cost_many(
        self,
        queries: Iterable[Iterable[CellLike]],
        *,
        threads: int | None = None,
        timeout: float | None = None,
        max_memory: int | None = None,
        engine: str | None = None,
    ) -> list[float | None]:
        """As `solve_many`, for the least costs alone."""
        if self._level.with_margin is not None:
            routes = self.solve_many(queries, threads=threads, timeout=timeout, max_memory=max_memory, engine=engine)
            return [None if route is None else route.cost for route in routes]
        ends, limits = _queries(queries, self.shape), (timeout, max_memory, engine)
        return _native.cost_queries(self._prepared(), ends, limits, positive(threads, "threads"))

    def verify(
        self,
        route: Route | str | os.PathLike[str] | Iterable[Sequence[Any]],
        *,
        timeout: float | None = None,
        max_memory: int | None = None,
    ) -> Verdict:
        """Plays a route and compares the result with the best.

        It is a `Route`, a word of labels, moves given as (name, step), a route's JSON, or the `Path` of a saved one.
        """
        puzzle, limits = self._bound(), (timeout, max_memory, None)
        if isinstance(route, os.PathLike):
            saved = _native.read_file(os.fsdecode(route), _ROUTE_FILE_BYTES)
            played = puzzle.verify_saved(saved, display_name(route), limits)
        elif isinstance(route, str) and route.lstrip().startswith("{"):
            played = puzzle.verify_saved(route.encode(), None, limits)
        elif isinstance(route, str):
            played = puzzle.verify(None, route, [], limits)
        elif isinstance(route, Route):
            played = puzzle.verify(route.start, "", route._wishes(), limits)
        else:
            played = puzzle.verify(None, "", [_wish(move, self.shape) for move in route], limits)
        if isinstance(played, tuple):
            return Verdict(at_move=played[0], reason=played[1])
        best_cost, is_best = puzzle.standing(played, limits)
        return Verdict(route=Route(played, self), best_cost=best_cost, is_best=is_best)

    def __str__(self) -> str:
        return self._level.map.text().removesuffix("\n")

    def __repr__(self) -> str:
        return f"<Puzzle of {' by '.join(map(str, self.shape))} under {self._rules!r}>"

    def __getstate__(self) -> tuple[Level, Rules, list[Cell], list[Cell], StateParts | None]:
        return self._level, self._rules, self._starts, self._goals, self._state

    def __setstate__(self, state: tuple[Level, Rules, list[Cell], list[Cell], StateParts | None]) -> None:
        # A pickle of the first release has no state.
        self._level, self._rules, self._starts, self._goals, self._state = (*state, None)[:5]
        self._cores: dict[str, _native.Puzzle] = {}

    @classmethod
    def _of(
        cls, level: Level, rules: Rules, starts: list[Cell], goals: list[Cell], state: StateParts | None = None
    ) -> Puzzle:
        """A puzzle that is prepared only if it is asked something."""
        puzzle = cls.__new__(cls)
        puzzle.__setstate__((level, rules, starts, goals, state))
        return puzzle

    def _between(self, starts: list[Cell], goals: list[Cell]) -> Puzzle:
        return Puzzle._of(self._level, self._rules, starts, goals, self._state)

    def _route(self, core: _native.Route | None) -> Route | None:
        return None if core is None else Route(core, self)

    def _with(self, parameter: str, value: int) -> Puzzle:
        return Puzzle._of(self._level, Rules(self._rules, {parameter: value}), self._starts, self._goals, self._state)

    def _bound(self, needed: Literal["both", "start", "goal"] = "both") -> _native.Puzzle:
        """The compiled puzzle with its own ends."""
        return self._compiled("both" if "both" in self._cores else needed)

    def _prepared(self) -> _native.Puzzle:
        """The compiled puzzle with any ends, for queries that bring their own."""
        for core in self._cores.values():
            return core
        try:
            return self._bound()
        except Error:
            # A fault in anything but the ends is raised again here.
            return self._compiled("neither")

    def _compiled(self, needed: Literal["both", "start", "goal", "neither"]) -> _native.Puzzle:
        core = self._cores.get(needed)
        if core is None:
            core = _native.Puzzle(self._level, self._rules._core, self._starts, self._goals, needed, self._state)
            # A new dict, since another thread may be reading the old one.
            self._cores = {**self._cores, needed: core}
        return core


def _queries(queries: Iterable[Any], shape: Shape) -> list[tuple[Cell, Cell]]:
    return [_query(query, shape) for query in queries]


def _query(query: Any, shape: Shape) -> tuple[Cell, Cell]:
    try:
        start, goal = query
    except (TypeError, ValueError):
        raise Error(f"a query is (start, goal), not {query!r}") from None
    return cell(start, "start", shape), cell(goal, "goal", shape)


def _wish(move: Any, shape: Shape) -> tuple[str, Cell, Cell | None, Cell | None]:
    if not isinstance(move, (tuple, list)) or len(move) < 2 or not isinstance(move[0], str):
        raise Error(f"a move is (name, step), not {move!r}")
    to = cell(move[2], "move's end", shape) if len(move) > 2 else None
    return move[0], step(move[1], "step"), to, move.piece if isinstance(move, Move) else None
