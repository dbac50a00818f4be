"""The records that compiled code works on, and how moves are packed.

A position is a `NODE`. Its piles are linked lists in one array of bytes, so that a group of any
size moves with three writes. With P piles, N cards and C columns, `link` holds:

    P bytes    each pile's open card
    P bytes    each pile's topmost face-down card (for a foundation, its height)
    N bytes    for each card, the card under it, `NONE` at the bottom, or `TALON`
    C bytes    each column's share of the node's score
    N bytes    for each card, whether it is face down: only where face-up ones may lie under those

Cards are numbered from `FIRST_CARD`, in sorted order. Piles are numbered columns first, then cells,
then the others that are in play, and last the foundations. Nodes lie in an arena `Rules.stride`
bytes apart, so only the used part of `link` takes memory.

Where the cards of the waste and the stock never change their order, the two are the *talon*. That
order is kept once, in `Rules.talon`; a node has only which cards are still there, and where the
waste ends. Otherwise the waste and the stock are piles like any other.

A *mask* has a bit for each of the 52 faces, by `Card.index`. A *table* is the address of a mask for
each card, and for `NONE`. A *list* is the address of a length and then so many words. A *test* is
the address of a `TEST`, or else `YES` or `NO`.
"""

from typing import Any, Final, TypeAlias

import numpy as np

# Numba's types have no annotations. These aliases say which record a parameter is.
Rules: TypeAlias = Any
Node: TypeAlias = Any
Search: TypeAlias = Any
Words: TypeAlias = Any
Record: TypeAlias = Any

SLOTS: Final = 256  # Cards and piles are both numbered in a byte.
MAX_MOVES: Final = 1 << 16
MAX_SCORE: Final = 2047
TALLY_BITS: Final = 17
DEPTHS: Final = 12  # A card that lies any deeper scores as if it lay at the last of these.
ALL: Final = (1 << 52) - 1

# Values of `link` that are not cards.
NONE: Final = 0
TALON: Final = 1
FIRST_CARD: Final = 2
# Added to a face that is loaded, or to a card in `Rules.stack`.
LOADED_FACE_DOWN: Final = 64
FACE_DOWN: Final = 256

# A seat is what a card is hashed as lying on: a card, `TALON`, or one of these.
SEAT_FACE_DOWN: Final = 0
SEAT_ANCHOR: Final = SLOTS  # Plus a pile: the bottom of it, and of every pile like it.
SEAT_PIN: Final = 2 * SLOTS  # Plus a pile: its open end.
SEAT_TWIN: Final = 3 * SLOTS  # Plus a card: apart from the twin itself, which may be elsewhere.
SEAT_HEIGHT: Final = 4 * SLOTS  # Plus a height.
SEAT_WASTE, SEAT_REDEALS, SEAT_HEAP, SEATS = range(5 * SLOTS, 5 * SLOTS + 4)

# Pile numbers that are not in `link`.
NO_PILE: Final = 252
HOME: Final = 253
WASTE: Final = 254
STOCK: Final = 255

# A move is an integer: a byte each for the card, its pile, the target and these flags, then
# for `SEEK` the talon's cut, the waste's size and the redeals spent on reaching the card.
DRAW: Final = 1 << 24
SEEK: Final = 1 << 25
THEN_HOME: Final = 1 << 26
SWAP: Final = 1 << 27  # Only in a lenient search. The next byte is the card to swap with.
PAIRS: Final = 1 << 28
REPLACES: Final = 1 << 29
UNTIL_HOME: Final = 1 << 30  # Draws go on until the card of the pile in the next byte goes home.
REFUSED: Final = -1  # In place of a move's flags.

NO, YES = range(2)
# `Rules.draws`: which of the usual kinds a draw is, for the prunings to go by.
NO_STOCK, ONTO_PILES, TO_WASTE, TURN_AND_PLACE, OTHER_DRAW = range(5)
# `EFFECT.kind`
DEAL, GATHER, SHUFFLE, ROTATE, CLOSE_UP = range(5)
# `LOOK.card`
TOP_CARD, BOTTOM_CARD, ANY_CARD = range(3)

