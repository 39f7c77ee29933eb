import pickle
from pathlib import Path

import numpy as np
import pytest

import gridwalk
from gridwalk import Error, Puzzle, Rules

WALLS = np.array([[0, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]])
TEXT = "0100\n0110\n0000"
LEGEND = {"Stone": "#", "Player": "S", "Exit": "G"}


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], "?", ">i4", ">u8", "f2", "f8", "U1", "S1", "O"])
def test_every_dtype_and_layout(dtype):
    array = WALLS.astype(dtype)
    spread = np.repeat(np.repeat(array, 2, 0), 3, 1)
    for view in array, np.asfortranarray(array), array[::-1, ::-1].copy()[::-1, ::-1], spread[::2, ::3]:
        assert str(Puzzle(view)) == TEXT


def test_odd_arrays():
    record = np.zeros(WALLS.shape, [("pad", "u1"), ("cell", "i8")])
    record["cell"] = WALLS
    assert str(Puzzle(record["cell"])) == TEXT
    assert str(Puzzle((WALLS * 7).astype("u1").view(bool))) == TEXT
    assert str(Puzzle(np.broadcast_to([0, 1], (2, 2)))) == "01\n01"


@pytest.mark.parametrize("dtype", ["u1", "i2", "u2", "i4", "u4", "i8"])
def test_large_numbers_stay_exact(dtype):
    large = min(int(np.iinfo(dtype).max), 2**53 + 1)
    assert gridwalk.solve(np.array([[1, large, 3]], dtype), "terrain").cost == large + 3


@pytest.mark.parametrize(
    "grid",
    [
        TEXT,
        TEXT.split(),
        tuple(map(list, TEXT.split())),
        WALLS.tolist(),
        WALLS.astype(bool).tolist(),
        list(WALLS),
        [list(row) for row in WALLS],
        np.array(TEXT.split()),
    ],
)
def test_text_and_lists(grid):
    assert str(Puzzle(grid)) == TEXT


def test_rows_may_hold_any_character():
    rules = {"tiles": {'"\\벽🧱 ': "floor"}, "moves": {"walk": {"dirs": "orthogonal"}}}
    rows = ['"\\ ', "벽🧱 "]
    assert str(Puzzle(rows, rules)).split("\n") == rows


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        (np.zeros(3), "2 dimensions"),
        (np.zeros((0, 3)), "empty"),
        ([], "empty"),
        ([0, 1], "list of rows"),
        (["00", "0", "00"], "where the others have 2"),
        (np.array([[0, 0.5]]), r"`0.5` in cell \(0, 1\)"),
        (np.array([[0, 1e30]]), r"\(0, 1\), `1e30` is past the limit"),
        (np.array([[2**64 - 1]], "u8"), "past the limit"),
        (np.broadcast_to(0, (10**5, 10**5)), "past the limit"),
        (np.array([[0, 7]]), "`7`"),
        ("S?G", "line 1, column 2"),
        ("examples/maze.txt", "pass Path"),
        (Path("none.txt"), "none.txt: cannot be read"),
    ],
)
def test_bad_grids(grid, cause):
    with pytest.raises(Error, match=cause):
        Puzzle(grid)


@pytest.mark.parametrize("grid", [None, 3, b"S.G", [[object()]], np.zeros((2, 2), complex)])
def test_grids_of_no_known_type(grid):
    with pytest.raises(TypeError, match="grid"):
        Puzzle(grid)


def test_editor_files():
    assert gridwalk.solve(Path("examples/cellar.tmx"), legend=Path("examples/cellar.legend")).cost == 11
    tower = Path("examples/tower.ldtk")
    assert gridwalk.solve(tower, legend=LEGEND, level="Attic") is None
    with pytest.raises(Error, match="2 levels: Hall, Attic"):
        Puzzle(tower, legend=LEGEND)
    assert str(Puzzle(tower, legend=LEGEND, level=1)) == str(Puzzle(tower, legend=LEGEND, level="Hall"))


def test_a_marked_goal_that_is_missing_does_not_become_a_corner():
    puzzle = Puzzle(Path("examples/tower.ldtk"), legend={**LEGEND, "Things": ".", "Ground": "#"}, level="Hall")
    with pytest.raises(Error, match="no goal"):
        puzzle.solve(start=(1, 1))
    assert puzzle.solve((1, 1), (1, 5)).cost == 6


