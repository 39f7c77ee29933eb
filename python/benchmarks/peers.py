"""Times gridwalk beside tcod and pyastar2d, and prints a Markdown table.

    pip install . tcod pyastar2d && python python/benchmarks/peers.py

Each side starts from a numpy array of the type that it prefers, and ends with the route's cells, on one core. tcod's
graph is built before the clock starts, while gridwalk's time includes all its preparation. tcod runs both without
and with its heuristic, and the faster run with the right answer counts. The costs must agree.
"""

import argparse
import platform
import statistics
import time
from collections.abc import Callable, Iterator
from importlib.metadata import version
from typing import Any, NamedTuple

import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray

import gridwalk

JUMPS = 30
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
KNIGHT = [(rows, cols) for rows in (-2, -1, 1, 2) for cols in (-2, -1, 1, 2) if abs(rows) != abs(cols)]

# Finds a route and returns its cost, or None.
Search = Callable[[], float | None]


class Case(NamedTuple):
    name: str
    ours: Search
    peer: str
    theirs: list[Search]


def with_gridwalk(grid: NDArray[Any], rules: str, params: dict[str, int]) -> Search:
    def search() -> float | None:
        route = gridwalk.solve(grid, rules, params=params)
        return route.cost if route is not None and len(route.cells) else None

    return search


