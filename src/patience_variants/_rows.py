"""Dealing row by row to piles other than the columns."""

import functools
import operator

from patience_core import DealPolicy, Onto


def rows_onto(*piles: str, rows: int, where: str, face_up: bool = True) -> DealPolicy:
    """Deal two or more rows across some piles or groups, which the rules call `where`."""
    row = Onto(*piles, face_up=None if face_up else 0)
    facing = "face up" if face_up else "face down"
    deal = functools.reduce(operator.add, [row] * (rows - 2), row + row)
    return deal.saying(f"{rows} rows are dealt {facing} across {where}.")
