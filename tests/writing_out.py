"""Writers for every shape of file that is read, made from the other programs' descriptions.

Each takes a position and a random generator, and gives a `File`, or `None` if the shape cannot
hold the position. None uses the library's own writers.
"""

import itertools
import json
import re
from typing import NamedTuple

from patience_core import Card

ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
ROMAN += [f"X{units}" for units in ["", *ROMAN]]
HEADERS = [
    *(lambda n, form=form: form.format(n + 1) for form in ("t{}", "Column {}", "Col {}", "{}")),
    *(lambda n, form=form: form.format(n + 1) for form in ("Pile {}", "Spalte {}", "C{}", "#{}")),
    lambda n: str(n),
    lambda n: chr(ord("A") + n),
    lambda n: ROMAN[n],
]


class File(NamedTuple):
    """Lines, and what may be done to them. A `plain` file shows which way its columns run."""

    lines: list
    plain: bool = True
    blank_rows: bool = True
    any_case: bool = True
    flag: str | None = None
    may_hide_gaps: bool = False


def words(position, pile):
    faces = zip(position[pile], position.faces(pile), strict=True)
    return [str(card) if up or pile == "stock" else f"<{card}>" for card, up in faces]


def group(position, prefix):
    return [name for name in position.piles if re.fullmatch(rf"{prefix}\d+", name)]


def other_lines(position, between=" "):
    names = [name for name in position.piles if name not in position.variant.columns]
    lines = [f"{name}: {between.join(words(position, name))}" for name in names]
    lines += [] if position.redeals is None else [f"redeals: {position.redeals}"]
    return lines + [f"seed: {position.seed}"] * bool(position.seed)


def across(position, names):
    columns = [words(position, name) for name in names]
    return [list(row) for row in itertools.zip_longest(*columns, fillvalue="")]


def spelling(rng, position):
    """Choose a way to write cards. Square brackets could mean face down, in games that have it."""

    def picture(card):
        return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11))

    ways = [
        str,
        str,
        lambda card: str(card).replace("T", "10"),
        lambda card: str(card)[0] + card.suit.symbol,
        lambda card: card.suit + str(card)[0].replace("T", "10"),
        picture,
    ]
    if "<" not in f"{position.variant.deal(0)}{position}":
        ways.append(lambda card: f"[{card}]")
    way = rng.choice(ways)
    return lambda text: re.sub(r"\b[A2-9TJQK][CDHS]\b", lambda m: way(Card.parse(m[0])), text)


def named(position, rng):
    spell, between = spelling(rng, position), rng.choice([" ", ", ", "\t", ";", " | "])
    label = rng.choice(
        ["t{}:", "Column {}:", "{}:", f"Column {{}}{between}", f"Pile {{}}{between}"]
    )
    lines = [
        f"{label.format(n)} {between.join(words(position, name))}"
        for n, name in enumerate(position.variant.columns, 1)
    ]
    return File([spell(line) for line in lines + other_lines(position, between)])


def columns(position, rng):
    spell, between = spelling(rng, position), rng.choice([" ", ",", "\t", ";"])
    rows = [between.join(words(position, name)) or ":" for name in position.variant.columns]
    lines = rows + other_lines(position, between)
    return File([spell(line) for line in lines])


def blank_columns(position, rng):
    rows = [" ".join(words(position, name)) for name in position.variant.columns]
    if all(rows) or not any(rows):
        return None
    return File(other_lines(position) + rows, plain=False, blank_rows=False)


def drawn_table(rows, rng):
    """Join a table's cells, which are already spelt."""
    width = max(len(cell) for row in rows for cell in row) + rng.randint(1, 3)
    mark = rng.choice(",;\t|")
    return rng.choice(
        [
            lambda: [mark.join(row) for row in rows],
            lambda: [mark.join(row).rstrip(mark) for row in rows],
            lambda: [",".join(f'"{cell}"' for cell in row) for row in rows],
            lambda: ["| " + " | ".join(row) + " |" for row in rows],
            lambda: ["|" + "|".join(row) + "|" for row in rows],
            lambda: [" ".join(cell or "-" for cell in row) for row in rows],
            lambda: ["".join(cell.ljust(width) for cell in row) for row in rows],
            lambda: ["".join(cell.rjust(width) for cell in row) for row in rows],
        ]
    )()


def seen(position, rng):
    spell = spelling(rng, position)
    rows = [list(map(spell, row)) for row in across(position, position.variant.columns)]
    if not rows:
        return None
    rows[0] = [cell or "-" for cell in rows[0]]
    lines = drawn_table(rows, rng) + [spell(line) for line in other_lines(position)]
    return File(lines, plain=False, flag="as_seen")