# Prunings. A search has one set for *early*, while a draw is still to come, and one for *late*.
SYMMETRY: Final = 1
SEEK_TALON: Final = 2
SAFE_HOME: Final = 4
SAFE_BUILD: Final = 8
WHOLE_RUNS: Final = 16
DEAD_ENDS: Final = 32
MATCHING: Final = 64
TWINS: Final = 128
NO_SIDESTEPS: Final = 256
SAFE_COPIES: Final = 1 << 16
LIKE_CARDS: Final = 1 << 17
EARLIEST: Final = 1 << 18
UNPAIRED: Final = 1 << 19
# Not prunings: these stop a line where it turns up a face-down card, or takes one from the stock.
BLIND: Final = 512
BLIND_TO_STOCK: Final = 1024
# Nor these, which allow more than the rules do.
LENIENT: Final = 2048
POOL: Final = 4096

# Flags in `Node.hashed`: twins count as one, piles are taken whole, and those may be pinned.
BY_TWINS, BY_PILES, BY_PINS = 1, 2, 4
# `Search.levels_by`: how the frontier is split into queues that take turns.
ONE_LEVEL, BY_STOCK, BY_CARDS_OUT, BY_DEPTH, BY_PROGRESS = range(5)
# What `advance` returns.
PAUSED, WON, EXHAUSTED, OUT_OF_STATES, OUT_OF_MEMORY = range(5)


def _words(*names: str) -> list[tuple[str, str]]:
    return [(name, "i8") for name in names]


NODE: Final = np.dtype(
    [
        ("slot_hash", "i8"),  # Chooses the place in the table of seen positions.
        ("check_hash", "i8"),  # Is stored there.
        ("move", "i8"),  # The move from the parent.
        ("home", "i8"),  # Mask of the cards on the foundations.
        ("wanted", "i8"),  # Mask of at least the cards that the foundations take next.
        ("parent", "i4"),
        ("next", "i4"),  # The next node in its queue.
        ("depth", "u2"),
        ("out", "u1"),  # How many cards are not on the foundations.
        ("cut", "u1"),  # The waste's top is `talon[cut - 1]`. The stock starts at `cut`, or after.
        ("waste", "u1"),
        ("stock", "u1"),
        ("redeals", "u1"),
        ("hashed", "u1"),
        ("link", "u1", 5 * SLOTS),
    ],
    align=True,
)
LINK_OFFSET: Final[int] = NODE.fields["link"][1]  # type: ignore[index]

# The model's parts, with the fields that they have there. `link` is 0 where cards are only counted.
TEST: Final = np.dtype(_words("piles", "least", "most", "first", "last", "link", "yes", "no"))
LOOK: Final = np.dtype(_words("fit", "piles", "card", "otherwise"))
# `fit` has the intake's start at `NONE`. `sources` has a byte for each pile, or is 0 for any.
INTAKE: Final = np.dtype(_words("fit", "looks", "sources", "when", "most", "set_link", "landing"))
# `build` is a table, and `lifts` is the test for any card to leave.
PILE: Final = np.dtype(_words("intakes", "build", "lifts", "most", "whole", "unsplit", "turns_up"))
# `wheres` lists a test for each of `piles`.
EFFECT: Final = np.dtype(
    _words("kind", "piles", "wheres", "sources", "cards", "most", "rounds", "face_down", "reverse")
)
DRAW_RULE: Final = np.dtype(_words("effects", "when", "redeal"))

WEIGHTS: Final = (
    *("out", "blocker", "suit_blocker", "unbuilt", "unlinked", "face_down", "height"),
    *("column", "cell", "reserve", "waste", "waste_blocker", "stock", "drawn", "depth"),
    *("unmet", "redealt", "buried", "alike", "crowded", "repeated"),
)

