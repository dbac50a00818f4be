"""The games and modifiers that come with patience-kernel. This is a plugin like any other."""

from collections.abc import Callable

from patience_core import Deferred, Modifier, Variant, hookimpl
from patience_variants import _catalogue, _reserved, modifiers
from patience_variants.accordion import ACCORDION
from patience_variants.aces_up import ACES_UP
from patience_variants.australian import AUSTRALIAN, CANBERRA, RAW_PRAWN, TASMANIAN
from patience_variants.bakers_dozen import BAKERS_DOZEN, BISLEY, CRUEL
from patience_variants.calculation import CALCULATION
from patience_variants.canfield import BEEHIVE, CANFIELD, STOREHOUSE
from patience_variants.castles import BELEAGUERED_CASTLE, SOMERSET
from patience_variants.fan import CRESCENT, FAN, LA_BELLE_LUCIE, SHAMROCKS
from patience_variants.forty_thieves import CARPET, FORTY_THIEVES
from patience_variants.freecell import BAKERS_GAME, EIGHT_OFF, FREECELL, PENGUIN, SEAHAVEN_TOWERS
from patience_variants.golf import BLACK_HOLE, GOLF, TRI_PEAKS
from patience_variants.gypsy import MISS_MILLIGAN
from patience_variants.klondike import EAST_HAVEN, KLONDIKE, KLONDIKE_DRAW_1, TRIGON
from patience_variants.montana import MONTANA
from patience_variants.monte_carlo import MONTE_CARLO
from patience_variants.napoleon import BRAID
from patience_variants.osmosis import OSMOSIS
from patience_variants.pileon import PILEON
from patience_variants.pyramid import PYRAMID, PYRAMID_PYSOL
from patience_variants.raglan import FLOWER_GARDEN, STONEWALL
from patience_variants.six_by_six import (
    EIGHTS,
    SIX_BY_SIX,
    SIX_BY_SIX_BLOG,
    SIX_BY_SIX_PYSOL,
    THIRTY,
    THIRTY_PYSOL,
    THIRTY_SIX,
)
from patience_variants.spider import SIMPLE_SIMON, SPIDER, SPIDER_1_SUIT, SPIDER_2_SUITS, SPIDERETTE
from patience_variants.sultan import SULTAN
from patience_variants.terrace import TERRACE
from patience_variants.yukon import RUSSIAN, SCORPION, YUKON

__all__ = [
    "ACCORDION",
    "ACES_UP",
    "AUSTRALIAN",
    "BAKERS_DOZEN",
    "BAKERS_GAME",
    "BEEHIVE",
    "BELEAGUERED_CASTLE",
    "BISLEY",
    "BLACK_HOLE",
    "BRAID",
    "CALCULATION",
    "CANBERRA",
    "CANFIELD",
    "CARPET",
    "CRESCENT",
    "CRUEL",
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
    "LA_BELLE_LUCIE",
    "MISS_MILLIGAN",
    "MONTANA",
    "MONTE_CARLO",
    "OSMOSIS",
    "PENGUIN",
    "PILEON",
    "PYRAMID",
    "PYRAMID_PYSOL",
    "RAW_PRAWN",
    "RUSSIAN",
    "SCORPION",
    "SEAHAVEN_TOWERS",
    "SHAMROCKS",
    "SIMPLE_SIMON",
    "SIX_BY_SIX",
    "SIX_BY_SIX_BLOG",
    "SIX_BY_SIX_PYSOL",
    "SOMERSET",
    "SPIDER",
    "SPIDERETTE",
    "SPIDER_1_SUIT",
    "SPIDER_2_SUITS",
    "STONEWALL",
    "STOREHOUSE",
    "SULTAN",
    "TASMANIAN",
    "TERRACE",
    "THIRTY",
    "THIRTY_PYSOL",
    "THIRTY_SIX",
    "TRIGON",
    "TRI_PEAKS",
    "YUKON",
]


def _games() -> list[Variant | Deferred]:
    return [*(globals()[name] for name in __all__), *_catalogue.games().values()]


@hookimpl
def patience_register_variants() -> list[Variant | Deferred]:
    return [game for game in _games() if game.name in _reserved.GAMES]


@hookimpl
def patience_register_modifiers() -> list[Callable[..., Variant]]:
    return [each for each in modifiers.ALL if Modifier.of(each).name in _reserved.MODIFIERS]


@hookimpl
def patience_register_yielding() -> list[Variant | Deferred | Modifier]:
    return [
        *(game for game in _games() if game.name not in _reserved.GAMES),
        *(each for each in map(Modifier.of, modifiers.ALL) if each.name not in _reserved.MODIFIERS),
    ]