def headed(position, rng):
    names, spell = list(position.variant.columns), spelling(rng, position)
    if len(names) > len(ROMAN) or not any(position.columns):
        return None
    labels = list(map(rng.choice(HEADERS), range(len(names))))
    order = rng.choice([list, lambda o: list(o)[::-1], lambda o: rng.sample(o, len(o))])(
        range(len(names))
    )
    rows = [list(map(spell, row)) for row in across(position, [names[n] for n in order])]
    lines = drawn_table([[labels[n] for n in order], *rows], rng)
    if lines[0].startswith("| "):
        lines.insert(1, "|:---:" * len(names) + "|")
    return File(lines + [spell(line) for line in other_lines(position)])


def drawn(position, rng):
    overlap, names = position.variant.tableau.overlap, iter(position.variant.columns)
    if not overlap or not any(position.columns):
        return None
    half, gap, lines = rng.randint(3, 4), rng.choice(["", "--"]), []
    for row in overlap:
        line = ""
        for x in row:
            line = line.ljust(x * half) + ("".join(words(position, next(names))) or gap)
        lines.append(line)
    return File(lines + other_lines(position), plain=bool(gap) or all(position.columns))


def grid(position, rng):
    width, spell = position.variant.tableau.across, spelling(rng, position)
    if not width or not any(position.columns):
        return None
    cells = [spell("".join(words(position, name))) for name in position.variant.columns]
    rows = [cells[n : n + width] for n in range(0, len(cells), width)]
    rows = [row if any(row) else ["-"] * width for row in rows]
    lines = drawn_table(rows, rng) + [spell(line) for line in other_lines(position)]
    return File(lines, plain=all(cells), may_hide_gaps=not all(cells))


def fans(position, rng):
    if position.variant.tableau.fan != "right":
        return None
    cells = [" ".join(words(position, name)) or "-" for name in position.variant.columns]
    width, mark = rng.randint(2, 6), rng.choice([" | ", ", ", "\t", "    "])
    if len(cells) <= width or all(len(pile) < 2 for pile in position.columns):
        return None
    lines = [mark.join(cells[n : n + width]) for n in range(0, len(cells), width)]
    if not all(re.search("[CDHS]", line) for line in lines):
        return None  # A line of dashes is only a ruled line.
    return File(lines + other_lines(position), plain=all(position.columns))


def tops(position, suits):
    piles = {pile[0].suit: pile for pile in position.foundations if pile}
    return [max(piles[suit]) if suit in piles else None for suit in suits]


def has_only(position, *kinds):
    """Whether every card is in a column, on a foundation that goes by suit, or in these piles."""
    variant, start = position.variant, position.variant.deal(0)
    homes = variant.rules()["Foundations"]
    used = {name.rstrip("0123456789") for name, cards in position.piles.items() if cards}
    return (
        used <= {"t", "f", *kinds}
        and len(position.foundations) == len(variant.deck.suits) == 4
        and re.match(r"4 foundations. (Foundations build up by suit from|A whole suit)", homes)
        and "dealt" not in homes
        and not position.seed
        and position.redeals == start.redeals
    )


def founds(position):
    shown = zip("HCDS", tops(position, "HCDS"), strict=True)
    return " ".join(f"{suit}-{str(top)[0] if top else 0}" for suit, top in shown)


def fc_solve_board(position, rng):
    if not has_only(position, "c"):
        return None
    cells = "".join("".join(words(position, name)).rjust(4) for name in group(position, "c"))
    lines = [f"Foundations: {founds(position)} ", f"Freecells:{cells}"]
    return File(lines + [" ".join([":", *words(position, n)]) for n in position.variant.columns])


def fc_solve_picture(position, rng):
    if not has_only(position, "c") or "<" in str(position):
        return None
    cells = ["".join(words(position, n)).replace("T", "10").rjust(3) for n in group(position, "c")]
    lines = []
    for start in range(0, max(len(cells), 1), 4):
        row = cells[start : start + 4]
        lines.append(" ".join(row).ljust(24) + ("" if start else founds(position)))
        lines.append("--- " * len(row))
    lines += ["", " -- " * len(position.columns)]
    for row in across(position, position.variant.columns):
        lines.append("".join(cell.replace("T", "10").rjust(3) + " " for cell in row))
    return File([*lines, "", "=" * 20])