def with_tcod(walls: NDArray[np.bool_], *, guided: bool) -> Search:
    """A layer for each number of jumps used, and one more that every layer's goal leads to."""
    rows, cols = walls.shape
    floor = np.zeros((JUMPS + 2, rows, cols), np.int8)
    floor[:-1] = ~walls
    finish = np.zeros_like(floor)
    finish[:, -1, -1] = 1
    graph = tcod.path.CustomGraph(floor.shape)
    # Edges cannot be free. A move outweighs the whole way down the layers, so that cannot change the winner.
    scale = 3 * JUMPS
    for step in STEPS:
        graph.add_edge((0, *step), scale, cost=floor)
    for step in KNIGHT:
        graph.add_edge((1, *step), scale, cost=floor)
    graph.add_edge((1, 0, 0), 1, cost=finish)
    if guided:
        # A jump covers three rows and columns, so a third of a move for each never overestimates.
        graph.set_heuristic(cardinal=scale // 3)

    def search() -> float | None:
        finder = tcod.path.Pathfinder(graph)
        finder.add_root((0, 0, 0))
        goal = JUMPS + 1, rows - 1, cols - 1
        return int(finder.distance[goal]) // scale if len(finder.path_to(goal)) > 1 else None

    return search


def with_pyastar2d(weights: NDArray[Any]) -> Search:
    floats = weights.astype(np.float32)

    def search() -> float | None:
        path = pyastar2d.astar_path(floats, (0, 0), (len(floats) - 1, len(floats[0]) - 1))
        return int(weights[path[1:, 0], path[1:, 1]].sum())

    return search


def horse_cases(side: int) -> Iterator[Case]:
    noise = np.random.default_rng(1).random((side, side))
    maps = {"open": noise < 0, "20% walls": noise < 0.2, "35% walls": noise < 0.35, "goal walled in": noise < 0.2}
    maps["goal walled in"][-3:, -3:] = True
    for name, walls in maps.items():
        walls[0, 0] = walls[-1, -1] = False
        ours = with_gridwalk(walls, "horse", {"K": JUMPS})
        theirs = [with_tcod(walls, guided=guided) for guided in (False, True)]
        yield Case(f"horse {side}x{side}, K = {JUMPS}, {name}", ours, "tcod", theirs)


def weighted_cases(sides: list[int]) -> Iterator[Case]:
    for side in sides:
        random = np.random.default_rng(side)
        maps = {
            "weights 1-9": random.integers(1, 10, (side, side)),
            "weights 1-255": random.integers(1, 256, (side, side)),
            "weight 1, a fifth 5": np.where(random.random((side, side)) < 0.2, 5, 1),
        }
        for name, weights in maps.items():
            ours = with_gridwalk(weights, "terrain", {})
            yield Case(f"terrain {side}x{side}, {name}", ours, "pyastar2d", [with_pyastar2d(weights)])


def field_cases(sizes: list[tuple[int, int]]) -> Iterator[Case]:
    """The cost to every cell, and the routes of 50 monsters to one player. The answer is the sum of the costs."""
    for rows, cols in sizes:
        random = np.random.default_rng(rows)
        walls = random.random((rows, cols)) < 0.25
        walls[:2, :2] = False
        weights = random.integers(1, 10, (rows, cols)).astype(np.int8)
        for name, costs, grid, rules in ("walls", ~walls, walls, "maze"), ("weights 1-9", weights, weights, "terrain"):
            yield from reach_and_chase(f"{cols}x{rows}, {name}", costs.astype(np.int8), grid, rules)


def reach_and_chase(name: str, costs: NDArray[np.int8], grid: NDArray[Any], rules: str) -> Iterator[Case]:
    def distances() -> NDArray[Any]:
        field: NDArray[Any] = tcod.path.maxarray(costs.shape)
        field[0, 0] = 0
        tcod.path.dijkstra2d(field, costs, 1, None, out=field)
        return field

    def our_reach() -> float:
        return float(gridwalk.Puzzle(grid, rules).reach()[far])

    reached = np.argwhere(distances() < np.iinfo(np.int32).max)
    far = tuple(reached[-1])
    monsters = [(int(row), int(col)) for row, col in np.random.default_rng(1).choice(reached, 50)]

    def our_chase() -> float:
        routes = gridwalk.Puzzle(grid, rules).solve_many([(monster, (0, 0)) for monster in monsters], threads=1)
        return sum(route.cost for route in routes if route is not None and len(route.cells))

    def their_chase() -> float:
        field = distances()
        paths = [tcod.path.hillclimb2d(field, monster, cardinal=True, diagonal=False) for monster in monsters]
        return sum(int(field[tuple(path[0])] - costs[tuple(path[0])] + costs[0, 0]) for path in paths)

    yield Case(f"reach {name}", our_reach, "tcod", [lambda: int(distances()[far])])
    yield Case(f"50 to one goal {name}", our_chase, "tcod", [their_chase])


def measure(case: Case, rounds: int) -> str:
    """The sides take turns, so that a change in the machine's speed falls on all alike."""
    searches = [case.ours, *case.theirs]
    costs = [search() for search in searches]
    if costs[0] != costs[1]:
        raise SystemExit(f"{case.name}: gridwalk gives {costs[0]}, and {case.peer} {costs[1]}")
    searches = [search for search, cost in zip(searches, costs, strict=True) if cost == costs[0]]
    times: list[list[float]] = [[] for _ in searches]
    for _ in range(rounds):
        for search, taken in zip(searches, times, strict=True):
            began = time.perf_counter()
            search()
            taken.append(1000 * (time.perf_counter() - began))
    ours, *others = map(statistics.median, times)
    cost, theirs = "no route" if costs[0] is None else costs[0], min(others)
    return f"| {case.name} | {cost} | {ours:.2f} | {case.peer} | {theirs:.2f} | {theirs / ours:.1f}x |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Time gridwalk beside tcod and pyastar2d.")
    parser.add_argument("--quick", action="store_true", help="small maps and one round, to check the answers only")
    quick = parser.parse_args().quick
    rounds = 1 if quick else 15
    versions = ", ".join(f"{name} {version(name)}" for name in ("gridwalk", "tcod", "pyastar2d"))
    print(f"{versions}; Python {platform.python_version()} on {platform.machine()}; medians of {rounds}\n")
    print("| case | cost | gridwalk, ms | peer | peer, ms | peer / gridwalk |\n|---|--:|--:|---|--:|--:|")
    weighted = weighted_cases([50] if quick else [50, 100, 500, 2000])
    for case in [*horse_cases(49 if quick else 199), *weighted, *field_cases([(50, 80), (256, 256)])]:
        print(measure(case, rounds), flush=True)


if __name__ == "__main__":
    main()
