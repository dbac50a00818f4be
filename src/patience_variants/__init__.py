"""The games and modifiers that come with patience-kernel. This is a plugin like any other."""

from collections.abc import Callable

from patience_core import Modifier, Variant, hookimpl
from patience_variants import _reserved, modifiers
from patience_variants.australian import AUSTRALIAN, CANBERRA, RAW_PRAWN, TASMANIAN
from patience_variants.canfield import BEEHIVE, CANFIELD
from patience_variants.castles import BELEAGUERED_CASTLE, FAN, FLOWER_GARDEN, SOMERSET
from patience_variants.forty_thieves import CARPET, FORTY_THIEVES
from patience_variants.freecell import BAKERS_GAME, EIGHT_OFF, FREECELL, SEAHAVEN_TOWERS
from patience_variants.golf import BLACK_HOLE, GOLF, TRI_PEAKS
from patience_variants.klondike import EAST_HAVEN, KLONDIKE, KLONDIKE_DRAW_1, TRIGON
from patience_variants.pyramid import PYRAMID
from patience_variants.six_by_six import (
    EIGHTS,
    SIX_BY_SIX,
    SIX_BY_SIX_BLOG,
    SIX_BY_SIX_PYSOL,
    THIRTY,
    THIRTY_SIX,
)
from patience_variants.spider import SIMPLE_SIMON, SPIDER, SPIDER_1_SUIT, SPIDER_2_SUITS, SPIDERETTE
from patience_variants.yukon import RUSSIAN, SCORPION, YUKON

__all__ = [
    "AUSTRALIAN",
    "BAKERS_GAME",
    "BEEHIVE",
    "BELEAGUERED_CASTLE",
    "BLACK_HOLE",
    "CANBERRA",
    "CANFIELD",
    "CARPET",
    "EAST_HAVEN",
    "EIGHTS",
    "EIGHT_OFF",
    "FAN",
    "FLOWER_GARDEN",
    "FORTY_THIEVES",
    "FREECELL",
    "GOLF",
    "KLONDIKE",
    "KLONDIKE_DRAW_1",
    "PYRAMID",
    "RAW_PRAWN",
    "RUSSIAN",
    "SCORPION",
    "SEAHAVEN_TOWERS",
    "SIMPLE_SIMON",
    "SIX_BY_SIX",
    "SIX_BY_SIX_BLOG",
    "SIX_BY_SIX_PYSOL",
    "SOMERSET",
    "SPIDER",
    "SPIDERETTE",
    "SPIDER_1_SUIT",
    "SPIDER_2_SUITS",
    "TASMANIAN",
    "THIRTY",
    "THIRTY_SIX",
    "TRIGON",
    "TRI_PEAKS",
    "YUKON",
]


def _games() -> list[Variant]:
    return [globals()[name] for name in __all__]


@hookimpl
def patience_register_variants() -> list[Variant]:
    return [game for game in _games() if game.name in _reserved.GAMES]


@hookimpl
def patience_register_modifiers() -> list[Callable[..., Variant]]:
    return [each for each in modifiers.ALL if Modifier.of(each).name in _reserved.MODIFIERS]


@hookimpl
def patience_register_yielding() -> list[Variant | Modifier]:
    return [
        *(game for game in _games() if game.name not in _reserved.GAMES),
        *(each for each in map(Modifier.of, modifiers.ALL) if each.name not in _reserved.MODIFIERS),
    ]