def solvitaire_table(position, rng):
    if not has_only(position, "c", "stock", "waste") or "<" in str(position):
        return None

    def section(title, piles):
        rows = [list(row) for row in itertools.zip_longest(*piles, fillvalue="")]
        first = [cell or "[]" for cell in (rows[0] if rows else [""] * len(piles))]
        body = ("\t".join(map(str, row)).replace("T", "10") for row in [first, *rows[1:]])
        return [f"--- {title} ".ljust(25, "-"), *body]

    lines = section("Foundations", [[top] if top else [] for top in tops(position, "CHSD")])
    if cells := group(position, "c"):
        lines += section("Cells", [position[name] for name in cells])
    lines += section("Tableau Piles", position.columns)
    if "waste" in position.piles:
        lines += section("Stock | Waste", [position["stock"][::-1], position["waste"]])
    elif "stock" in position.piles:
        lines += section("Stock", [position["stock"][::-1]])
    tabs = rng.choice([str, str.expandtabs])
    return File([*map(tabs, lines), "=" * 35, "Solution Type: unsolvable"])


def is_klondike(position):
    return len(position.columns) == 7 and "waste" in position.piles


def lonelybot(position, rng):
    if not is_klondike(position) or not has_only(position, "stock", "waste"):
        return None

    def spelt(pile):
        return [w[1:3].capitalize() if "<" in w else w for w in words(position, pile)]

    deal = {
        "tableau piles": [spelt(name) for name in position.variant.columns],
        "stock": spelt("stock")[::-1],
        "waste": spelt("waste"),
        "foundation": [spelt(name) for name in ("f3", "f2", "f1", "f4")],
    }
    text = json.dumps(deal, indent=rng.choice([None, 1])).replace('"T', '"10')
    return File([*text.splitlines(), "Run in 3.1 ms", "Impossible"], any_case=False)


def klondike_solver(position, rng):
    if not is_klondike(position) or not has_only(position, "stock", "waste"):
        return None
    if rng.random() < 0.5:
        talon = [*words(position, "waste")[::-1], "==>", *words(position, "stock"), "<=="]
        lines = [f"Foundations: {founds(position)}", f"Talon: {' '.join(talon)}"]
        lines += [" ".join([":", *words(position, name)]) for name in position.variant.columns]
        return File([*lines, "", "Solved in 137 moves. Took 29 ms."])
    lines = []
    for n, name in enumerate(["waste", *position.variant.columns, "stock", "f1", "f2", "f4", "f3"]):
        pile = words(position, name)[:: 1 if name == "stock" else -1]
        lines.append(f"{n:2}: " + "".join(f"-{w[1:3]}" if "<" in w else f"{w} " for w in pile))
    return File([*lines, "Minimum Moves Needed: 56"])


def minimal_klondike(position, rng):
    if not is_klondike(position) or not has_only(position, "stock", "waste"):
        return None
    if not any(position.columns):
        return None
    waste = words(position, "waste")[::-1]
    shown = [*(waste[:1] or [""]), "", "", *(str(top or "") for top in tops(position, "CDSH"))]
    lines = ["  A        B  C  D  E", "".join(card.rjust(3) for card in shown)]
    lines.append("  F  G  H  I  J  K  L")
    for row in across(position, position.variant.columns):
        lines.append("".join((w[1:3] if "<" in w else w and f"+{w}").rjust(3) for w in row))
    lines.append("")
    for mark, cards in ((" ", words(position, "stock")), ("+", waste[1:])):
        lines += ["".join(mark + c for c in cards[n : n + 7]) for n in range(0, len(cards), 7)]
    return File([*lines, "", "Moves: HE KE @@AD"], blank_rows=False)


WRITERS = [
    *(named, columns, blank_columns, seen, headed, drawn, grid, fans),
    *(fc_solve_board, fc_solve_picture, solvitaire_table),
    *(lonelybot, klondike_solver, minimal_klondike),
]
TITLES = [
    *("Deals: 1", "My hardest game", "Game: 7", "Date: 2024-05-01", "Saved on Monday,,,"),
    *("# t1: AS", "Deal 17", "Foundation practice", "Format: by hand", "Stock exchange"),
]


def messed(file, rng):
    """Save a file as people do."""
    lines = list(file.lines)
    for _ in range(rng.choice([0, 0, 1, 3]) if file.blank_rows else 0):
        lines.insert(rng.randint(0, len(lines)), rng.choice(["", "  "]))
    lines = rng.sample(TITLES, rng.choice([0, 0, 1, 2])) + lines
    text = rng.choice(["\n", "\r\n"]).join([*lines, ""])
    if file.any_case:
        text = rng.choice([str, str.lower, str.upper])(text)
    return rng.choice(["", "\ufeff"]) + text
