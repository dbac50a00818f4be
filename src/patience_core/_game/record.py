"""The saved-game format: JSON that holds a starting layout and moves."""

import contextlib
import json
from typing import Any, Final

import attrs

from patience_core._errors import DealError, SaveError, quoted
from patience_core._files import Kind, decode
from patience_core._rules.numbering import normal_deal

FORMAT: Final = "patience-kernel game"
VERSION: Final = 1
MAX_MOVES: Final = 100_000
MAX_BYTES: Final = 4 * 1024 * 1024


def _is_saved_game(data: bytes) -> bool:
    with contextlib.suppress(ValueError, RecursionError):
        fields = json.loads(decode(data))
        return isinstance(fields, dict) and fields.get("format") == FORMAT
    return False


SAVED_GAME: Final = Kind("a saved game", _is_saved_game, MAX_BYTES)


@attrs.frozen
class Record:
    """A saved game as text, not yet replayed. `undone` is in the order of redoing."""

    variant: str
    deal: int | str | None
    start: str
    moves: tuple[str, ...]
    undone: tuple[str, ...]


def write_record(record: Record) -> str:
    """Write a saved game, or raise `SaveError` if it could not be read back."""
    check_length(len(record.moves) + len(record.undone))
    fields = {"format": FORMAT, "version": VERSION, **attrs.asdict(record)}
    fields["start"] = record.start.splitlines()
    # Tools that hold JSON numbers as doubles would turn a large deal number into another.
    if isinstance(record.deal, int) and record.deal >= 2**53:
        fields["deal"] = str(record.deal)
    return json.dumps(fields, indent=1) + "\n"


def read_record(text: str) -> Record:
    """Read a saved game, or raise `SaveError`."""
    if not text.strip():
        raise SaveError("the file is empty.")
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as cause:
        raise SaveError(
            f"not a saved game: line {cause.lineno} is not JSON ({cause.msg})."
        ) from None
    except (RecursionError, ValueError):
        raise SaveError(
            "not a saved game: it is nested too deeply, or has a huge number."
        ) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise SaveError(f'not a saved game: it lacks "format": "{FORMAT}".')
    version = fields.get("version")
    if type(version) is not int or version != VERSION:
        raise SaveError(
            f"its format is version {quoted(version)}, and this release reads version {VERSION}. "
            "A newer patience-kernel may read it."
        )
    if not isinstance(fields.get("variant"), str):
        raise SaveError('"variant" must be the name of a game.')
    moves, undone = _texts(fields, "moves"), _texts({"undone": [], **fields}, "undone")
    check_length(len(moves) + len(undone))
    try:
        deal = None if fields.get("deal") is None else normal_deal(fields["deal"])
    except DealError as cause:
        raise SaveError(str(cause)) from None
    return Record(fields["variant"], deal, "\n".join(_texts(fields, "start")), moves, undone)


def _texts(fields: dict[str, Any], key: str) -> tuple[str, ...]:
    value = fields.get(key)
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise SaveError(f'"{key}" must be a list of strings.')
    return tuple(value)


def check_length(moves: int) -> None:
    """Raise `SaveError` if a game is too long to be saved."""
    if moves > MAX_MOVES:
        raise SaveError(f"the game has {moves:,} moves, and the limit is {MAX_MOVES:,}.")
