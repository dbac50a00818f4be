"""The names of the first release, which no other plugin may take.

These lists never grow. A stranger may already be using any other name, so all others yield.
"""

from typing import Final

GAMES: Final = frozenset(
    {
        "australian",
        "bakers-game",
        "beehive",
        "beleaguered-castle",
        "black-hole",
        "canberra",
        "canfield",
        "carpet",
        "east-haven",
        "eight-off",
        "eights",
        "fan",
        "flower-garden",
        "forty-thieves",
        "freecell",
        "golf",
        "klondike",
        "klondike-draw-1",
        "pyramid",
        "raw-prawn",
        "russian",
        "scorpion",
        "seahaven-towers",
        "simple-simon",
        "six-by-six",
        "six-by-six-blog",
        "six-by-six-pysol",
        "somerset",
        "spider",
        "spider-1-suit",
        "spider-2-suits",
        "spiderette",
        "tasmanian",
        "thirty",
        "thirty-six",
        "tri-peaks",
        "trigon",
        "yukon",
    }
)
MODIFIERS: Final = frozenset(
    {
        "ace-replacement",
        "any-suit",
        "cells",
        "columns",
        "draw",
        "draw-when-stuck",
        "kings-only",
        "open-spaces",
        "place-when-blocked",
        "redeals",
        "suited-runs",
        "take-back",
    }
)
