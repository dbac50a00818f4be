"""Finding the legal moves that a transcript stands for.

An entry may have several meanings, and its writer may have left out automatic moves. So every
reading is followed, and later moves weed out the wrong ones. A reading that wins is taken, since
it proves what a solution claims. Short of a win, the readings that are left must agree.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from patience_core._cards import Card
from patience_core._errors import IllegalMoveError, PatienceError, PositionError, SaveError, counted
from patience_core._game.game import Game
from patience_core._game.record import check_length
from patience_core._game.route import route
from patience_core._game.transcripts.autoplay import AUTOPLAYS, Autoplay
from patience_core._game.transcripts.entries import Board, Entry, Transcript
from patience_core._game.transcripts.reading import read_transcript
from patience_core._kernel.values import Position, Variant
from patience_core._model.names import FOUNDATION
from patience_core._model.piles import Role
from patience_core._notation.moves import Move, move_of

MAX_READINGS: Final = 200
# How many times a move may be tried beyond once for each, over all the habits of autoplay.
_SPARE_TRIES: Final = 10_000
_TOO_MANY: Final = (
    "the moves so far can be read in too many ways. Say how many cards go to an empty column, "
    "as in 13v2."
)


@attrs.frozen
class Followed:
    """A transcript's game, and a sentence for each thing that was assumed in reading it."""

    game: Game
    notes: tuple[str, ...]


def follow(text: str, source: str, variant: Variant, game: Game | None) -> Followed:
    """Play a transcript in a new `game`, or else from its own board, or raise `SaveError`."""
    try:
        transcript = read_transcript(text)
        game = _starting(transcript.start, variant, game)
        reading = _Follower(transcript, game.start).best()
        moves = [move for step in reading.steps() for move in step.moves]
        check_length(len(moves))
    except PatienceError as cause:
        raise SaveError(f"{source}: {cause}") from cause
    for move in moves:
        game.play(move)
    notes = []
    if transcript.title_lines:
        notes.append(f"{counted(transcript.title_lines, 'line')} of title came before the moves.")
    if reading.autoplay:
        notes.append(
            f"moves home were left out, and have been put in for {reading.autoplay.words}."
        )
    return Followed(game, tuple(f"{source}: {note}" for note in notes))


def _starting(board: Board | None, variant: Variant, game: Game | None) -> Game:
    if board is None:
        if game is None:
            raise SaveError("it shows no board to start from. Give --deal N or --position FILE.")
        return game
    shown = _position(board, variant)
    if game is not None and (difference := _difference(game.start, shown)):
        raise SaveError(
            f"the board on line {board.line} is not the given start, in which {difference}."
        )
    return game or Game(variant, position=shown)


def _position(board: Board, variant: Variant) -> Position:
    try:
        return variant.parse_position(board.text, source=f"the board on line {board.line}")
    except PositionError as cause:
        raise SaveError(str(cause)) from cause


def _difference(position: Position, shown: Position) -> str | None:
    """Say where a position first differs from a board."""
    for name in _compared(position):
        if position[name] != shown[name]:
            ours, theirs = (" ".join(map(str, p[name])) or "nothing" for p in (position, shown))
            return f"{name} holds {ours}, not {theirs}"
    return None


def _compared(position: Position) -> list[str]:
    """Name the piles that tell boards apart. Foundations that are alike follow from the rest."""
    model = position.variant.model
    return [pile.name for pile in model.piles if model.names_foundations or not pile.is_home]


def _implied(position: Position, shown: Position) -> list[Move]:
    """List the moves that might lead from one board to the next."""
    growth = {name: len(shown[name]) - len(position[name]) for name in _compared(position)}
    sources = [name for name, more in growth.items() if more < 0]
    if len(sources) != 1:
        raise IllegalMoveError("no single move leads to this board from the one before.")
    targets = [name for name, more in growth.items() if more > 0]
    return [move_of(sources[0], next(iter(targets), FOUNDATION), -growth[sources[0]])]


def _moved(position: Position, move: Move) -> tuple[Card, ...]:
    is_stock = position.variant.model[move.source].role is Role.STOCK
    return position[move.source][:1] if is_stock else position[move.source][-move.count :]


@attrs.frozen(eq=False)
class _Trail:
    """One way to read a transcript as far as some entry. It is linked to the way there.

    Attributes:
        meaning: What that entry was taken to be.
        cards: The cards that it moved.
        moves: Its legal steps, and the automatic moves after them.
    """

    position: Position
    autoplay: Autoplay | None
    moves: tuple[Move, ...]
    meaning: Move | None = None
    cards: tuple[Card, ...] = ()
    before: _Trail | None = attrs.field(default=None, repr=False)

    def steps(self) -> list[_Trail]:
        """List the way here: the start, and then one for each entry."""
        steps = [self]
        while steps[-1].before is not None:
            steps.append(steps[-1].before)
        return steps[::-1]