RULES: Final = np.dtype(
    [
        # Sizes. Each kind of pile ends where the next starts.
        *_words("columns", "end_cells", "end_reserves", "piles", "cards", "deck", "stride"),
        # Where the parts of a node are. `faces` is 0 if it has none.
        *_words("unders", "first_score", "faces"),
        # Per card. `build` and `carries` are the first column's, with its start at `NONE`.
        ("bit", "i8", SLOTS),
        ("build", "i8", SLOTS),
        ("carries", "i8", SLOTS),  # The cards that move along when they lie on this one.
        ("belongs", "i8", SLOTS),  # Those of them that may still lie on it in a win.
        ("partner", "i8", SLOTS),  # The cards that pair with this one on the talon's waste.
        ("set_link", "i8", SLOTS),  # At least the cards that follow this one in a whole set.
        ("card_of", "u1", 64),  # For each face, its first copy. Other copies follow it.
        # Per pile: its `PILE`, and tables of at least what goes on it and leaves it together.
        ("pile", "i8", SLOTS),
        ("takes_alone", "i8", SLOTS),
        ("takes_group", "i8", SLOTS),
        ("carries_on", "i8", SLOTS),
        ("choosy", "u1", SLOTS),  # Whether those tables allow more than the pile does.
        ("height", "u1", SLOTS),
        ("keep", "u1", SLOTS),
        ("covers", "u1", (SLOTS, 2)),  # `NO_PILE` where there is none.
        *_words("any_choosy", "overlapped", "settles", "stock", "waste", "overflow"),
        # Foundations. `home_sizes` marks each number of cards that goes to one.
        ("home_sizes", "u1", SLOTS),
        *_words("longest_set", "names_foundations"),
        # Lists of draws and of effects, and tests. The goal is `NO` if it is to have no card out.
        *_words("draw_rules", "draw_when", "stuck", "unlimited", "after_move", "goal"),
        *_words("draws", "draw_size", "dealt_to", "always_early", "redeals_reveal"),
        # Hashing. Of a *heap*, a foundation, only the height and the kind of top card matter.
        ("card_key", "i8", (SLOTS, 2)),
        ("seat_key", "i8", (SEATS, 2)),
        ("like_key", "i8", (SLOTS, 2)),  # The key of the first card that no rule tells from each.
        ("is_whole", "u1", SLOTS),  # Whether a pile is hashed as a whole, where any are.
        ("anchor", "i2", SLOTS),
        ("kin", "u1", SLOTS),  # The first pile that no rule tells from this one, once draws end.
        ("pinned", "u1", SLOTS),  # Whether a draw tells this pile from its kin.
        ("like_top", "i8", SLOTS),  # For a heap, the first card that is as good on top as each.
        *_words("pins", "heaps"),
        # For prunings and ordering.
        ("dependants", "i8", SLOTS),
        ("parents", "i8", SLOTS),
        ("home_next", "i8", SLOTS),
        ("twin", "u1", SLOTS),  # The first card that the same cards build on.
        ("rivals", "i8", (SLOTS, 2)),
        ("later_in_suit", "i8", SLOTS),  # The cards of its suit at a later rank from the base.
        ("later", "i8", SLOTS),  # For scores alone: the cards that tend to go home after it.
        ("later_in_line", "i8", SLOTS),  # Those of them that are of its suit.
        *_words("loose_groups", "waste_is_safe", "rival_sets", "refills", "takes_back"),
        ("partners", "i8", 64),  # For each face, those that it pairs with on any pile.
        *_words("splits_go_home", "goal_parts", "first_redeals", "must_pair", "sweeps"),
        # Set for each position that is solved.
        ("talon", "u1", SLOTS),
        ("talon_size", "i8"),
        ("redeal_keys", "u8", SLOTS),  # For the shuffle that leaves so many redeals.
        ("mates", "i8", 64),
        ("needs_mate", "i8"),
        # Working space.
        ("takes", "i8", SLOTS),
        ("takes_one", "i8", SLOTS),
        ("at_depth", "i8", DEPTHS),
        ("above", "u1", SLOTS),
        ("stack", "i2", SLOTS),
        *((name, "u1", 64) for name in ("holder", "held", "asker")),  # A matching of faces.
        ("is_unhashed", "u1", SLOTS),  # The piles that are left out of the hash while they change.
        ("unhashed", "u1", SLOTS),
        ("unhashed_count", "i8"),
    ],
    align=True,
)

