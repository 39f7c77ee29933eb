"""The two ways in which a question goes unanswered, and warnings."""

import inspect
import warnings
from typing import Literal


class Error(ValueError):
    """A grid, rules or an argument is at fault. The message is the one that the command prints."""


class LimitReached(Exception):
    """A search was stopped, so there may or may not be a route.

    `limit` says by what, `states` how many it visited, and no route costs less than `lower_bound`.
    """

    def __init__(self, message: str, limit: Literal["time", "memory"], states: int, lower_bound: float) -> None:
        super().__init__(message, limit, states, lower_bound)
        self.limit = limit
        self.states = states
        self.lower_bound = lower_bound

    def __str__(self) -> str:
        return str(self.args[0])


def warn(message: str) -> None:
    """A `UserWarning` at the line that called this package."""
    frame, depth = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, depth = frame.f_back, depth + 1
    warnings.warn(message, stacklevel=depth)
