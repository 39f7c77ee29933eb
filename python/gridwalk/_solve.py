"""One call from a grid to a route, or from many grids to their answers."""

from __future__ import annotations

import os
from collections.abc import Iterable

from . import _native
from ._cells import Cell, CellsLike, cell, listed, positive
from ._errors import Error
from ._grid import GridLike, LegendLike, Level, Reader
from ._guide import Guide, axis_names
from ._layers import ThinWallsLike
from ._puzzle import Puzzle
from ._route import Route
from ._rules import Params, RulesLike


def solve(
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
    timeout: float | None = None,
    max_memory: int | None = None,
    engine: str | None = None,
) -> Route | None:
    """A cheapest route, or `None` if it is proved that there is none.

    Args:
        grid: Text, a list of rows, an array, an image, or the `Path` of any file that the command reads. A 3-D array
            or list is a stack of floors.
        rules: A built-in name, a `Path`, TOML text, a dict or `Rules`. By default maze, unless the grid is of
            another kind.
        params: Values for the rules' parameters.
        start: A (row, column) from 0, or several; in a stack, also (floor, row, column). By default
            the rules find it on the grid.
        goal: The same.
        legend: Symbols for a grid's own, or for an editor's names: a dict, or the `Path` of a legend file.
        format: How to read a text that is refused for having two readings, such as "packed" or "spaced,header".
        level: The level of a pack or an LDtk project: its title, or its number from 1.
        cell_size: Pixels along a cell's side in a picture.
        threshold: In a picture, greys below this are walls. By default it is chosen from the picture.
        shades: Whether each pixel's grey, from 0 to 255, is its cell's number.
        thin_walls: Walls between cells, each as (cell, side), where a side is up, down, left or right.
        timeout: Seconds that the search may take.
        max_memory: Bytes that the search may use.
        engine: "reference" for the plain interpreter, which uses no proof.

    Raises:
        Error: The input is at fault.
        LimitReached: The search ran out of time or memory.
    """
    puzzle = Puzzle(
        grid,
        rules,
        params=params,
        start=start,
        goal=goal,
        legend=legend,
        format=format,
        level=level,
        cell_size=cell_size,
        threshold=threshold,
        shades=shades,
        thin_walls=thin_walls,
    )
    return puzzle.solve(timeout=timeout, max_memory=max_memory, engine=engine)


def solve_many(
    grids: Iterable[GridLike],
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
    threads: int | None = None,
    timeout: float | None = None,
    max_memory: int | None = None,
    engine: str | None = None,
) -> list[Route | None]:
    """As `solve` for each of `grids`, on all cores or on at most `threads`.

    An array's first axis counts the grids, so stacks of floors take four dimensions.
    The answers come in order. The limits cover the searches as a whole, and a grid at fault ends the call.
    """
    reader = Reader(rules, params, legend, format, level, cell_size, threshold, shades, thin_walls)
    puzzles = _puzzles(grids, reader, start, goal, "solve_many takes several grids; for one, use solve")
    found = _native.solve_grids(_jobs(puzzles), (timeout, max_memory, engine), positive(threads, "threads"))
    return [puzzle._route(core) for puzzle, core in zip(puzzles, found, strict=True)]


def guide_many(
    grids: Iterable[GridLike],
    rules: RulesLike | None = None,
    *,
    by: str | Iterable[str] = (),
    params: Params | None = None,
    goal: CellsLike | None = None,
    legend: LegendLike | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    max_memory: int | None = None,
) -> list[Guide]:
    """As `Puzzle.guide` for each of `grids`, on all cores. The other arguments are those of `solve_many`."""
    reader = Reader(rules, params, legend, None, None, None, None, False, None)
    puzzles = _puzzles(grids, reader, None, goal, "guide_many takes several grids; for one, use Puzzle.guide")
    limits = timeout, max_memory, None
    found = _native.guide_grids(_jobs(puzzles), axis_names(by), limits, positive(threads, "threads"))
    return [Guide(core, puzzle.shape) for puzzle, core in zip(puzzles, found, strict=True)]


def _puzzles(
    grids: Iterable[GridLike], reader: Reader, start: CellsLike | None, goal: CellsLike | None, if_only_one: str
) -> list[Puzzle]:
    if isinstance(grids, (str, os.PathLike)):
        raise TypeError(if_only_one)
    ends = (listed(start), "start"), (listed(goal), "goal")
    puzzles = []
    for index, grid in enumerate(grids):
        try:
            read, its_rules = reader.read(grid)
            starts, goals = ([cell(end, role, read.shape()) for end in given] for given, role in ends)
            puzzles.append(Puzzle._of(read, its_rules, starts, goals))
        except Error as error:
            raise Error(f"grid {index}: {error}") from None
    return puzzles


def _jobs(puzzles: list[Puzzle]) -> list[tuple[Level, _native.Rules, list[Cell], list[Cell]]]:
    return [(puzzle._level, puzzle._rules._core, puzzle._starts, puzzle._goals) for puzzle in puzzles]