SEARCH: Final = np.dtype(
    [
        # What the driver sets for a pass.
        *_words("early", "late", "levels_by", *WEIGHTS),
        # Addresses and sizes of the arena, the table of seen positions and a list of moves.
        *_words("arena", "capacity", "table", "max_table_bits", "moves"),
        ("opening", "i8"),  # A move to make before searching, as `moves.written` gives it.
        # The address of a `POOL_GAME` to ask about each node, or 0, and the states opened there.
        *_words("guide", "asked"),
        *_words("count", "table_bits", "winner", "queued", "level", "levels"),
        # A queue is a stack of nodes for each score. Only those from `low` to `high` are valid.
        ("low", "i4", SLOTS),
        ("high", "i4", SLOTS),
        ("queue", "i4", (SLOTS, MAX_SCORE + 1)),
        ("tally", "u2", 1 << TALLY_BITS),  # The counts of `novelty.py`.
    ],
    align=True,
)

# The pool game. There a card is four times its rank, counted from 0 at the base, plus its suit. So
# a mask has four bits for each rank, and a card's bit, shifted up by four, is the next in its suit.
RANKS: Final = 13
FACES: Final = 4 * RANKS
BLANK: Final = 64  # Plus a card: in the fed column, some pool card of that one's rank.
POOL_CHILDREN: Final = 64  # No state has more.
POOL_TABLES: Final = 16

# Only the fed column ever grows, so only it is written out. The others are known by their heads.
POOL_STATE: Final = np.dtype(
    [
        *_words("place", "check", "is_tried"),  # Its hashes, and whether its children are stacked.
        *_words("pool", "home", "heads"),  # Masks. `heads` leaves out the fed column's.
        ("drawn", "i8"),  # How many cards have left the stock.
        ("blanks", "i8"),  # How many each rank has, in its four bits.
        ("free", "i8"),  # How many columns are free, apart from the fed one.
        ("burying", "i8"),  # Whether this is only a step of a draw, as a chain is chosen.
        ("height", "i8"),
        ("fed", "u1", 56),  # The fed column up to its head, and then zeros.
    ]
)
POOL_STATE_BYTES: Final = POOL_STATE.itemsize
FED_OFFSET: Final[int] = POOL_STATE.fields["fed"][1]  # type: ignore[index]

POOL_GAME: Final = np.dtype(
    [
        *_words("deck", "stock_size"),
        ("stock", "i8", FACES),
        ("number", "u1", SLOTS),  # For each card of a node.
        ("fed_column", "i8"),
        ("first_fed", "u1", 56),  # That column as the search began.
        # The states that one question may open, and what it adds to a score if they are too few.
        *_words("question", "delay"),
        ("carries", "i8", FACES),
        ("whole_runs", "i8"),  # Whether every run moves whole.
        ("places", "i8"),  # Whether a drawn card goes where it fits.
        # From how many cards drawn a draw waits for productive moves, and safe cards go home.
        *_words("waits_from", "safe_from"),
        # For a head that leaves: the bit of the next, or 0, and the cards that join the pool.
        ("next_head", "i8", FACES),
        ("uncovers", "i8", FACES),
        # The address of the states still to be tried, how many they are, and how many fit.
        *_words("stack", "depth", "capacity"),
        # The tables of seen states. Only the last is added to, until `count` reaches `room`.
        *_words("count", "room", "tables"),
        ("table", "i8", POOL_TABLES),
        ("slots", "i8", POOL_TABLES),
    ]
)
