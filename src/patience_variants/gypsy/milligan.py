"""Miss Milligan's kin, most of which have somewhere to hold cards aside."""

from patience_core import ANY_CARD, Cells, Rows, Variant
from patience_variants._catalogue import family, like

game = family("Gypsy")


@game("Imperial Guards")
def imperial_guards() -> Variant:
    """Miss Milligan in which any card fills a space."""
    return like("miss-milligan", empty=ANY_CARD)


@game("Millie")
def millie() -> Variant:
    """Miss Milligan with nowhere to hold a run, though any card fills a space."""
    return like("imperial-guards", extra_piles=())


@game("Milligan Cell")
def milligan_cell() -> Variant:
    """Miss Milligan with four cells in place of the run that is held aside."""
    return like("miss-milligan", extra_piles=(), cells=Cells(4))


@game("Nomad")
def nomad() -> Variant:
    """Gypsy with four face-up cards to a column, and one cell."""
    return like("gypsy", cells=Cells(1), deal_policy=Rows(4))
