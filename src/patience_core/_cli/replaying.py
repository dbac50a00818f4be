"""The `replay` command."""

import re
from typing import Annotated

import typer

from patience_core._cli.options import (
    AsColumns,
    AsJson,
    AsSeen,
    load_position,
    load_variant,
    read_input,
    say,
    say_json,
    warn,
)
from patience_core._cli.showing import position_fields, show_moves, show_position
from patience_core._errors import PatienceError, SaveError, counted
from patience_core._files import read_text
from patience_core._game.game import Game
from patience_core._game.record import MAX_BYTES
from patience_core._game.transcripts.following import follow


def replay(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A saved game or, with --variant, moves. '-' is standard input."
        ),
    ],
    variant: Annotated[
        str | None,
        typer.Option(
            "--variant",
            metavar="VARIANT",
            help="The game, for our moves, standard FreeCell notation or fc-solve's output.",
        ),
    ] = None,
    deal: Annotated[
        str | None, typer.Option(metavar="N", help="The deal that the moves start from.")
    ] = None,
    position: Annotated[
        str | None, typer.Option(metavar="FILE", help="The position that the moves start from.")
    ] = None,
    as_seen: AsSeen = False,
    as_columns: AsColumns = False,
    steps: Annotated[
        bool, typer.Option("--steps", help="Show the position after every move.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Replay a saved game or another program's solution, checking every move."""
    if file == position == "-":
        raise PatienceError("standard input can hold the moves or the position, but not both.")
    rules = None if variant is None else load_variant(variant)
    source = "standard input" if file == "-" else file
    text = (
        read_input(MAX_BYTES, SaveError) if file == "-" else read_text(file, MAX_BYTES, SaveError)
    )
    has_start = deal is not None or position is not None or as_seen or as_columns
    if text.lstrip().startswith("{") and (rules is None or re.search(r'"format"\s*:', text)):
        game = Game.loads(text, variant=rules, source=source)
        if (
            has_start
            and load_position(game.variant, deal, position, as_seen, as_columns) != game.start
        ):
            raise SaveError(f"{source}: the saved game has another start than the one given.")
    elif rules is None:
        what = "not a saved game" if text.strip() else "the file is empty"
        raise SaveError(
            f"{source}: {what}. For a list of moves, give --variant, with --deal or --position."
        )
    else:
        new = None
        if has_start:
            start = load_position(rules, deal, position, as_seen, as_columns)
            new = Game(rules, deal, position=start if deal is None else None)
        followed = follow(text, source, rules, new)
        for note in followed.notes:
            warn(note, "note")
        game = followed.game
    _show(game, steps, as_json)


def _show(game: Game, steps: bool, as_json: bool) -> None:
    history, end = [str(move) for move in game.history], game.position
    if as_json:
        about = {"variant": game.variant.name, "deal": game.deal, "moves": history}
        every = {"positions": [str(position) for position in game.positions]} if steps else {}
        say_json({**about, "won": end.is_won, **position_fields(end), **every})
        return
    state = "won" if end.is_won else "in play" if end.legal_moves() else "no move is legal"
    which = "" if game.deal is None else f", deal {game.deal}"
    say(f"{game.variant.name}{which}: {state} after {counted(len(history), 'move')}")
    if not steps:
        show_moves(history)
        say()
        show_position(end)
        return
    show_position(game.start)
    for count, (move, after) in enumerate(zip(history, game.positions[1:], strict=True), 1):
        say(f"\nMove {count}: {move}")
        show_position(after)
