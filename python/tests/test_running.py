"""Limits, threads, signals and the command."""

import _thread
import os
import pickle
import signal
import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import gridwalk

COMMAND = Path(sysconfig.get_path("scripts")) / "gridwalk"

# The counter must climb for as good as ever before the goal counts.
ENDLESS = """
[tiles]
"." = "floor"
[state]
count = { start = 0, max = 2000000000 }
[moves.walk]
dirs = "orthogonal"
do = "count += 1"
[start]
at = "S"
[goal]
at = "G"
when = "count * count == 4000000000000000000"
"""

SEARCHES = {
    "solve": lambda **limits: gridwalk.solve("S.G", ENDLESS, **limits),
    "query": lambda **limits: gridwalk.Puzzle("S.G", ENDLESS).solve((0, 0), (0, 2), **limits),
    "queries": lambda **limits: gridwalk.Puzzle("S.G", ENDLESS).solve_many([((0, 0), (0, 2))] * 9, **limits),
    "grids": lambda **limits: gridwalk.solve_many(["S.G"] * 9, ENDLESS, **limits),
    "check": lambda **limits: gridwalk.Puzzle("S.G", ENDLESS).check(**limits),
}


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(("limits", "limit"), [({"timeout": 0.05}, "time"), ({"max_memory": 1 << 20}, "memory")])
def test_a_limit_is_its_own_exception(search, limits, limit):
    with pytest.raises(gridwalk.LimitReached, match=f"^the {limit} limit was reached") as caught:
        SEARCHES[search](**limits)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.limit, copy.states, str(copy)) == (limit, caught.value.states, str(caught.value))
    assert not isinstance(copy, gridwalk.Error)


def test_a_timeout_covers_many_quick_searches():
    with pytest.raises(gridwalk.LimitReached):
        gridwalk.solve_many(["S.G"] * 100, timeout=0)


@pytest.mark.parametrize("search", SEARCHES)
def test_another_thread_runs_during_a_search_and_can_interrupt_it(search):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt) as caught:
            SEARCHES[search](timeout=60)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)
    # Had the search run on to its limit, the interrupt would have come while that was being raised.
    assert caught.value.__context__ is None
    assert gridwalk.solve("S.G").cost == 2


def test_threads_share_a_puzzle():
    puzzle = gridwalk.Puzzle(np.zeros((60, 60), int))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda col: puzzle.solve((0, 0), (59, col)).cost, range(60))) == list(range(59, 119))


@pytest.mark.parametrize("command", [[COMMAND], [sys.executable, "-m", "gridwalk"]])
def test_the_command(command):
    def run(text):
        return subprocess.run([*command, "solve", "-", "--json"], input=text, capture_output=True, text=True)

    assert '"cost":2' in run("S.G").stdout
    assert [run(text).returncode for text in ("S.G", "S#G", "S?G")] == [0, 1, 2]


def test_messages_are_those_of_the_command():
    Path("bad.txt").write_text("S.\n?G\n")
    with pytest.raises(gridwalk.Error) as caught:
        gridwalk.solve(Path("bad.txt"))
    printed = subprocess.run([COMMAND, "solve", "bad.txt"], capture_output=True, text=True).stderr
    assert printed.replace("--legend NAME=SYMBOL", "legend={name: symbol}") == f"error: {caught.value}\n"


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe and signals")
def test_ctrl_c_stops_the_command():
    Path("endless.toml").write_text(ENDLESS)
    os.mkfifo("map")
    arguments = [COMMAND, "solve", "map", "--rules", "endless.toml", "--timeout", "60"]
    with subprocess.Popen(arguments, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        # This returns once the command has opened its map, and so is past Python's start.
        Path("map").write_text("S.G")
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == -signal.SIGINT


@pytest.mark.parametrize("limit", [{"timeout": 0}, {"max_memory": 1000}])
def test_a_picture_stops_at_a_limit(limit, tmp_path):
    with pytest.raises(gridwalk.LimitReached):
        gridwalk.solve("S.G").save(tmp_path / "route.png", **limit)
    assert not (tmp_path / "route.png").exists()
