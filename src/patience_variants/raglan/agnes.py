"""Agnes Bernauer and its kin: each draw covers the reserve with new cards."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    BASE,
    DEALT,
    DOWN,
    DOWN_WRAPPING,
    SAME_SUIT,
    UP_WRAPPING,
    Deal,
    Deck,
    Draw,
    Follows,
    Foundations,
    Onto,
    Reserve,
    Rows,
    Staircase,
    StartHome,
    Tableau,
    Variant,
    holds,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import stairs, up

game = family("Raglan")

_COVER_THE_RESERVE = Deal("r").saying("Each reserve pile is dealt a card.")


@game("Agnes Bernauer")
def agnes_bernauer() -> Variant:
    """A face-up Klondike with a dealt base rank, whose stock deals onto seven reserve piles."""
    build = DOWN_WRAPPING & ALTERNATE_COLOUR
    spaces = "Only a card of the rank just below the foundations' first starts an empty column."
    below_the_base = Follows(DOWN_WRAPPING, BASE, card="first", only="spaces", text=spaces)
    return new(
        tableau=Tableau(piles=7, build=build, lift=runs(build), also=below_the_base),
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        reserve=Reserve(7),
        stock=Draw(_COVER_THE_RESERVE),
        deal_policy=Staircase() + Onto("r") + Onto("f"),
        numberings=[stairs(7, up, leftwards=True, then=Onto("r") + Onto("f"))],
    )


@game("Agnes Two")
def agnes_two() -> Variant:
    """Agnes Bernauer with two decks, ten columns and ten reserve piles."""
    return like(
        "agnes-bernauer",
        deck=Deck(copies=2),
        piles=10,
        reserve=Reserve(10),
        numberings=[stairs(10, up, leftwards=True, then=Onto("r") + Onto("f"))],
    )


@game("Jane")
def jane() -> Variant:
    """Agnes Bernauer dealt face down. The stock's last two cards get piles of their own."""
    seven = [f"r{number}" for number in range(1, 8)]
    return like(
        "agnes-bernauer",
        reserve=Reserve(9),
        stock=[Draw(Deal(seven), when=holds("stock", least=10)), Draw(_COVER_THE_RESERVE)],
        deal_policy=Staircase(face_up=1) + Onto(*seven) + Onto("f"),
        numberings=[stairs(7, leftwards=True, then=Onto(*seven) + Onto("f"))],
    )


@game("Senate")
def senate() -> Variant:
    """The aces start at home. Four columns build by suit, and a draw covers eight reserves."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=4, build=DOWN & SAME_SUIT, lift=runs(DOWN & SAME_SUIT)),
        reserve=Reserve(8, fan="down"),
        stock=Draw(_COVER_THE_RESERVE),
        deal_policy=StartHome(only(ACE)) + Onto("r") + Rows(1),
    )


@game("Senate Plus", pysol_title="Senate +")
def senate_plus() -> Variant:
    """Senate with five columns."""
    return like("senate", piles=5)
