"""From a rules file to a variant."""

import os
import re
from pathlib import Path
from typing import Any, Final

from patience_core._errors import VariantError, listed
from patience_core._files.reading import read_text
from patience_core._kernel.values import Variant
from patience_core._solvitaire import columns, lines
from patience_core._solvitaire.cards import deck_of
from patience_core._solvitaire.settings import Settings, require_defaults, settings_in

MAX_BYTES: Final = 65_536
_GOALS: Final = {
    "foundations.present": columns.columns,
    "hole.present": columns.columns,
    "sequences.count": lines.sequences,
    "accordion.size": lines.accordion,
}


def read_solvitaire_rules(path: str | os.PathLike[str]) -> Variant:
    """Read one of Solvitaire's JSON rules files as a variant, or raise `VariantError`.

    The variant is named after the file, less its suffix, with a hyphen for any spaces, `+` or `=`.
    It is not registered. The file is data, of at most 65,536 bytes. A key or a value that is
    unknown, or that the game could not heed, is refused by name.
    """
    text = read_text(path, MAX_BYTES, VariantError)
    name = re.sub(r"[\s+=]+", "-", Path(path).stem)
    try:
        settings = settings_in(text)
        summary = "A game from a Solvitaire rules file."
        return Variant(name, deck=deck_of(settings), summary=summary, **_fields(settings))
    except VariantError as cause:
        raise VariantError(f"{os.fspath(path)}: {cause}") from None


def _fields(settings: Settings) -> dict[str, Any]:
    goals = [key for key in _GOALS if settings[key]]
    if len(goals) != 1:
        raise VariantError(
            f"just one of {listed(map(repr, _GOALS), 'or')} must be set, but "
            f"{f'{listed(map(repr, goals))} are' if goals else 'none is'}. "
            "The foundations are present unless the file says otherwise."
        )
    if not settings["foundations.present"]:
        require_defaults(settings, "without foundations", columns.INITIAL, columns.BASE)
    return _GOALS[goals[0]](settings)
