"""The tables that Solvitaire prints: under each heading, piles run down from their buried ends."""

import re
from collections.abc import Sequence
from typing import Final

import attrs

from patience_core._errors import counted, quoted
from patience_core._notation.laid import (
    HOME_TOPS,
    RESERVE_CARDS,
    STOCK,
    WASTE,
    LaidPile,
    LineError,
    Reading,
)
from patience_core._notation.shape import Shape
from patience_core._notation.solvitaire import COLUMNS, LAYOUTS
from patience_core._notation.solvitaire_lines import (
    ACCORDION,
    SEQUENCES,
    read_accordion,
    read_sequences,
)
from patience_core._notation.tables import read_table, ruler_for
from patience_core._notation.words import Line, mostly_cards, read_pile

_HEADING: Final = re.compile(r"--- ([a-z][a-z |()]{0,30}) -+", re.IGNORECASE)


def read_printed(lines: Sequence[Line], shape: Shape) -> Reading | None:
    """Read the first table of a report or a solution."""
    sections: dict[str, tuple[int, list[Line]]] = {}
    rows: list[Line] = []
    for line in lines:
        if heading := _HEADING.fullmatch(line.text.strip()):
            if heading[1].lower() in sections:
                break
            rows = []
            sections[heading[1].lower()] = line.number, rows
        elif sections and "##" in line.words:
            raise LineError(line.number, "## hides a card, and a position must name every one.")
        elif sections and line.words:
            if not mostly_cards(line.words):
                break
            rows.append(line)
    if sections.keys().isdisjoint(LAYOUTS):
        return None
    piles = [
        attrs.evolve(pile, line=number)
        for name, (number, rows) in sections.items()
        for pile in (_section(name, rows, shape) if rows else ())
        if pile.cards
    ]
    return Reading(tuple(piles), "as the first table that Solvitaire printed", in_order=True)


def _section(name: str, rows: Sequence[Line], shape: Shape) -> list[LaidPile]:
    first = rows[0]
    if name in ("foundations", "hole card"):
        return [read_pile(HOME_TOPS, row) for row in rows]
    if name == SEQUENCES:
        return read_sequences([row.words for row in rows], shape, first.number)
    if name == ACCORDION:
        return read_accordion([word for row in rows for word in row.words], shape, first.number)
    width = len(first.words)
    names = {
        COLUMNS: shape.columns,
        "cells": [f"c{number}" for number in range(1, width + 1)],
        "reserve": [f"r{number}" for number in range(1, width + 1)],
        "reserve (stacked)": [RESERVE_CARDS],
        "stock": [STOCK],
        "stock | waste": [STOCK, WASTE],
    }.get(name)
    if names is None:
        raise LineError(first.number, f"{shape.name} has no {quoted(name)}.")
    if width != len(names):
        cause = f"{shape.name} needs {counted(len(names), 'pile')} here, not {width}."
        raise LineError(first.number, cause)
    piles = read_table(rows, ruler_for(names, rows))
    return [attrs.evolve(p, cards=p.cards[::-1]) if p.name == STOCK else p for p in piles]
