"""The kin of Baker's Game, Eight Off and Penguin: cells, and columns that build by suit."""

from patience_core import (
    DOWN,
    KING,
    SAME_SUIT,
    Cells,
    Columns,
    Deck,
    Foundations,
    Onto,
    Rows,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like

game = family("FreeCell")


@game("King Only Baker's Game")
def king_only_bakers_game() -> Variant:
    """Baker's Game in which only kings fill spaces."""
    return like("bakers-game", empty=only(KING))


@game("Double Eight Off")
def double_eight_off() -> Variant:
    """Eight Off with two decks in twelve columns, and every cell dealt full."""
    return like("eight-off", deck=Deck(copies=2), piles=12, deal_policy=Rows(8) + Onto("c"))


@game("Relaxed Seahaven Towers")
def relaxed_seahaven_towers() -> Variant:
    """Seahaven Towers in which a run moves as a unit, however few cells are free."""
    return like("seahaven-towers", lift=runs(DOWN & SAME_SUIT))


@game("Double Seahaven Towers", "Ocean Towers")
def double_seahaven_towers() -> Variant:
    """Seahaven Towers with two decks in fourteen columns, and eight cells, six dealt full."""
    deal = Rows(7) + Onto("c2", "c3", "c4", "c5", "c6", "c7")
    return like("seahaven-towers", deck=Deck(copies=2), piles=14, cells=Cells(8), deal_policy=deal)


@game("Opus")
def opus() -> Variant:
    """Penguin with five cells."""
    return like("penguin", cells=Cells(5))


@game("Tuxedo")
def tuxedo() -> Variant:
    """Penguin with foundations from the aces, and any card for the spaces."""
    deal = Columns([8, 7, 7, 8, 7, 7, 8])
    return like("penguin", also=(), foundations=Foundations(), deal_policy=deal)
