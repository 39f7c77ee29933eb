"""The maps that were once read wrongly give the same results here as from the command."""

import argparse
import os
from pathlib import Path

import pytest

import gridwalk

# The topics of expected.tsv that must pass. GRIDWALK_TOPICS lists others, with commas.
TOPICS = os.environ.get("GRIDWALK_TOPICS", "text,numbers,pictures,movingai,editors,walls").split(",")
FOLDER = Path(os.environ.get("GRIDWALK_SHARED", ".")).resolve() / "cases/reports"


def reports():
    if "GRIDWALK_SHARED" not in os.environ:
        return []
    lines = [line.split("\t") for line in (FOLDER / "expected.tsv").read_text().splitlines()]
    return [(command, expected) for topic, command, expected, _ in lines if topic in TOPICS]


def parse(command):
    def cell(text):
        return tuple(map(int, text.split(",")))

    parser = argparse.ArgumentParser(argument_default=argparse.SUPPRESS)
    parser.add_argument("verb")
    parser.add_argument("grid", type=FOLDER.joinpath)
    parser.add_argument("--queries", type=FOLDER.joinpath)
    parser.add_argument("--rules")
    parser.add_argument("--from", dest="start", type=cell)
    parser.add_argument("--to", dest="goal", type=cell)
    parser.add_argument("--legend", action="append", type=lambda entry: entry.rsplit("=", 1))
    parser.add_argument("--level", type=lambda name: int(name) if name.isdigit() else name)
    parser.add_argument("--threshold", type=int)
    parser.add_argument("--shades", action="store_true")
    options = vars(parser.parse_args(command.split()))
    if "legend" in options:
        options["legend"] = dict(options["legend"])
    return options.pop("verb"), options.pop("queries", None), options


def scenario_ends(path):
    x, y, goal_x, goal_y = map(int, path.read_text().splitlines()[-1].split()[-5:-1])
    return (y, x), (goal_y, goal_x)


def exit_code_of_check(options):
    """As the command, which checks every level of a file."""
    code, number = 0, 1
    while True:
        try:
            puzzle = gridwalk.Puzzle(**options, level=number)
        except gridwalk.Error:
            return code if number > 1 else 2
        code, number = max(code, int(puzzle.check().route is None)), number + 1


@pytest.mark.parametrize(("command", "expected"), reports())
def test_a_report_has_its_right_result(command, expected):
    verb, queries, options = parse(command)
    kind, value = expected.split(" ", 1)
    if verb == "check":
        assert expected == f"exit {exit_code_of_check(options)}"
    elif verb == "show":
        # Showing a map takes rules that know its symbols.
        tiles = dict.fromkeys([".", *options["legend"].values()], "floor")
        shown = str(gridwalk.Puzzle(**options, rules={"tiles": tiles, "moves": {"walk": {"dirs": "orthogonal"}}}))
        assert value == {"prints": shown.replace("\n", "/"), "covers": str(shown.count("#")), "exit": "0"}[kind]
    elif kind == "says":
        with pytest.warns(UserWarning, match=value):
            gridwalk.solve(**options)
    else:
        assert kind == "cost"
        puzzle = gridwalk.Puzzle(**options)
        route = puzzle.solve(*scenario_ends(queries)) if queries else puzzle.solve()
        least, _, most = value.partition("..")
        assert float(least) <= route.cost <= float(most or least)