class _StuckError(Exception):
    """No reading gets past an entry."""

    def __init__(self, index: int, reason: str) -> None:
        self.index, self.reason = index, reason


class _Follower:
    def __init__(self, transcript: Transcript, start: Position) -> None:
        self.transcript, self.entries, self.start = transcript, transcript.entries, start
        self.tries = len(self.entries) + _SPARE_TRIES
        self.route = functools.lru_cache(maxsize=4096)(route)

    def best(self) -> _Trail:
        """Choose the reading, or raise `SaveError` for the entry that stops the best of them."""
        stuck: list[tuple[_StuckError, Autoplay | None]] = []
        whole: list[_Trail] = []
        for opening in self._openings():
            try:
                readings = self._follow(opening)
            except _StuckError as error:
                stuck.append((error, opening.autoplay))
                continue
            if won := next((each for each in readings if each.position.is_won), None):
                return won
            # What makes sense as it stands has left nothing out.
            if not whole or whole[0].autoplay is not None:
                whole += readings
        if not whole:
            furthest, autoplay = max(stuck, key=lambda pair: pair[0].index)
            assumed = f" This is with moves home put in for {autoplay.words}." if autoplay else ""
            raise self._error(furthest.index, furthest.reason + assumed)
        self._check_agreement(whole)
        return whole[0]

    def _openings(self) -> Iterator[_Trail]:
        yield _Trail(self.start, None, ())
        # Where foundations differ, a move home is a choice, and no program makes it unasked.
        may_skip = self.transcript.may_skip_home and not self.start.variant.model.names_foundations
        for autoplay in AUTOPLAYS if may_skip else ():
            # Some programs wait for the first move before they send anything home.
            yield _Trail(self.start, autoplay, ())
            moves, position = autoplay.play(self.start)
            if moves:
                yield _Trail(position, autoplay, moves)

    def _follow(self, opening: _Trail) -> list[_Trail]:
        readings = [opening]
        for index, entry in enumerate(self.entries):
            shown = _position(entry.after, self.start.variant) if entry.after else None
            self.tries -= len(readings)
            if len(readings) > MAX_READINGS or self.tries < 0:
                raise _StuckError(index, _TOO_MANY)
            reasons: list[str] = []
            found: dict[Position, _Trail] = {}
            for reading in readings:
                for longer in self._extended(reading, entry, shown, reasons):
                    found.setdefault(longer.position, longer)
            if not found:
                raise _StuckError(index, reasons[0])
            readings = list(found.values())
        return readings

    def _extended(
        self, reading: _Trail, entry: Entry, shown: Position | None, reasons: list[str]
    ) -> Iterator[_Trail]:
        """Follow each meaning of an entry, and note why any cannot be."""
        before = reading.position
        try:
            if entry.meanings is None:
                assert shown is not None
                meanings: Sequence[Move] = _implied(before, shown)
            else:
                meanings = entry.meanings(before)
        except PatienceError as cause:
            reasons.append(str(cause))
            return
        for meaning in meanings:
            try:
                moves = self.route(before, meaning)
            except IllegalMoveError as cause:
                reasons.append(str(cause).removeprefix(f"{entry.text}: "))
                continue
            position = functools.reduce(Position.play, moves, before)
            if reading.autoplay:
                automatic, position = reading.autoplay.play(position)
                moves += automatic
            if entry.after and shown and (difference := _difference(position, shown)):
                reasons.insert(
                    0, f"it does not lead to the board on line {entry.after.line}: {difference}."
                )
                continue
            cards = () if meaning.is_draw else _moved(before, meaning)
            yield _Trail(position, reading.autoplay, moves, meaning, cards, reading)

    def _check_agreement(self, readings: Sequence[_Trail]) -> None:
        first = readings[0].steps()[1:]
        for reading in readings[1:]:
            for index, (one, other) in enumerate(zip(first, reading.steps()[1:], strict=True)):
                if (one.meaning, one.cards) == (other.meaning, other.cards):
                    continue
                if one.meaning != other.meaning:
                    doubt = f"it may be {one.meaning} or {other.meaning}"
                    cure = "Write it in one of those ways."
                else:
                    doubt = f"it may move {one.cards[0]} or {other.cards[0]}"
                    cure = "Write out the moves home."
                raise self._error(index, f"{doubt}, and no later move settles which. {cure}")

    def _error(self, index: int, reason: str) -> SaveError:
        entry = self.entries[index]
        words = f" ({entry.text})" if entry.text else ""
        return SaveError(f"move {index + 1}{words}, line {entry.line}: {reason}")
