r"""Provably cheapest routes on grids where movement has rules.

>>> import gridwalk
>>> gridwalk.solve("000\n010\n000", "horse", params={"K": 3}).cost
2
"""

from ._errors import Error, LimitReached
from ._native import VERSION as _VERSION
from ._puzzle import Puzzle
from ._reports import Check, Shortfall, Verdict
from ._route import Move, Route
from ._rules import Rules
from ._solve import solve, solve_many
from ._state import Frame, Hazard, State

__version__ = _VERSION

__all__ = [
    "Check",
    "Error",
    "Frame",
    "Hazard",
    "LimitReached",
    "Move",
    "Puzzle",
    "Route",
    "Rules",
    "Shortfall",
    "State",
    "Verdict",
    "solve",
    "solve_many",
]

# Tracebacks and pickles name the public home, which will not move.
for _name in __all__:
    globals()[_name].__module__ = __name__