def test_a_moving_ai_map_has_octile_rules():
    assert gridwalk.solve("type octile\nheight 2\nwidth 2\nmap\n..\n..", start=(0, 0), goal=(1, 1)).cost == 1.414213562


def test_rules_in_every_form():
    horse = Rules("horse")
    Path("mine.toml").write_text(horse.source)
    as_dict = {
        "params": {"K": np.int64(1)},
        "version": 1,
        "tiles": {0: "floor", 1: "wall"},
        "state": {"jumps": {"start": "K"}},
        "moves": {"walk": {"dirs": ("orthogonal",)}, "jump": {"dirs": "knight", "do": ["jumps -= 1"], "cost": 1.0}},
        "start": {"at": "top-left"},
        "goal": {"at": "bottom-right", "in_passing": False},
    }
    for rules in "horse", horse, horse.source, Path("mine.toml"), "mine.toml", as_dict:
        assert [gridwalk.solve(WALLS, rules, params={"K": jumps}).cost for jumps in (0, np.int8(1))] == [5, 3]
    assert horse.params == {"K": 1}


def test_parameters_of_every_kind():
    rules = {"params": {"on": False, "way": "up"}, "tiles": {".": "floor"}, "moves": {"go": {"dirs": "way"}}}
    assert Rules(rules, {"on": np.True_, "way": "left"}).params == {"on": True, "way": "left"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "horse", "params": {"k": 1}}, "did you mean `K`"),
        ({"rules": "horse", "params": {"K": 1.5}}, "`K`"),
        ({"rules": {"moves": {"walk": {"dirs": "ortogonal"}}}}, "did you mean `orthogonal`"),
        ({"rules": {"description": None}}, "cannot hold"),
        ({"start": (-1, 0)}, "off the map"),
        ({"goal": (0, 10**30)}, "off the map"),
        ({"goal": (3, 0)}, "swap them"),
        ({"start": (0.5, 0)}, "whole numbers"),
        ({"start": []}, "whole numbers"),
        ({"timeout": -1}, "seconds from 0"),
        ({"max_memory": 0}, "bytes from 1"),
        ({"engine": "refrence"}, "reference"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(Error, match=cause):
        gridwalk.solve(WALLS, **arguments)


def test_a_maze_in_a_margin_is_walked_through_also_after_pickling():
    rows = ["." * 9, ".#.#####.", ".#.....#.", ".#####.#.", ".#.....#.", ".#.#####.", ".#.....#.", ".#####.#.", "." * 9]
    Path("maze.pbm").write_text("P1 9 9\n" + "\n".join(rows).replace("#", "1").replace(".", "0"))
    puzzle = pickle.loads(pickle.dumps(gridwalk.Puzzle(Path("maze.pbm"))))
    queries = [((1, 2), (7, 6)), ((0, 0), (8, 8))]
    assert puzzle.solve().cost == 18
    assert [puzzle.solve(*query).cost for query in queries] == [18, 16]
    assert [route.cost for route in puzzle.solve_many(queries)] == [18, 16]


def test_a_format_decides_between_two_readings():
    with pytest.raises(Error, match='format="packed" or format="spaced"'):
        gridwalk.solve("S   G")
    assert [gridwalk.solve("S   G", format=format).cost for format in ("packed", "spaced")] == [4, 1]
    assert gridwalk.solve_many(["S   G"], format="packed")[0].cost == gridwalk.solve(["S   G"]).cost == 4


def test_hints_name_arguments_and_no_flags():
    for grid, rules, hint in [("..D", "gravity", "start="), (Path("examples/cellar.tmx"), None, "legend=")]:
        with pytest.raises(gridwalk.Error, match=hint) as caught:
            gridwalk.solve(grid, rules)
        assert " --" not in str(caught.value).replace("-->", "")


def test_no_picture_replaces_a_file_that_was_read():
    files = {
        "map.svg": "S.G",
        "room.png": "P1 2 1 0 0",
        "room.yaml": "{image: room.png, resolution: 1, free_thresh: 0.2, occupied_thresh: 0.6}",
    }
    for name, text in files.items():
        Path(name).write_text(text)
    with pytest.raises(Error, match="would replace it"):
        Puzzle(Path("map.svg")).check().save("examples/../map.svg")
    with pytest.raises(Error, match="would replace it"):
        gridwalk.solve(Path("room.yaml"), start=(0, 0), goal=(0, 1)).save("room.png")
    assert {name: Path(name).read_text() for name in files} == files
