"""Floors, thin walls and hexagons."""

import pickle

import numpy as np
import pytest

import gridwalk

CUBE = np.array([[[0, 1, 0], [0, 1, 0]], [[0, 0, 0], [1, 1, 1]]])
COSTS = [[[0, np.inf, 4], [1, np.inf, 5]], [[1, 2, 3], [np.inf] * 3]]


@pytest.mark.parametrize(
    "grid",
    [
        CUBE,
        np.asfortranarray(CUBE.astype(bool)),
        CUBE.astype(str),
        CUBE.tolist(),
        list(CUBE),
        np.ma.array(CUBE * 0, mask=CUBE),
        [[".#.", ".#."], ["...", "###"]],
    ],
)
def test_three_dimensions_are_floors(grid):
    puzzle = gridwalk.Puzzle(grid)
    assert puzzle.shape == (2, 2, 3)
    assert puzzle.reach().tolist() == COSTS


def test_one_floor_keeps_its_shape():
    assert gridwalk.Puzzle(np.zeros((1, 2, 3), int)).reach().shape == (1, 2, 3)
    assert gridwalk.Puzzle("S\n\nG", "floors").shape == (2, 1, 1)


def test_a_cell_may_name_its_floor():
    puzzle = gridwalk.Puzzle(CUBE, goal=(1, 0, 1))
    route = puzzle.solve()
    assert route.cells.tolist() == [[0, 0], [2, 0], [2, 1]]
    assert route.places.tolist() == [[0, 0, 0], [1, 0, 0], [1, 0, 1]]
    assert puzzle.locate(route.moves[-1].to) == (1, 0, 1)
    assert puzzle.solve((0, 1, 0), [(0, 1, 2), (2, 2)]).cost == 4
    assert puzzle.cost_many([((1, 0, 0), (0, 0, 2))]) == [3]
    assert puzzle.verify([("climb", (2, 0), (1, 0, 0)), ("walk", (0, 1))]).is_best
    assert [route.cost for route in gridwalk.solve_many(np.stack([CUBE, CUBE]), goal=iter((0, 1, 2)))] == [5, 5]


def test_bad_floors_are_refused():
    for goal in (0, 2, 0), (2, 0, 0), (1, -1, 0):
        with pytest.raises(gridwalk.Error, match="off the map"):
            gridwalk.solve(CUBE, goal=goal)
    with pytest.raises(gridwalk.Error, match="floors = true"):
        gridwalk.solve(CUBE, "maze")
    with pytest.raises(gridwalk.Error, match="colour picture"):
        gridwalk.solve(np.full((4, 4, 3), 255, np.uint8))


def test_thin_walls_are_given_and_seen():
    puzzle = gridwalk.Puzzle(["SG", ".."], thin_walls=[((0, 1), "left"), ((0, 0), "up")])
    assert puzzle.solve().word == "dru"
    assert puzzle.thin_walls == [((0, 0), "up"), ((0, 0), "right")]
    assert gridwalk.Puzzle(str(puzzle).splitlines()).thin_walls == puzzle.thin_walls
    assert gridwalk.solve("SG", thin_walls=[((0, 0), "right")]) is None
    for wall in ((0, 2), "up"), ((0, 0), "north"), ((0, 0), (0, 1)):
        with pytest.raises(gridwalk.Error, match="thin wall"):
            gridwalk.Puzzle("SG", thin_walls=[wall])


def test_floors_and_thin_walls_are_pickled():
    puzzle = gridwalk.Puzzle(CUBE * 0, thin_walls=[((1, 0, 0), "up"), ((0, 0, 0), "right")])
    copy = pickle.loads(pickle.dumps(puzzle))
    assert (copy.shape, str(copy), copy.thin_walls) == (puzzle.shape, str(puzzle), [((0, 0), "right"), ((2, 0), "up")])


def test_the_built_in_hexagons_follow_a_tiled_map():
    tmx = """<map orientation="hexagonal" staggeraxis="x" staggerindex="even" width="2" height="2"
        tilewidth="8" tileheight="8"><layer><data encoding="csv">0,1,1,0</data></layer></map>"""
    puzzle = pickle.loads(pickle.dumps(gridwalk.Puzzle(tmx, legend={"1": "#"})))
    assert puzzle.cost() == 1
    assert 'hex = "even-columns"' in puzzle.rules.source
