"""A stock that only fills other piles."""

from miniatures import game, lay, moves, shown

from patience_core import DOWN, Deck, NoDraw, Tableau, solve


def test_the_stock_fills_a_space_but_is_never_drawn():
    variant = game(Tableau(3, DOWN, refill="stock"), stock=NoDraw())
    assert "Drawing" not in variant.rules()
    position = lay(variant, t1="AC", t2="9C", t3="KD", stock="5H 2S")
    assert moves(position) == "t1-f"
    assert shown(position.play("t1-f"))["t1"] == "5H"


def test_neither_solver_draws_even_into_a_space():
    position = game(stock=NoDraw(), deck=Deck(4, "C")).deal(0)
    for engine in ("compiled", "reference"):
        assert solve(position, engine=engine).verdict == "unwinnable"


def test_an_open_stock_plays_its_next_card_and_is_never_drawn():
    variant = game(Tableau(3, DOWN), stock=NoDraw(top_plays=True))
    position = lay(variant, t1="6C", t2="9C", t3="KD", stock="5H AS")
    assert moves(position) == "stock-t1"
    assert moves(position.play("stock-t1")) == "stock-f"
    assert "next card is face up" in variant.stock.describe()
