"""Finding JSON among titles and a program's other output, and loading it within limits."""

import json
import re
from collections.abc import Sequence
from typing import Any, Final

from patience_core._errors import quoted
from patience_core._notation.labels import pile_called
from patience_core._notation.laid import LineError
from patience_core._notation.tidying import plain
from patience_core._notation.words import WORD, mostly_cards

MAX_NESTING: Final = 8
# A line of just `[]` starts nothing: it is how a table shows its one empty cell.
_START: Final = re.compile(r'\s*(?:\{|\[\s*(?:$|["\[{]))')
_STRING_OR_BRACKET: Final = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]')


def json_in(lines: Sequence[str]) -> str | None:
    """Give the text from where JSON starts, with its line numbers, if no cards come before it."""
    for number, line in enumerate(lines):
        if _START.match(line):
            return "\n" * number + "\n".join(lines[number:])
        words = WORD.findall(plain(line).partition("#")[0]) if line else ()
        if words and mostly_cards(words) and any(map(str.isalnum, "".join(words))):
            break
    return None


def loaded(text: str) -> object:
    """Load the value that starts a text, with keys in lower case, or raise `LineError`."""
    depth = 0
    for word in _STRING_OR_BRACKET.finditer(text):
        depth += (word[0] in "[{") - (word[0] in "]}")
        if depth > MAX_NESTING:
            raise LineError(None, f"the JSON is nested deeper than the limit of {MAX_NESTING}.")
        if not depth:
            break
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=float)
    try:
        value, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as cause:
        raise LineError(cause.lineno, f"this is not valid JSON ({cause.msg}).") from None
    # A solver's report may follow, but nothing that might be more of the position.
    for number, line in enumerate(text[end:].split("\n"), text.count("\n", 0, end) + 1):
        label, colon, _ = line.partition(":")
        if line.lstrip().startswith(tuple(',"{}[]')) or (colon and pile_called(label)):
            raise LineError(number, "this follows the end of the JSON. Give one deal to a file.")
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key.lower() in fields:
            raise LineError(None, f"{quoted(key)} is given twice.")
        fields[key.lower()] = value
    return fields
