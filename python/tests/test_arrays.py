"""Floats, masks, strings, images and legends on arrays."""

import pickle
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

import gridwalk
from gridwalk import Puzzle

WEIGHTS = np.array([[1, np.inf, 0.3], [0.1, 0.2, 0.4]])
SHOWN = "1 inf 0.3\n0.1 0.2 0.4"


@pytest.mark.parametrize("dtype", ["f2", "f4", ">f4", "f8", "g"])
def test_floats_are_exact_weights(dtype):
    array = WEIGHTS.astype(dtype)
    for grid in array, np.asfortranarray(array), list(array), [list(row) for row in array]:
        assert str(Puzzle(grid, "weights")) == SHOWN
    assert gridwalk.solve(array, "weights", goal=(0, 2)).cost == 1


def test_what_numpy_prints_and_saves():
    np.save("costs.npy", WEIGHTS.T.copy().T)
    np.savetxt("costs.txt", WEIGHTS)
    exact = [[Decimal(cell) for cell in row.split()] for row in SHOWN.split("\n")]
    for grid in str(WEIGHTS), repr(WEIGHTS), WEIGHTS.tolist(), exact, Path("costs.npy"), Path("costs.txt"):
        assert str(pickle.loads(pickle.dumps(Puzzle(grid, "weights")))) == SHOWN


def test_a_tiny_weight_is_no_wall():
    assert gridwalk.solve(np.array([[1, 1e-12]]), "weights").cost == 1e-9
    with pytest.raises(gridwalk.Error, match="too small"):
        gridwalk.solve(np.array([[3e-12, 1e-12]]), "weights")


@pytest.mark.parametrize("dtype", ["?", "u1", "i8", "f4", "U1"])
def test_a_masked_cell_is_a_wall(dtype):
    masked = np.ma.array(np.zeros((2, 3), int).astype(dtype), mask=[[0, 1, 0], [0, 0, 0]])
    for grid in masked, list(masked):
        assert gridwalk.solve(grid, goal=(0, 2)).cost == 4
    assert gridwalk.solve(np.ma.array(masked.data), goal=(0, 2)).cost == 2


def test_a_mask_rounds_no_number():
    masked = np.ma.array([[1, 2**53 + 1], [5, 0]], mask=[[0, 0], [1, 0]])
    assert gridwalk.solve(masked, "terrain").cost == 2**53 + 1


def test_arrays_of_strings():
    rows = ["S #", "# G"]
    types = ["U", "S", "O", *(["T"] if hasattr(getattr(np, "dtypes", None), "StringDType") else [])]
    for grid in [np.array(cells, dtype) for dtype in types for cells in (rows, list(map(list, rows)))]:
        assert str(Puzzle(grid)).split("\n") == rows
    assert str(Puzzle(np.array(rows)[:, None])).split("\n") == rows
    assert gridwalk.solve(np.char.array(list(map(list, rows)))).cost == 3


def test_a_legend_swaps_open_and_blocked():
    matrix = np.array([[1, 1], [0, 1]])
    with pytest.warns(UserWarning, match="legend=") as caught:
        assert gridwalk.solve(matrix) is None
    assert caught[0].filename == __file__
    for grid in matrix, matrix.astype(bool), matrix.astype(float), matrix.tolist(), "11\n01":
        assert gridwalk.solve(grid, legend={0: "#", 1: "."}).word == "rd"
        assert gridwalk.solve(grid, legend={False: 1, True: 0}).word == "rd"


def test_a_level_of_a_pack():
    pack = "; Open\nS G\n# ##\n\n; Shut\nS#G\n###"
    assert [gridwalk.solve(pack, level=level) is None for level in (1, "Shut", np.int8(2))] == [False, True, True]
    with pytest.raises(gridwalk.Error, match="2 levels: Open, Shut"):
        Puzzle(pack)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA", "CMYK"])
def test_a_pillow_image_is_a_picture(mode):
    pillow = pytest.importorskip("PIL.Image")
    image = pillow.fromarray(np.array([[0, 255, 0], [0, 255, 0], [0, 255, 0]], "u1"))
    assert gridwalk.solve(image.convert(mode)).cost == 2
    assert gridwalk.solve(image.convert("F"), "terrain").cost == 255


def test_no_picture_replaces_the_file_of_an_image():
    pillow = pytest.importorskip("PIL.Image")
    pillow.fromarray(np.array([[0, 255, 0], [0, 255, 0], [0, 255, 0]], "u1")).save("maze.png")
    with pillow.open("maze.png") as image, pytest.raises(gridwalk.Error, match="would replace it"):
        gridwalk.solve(image).save("maze.png")
