"""Marks for the fields of rules and parts."""

from typing import Final

# For a parameter that has no bearing on play. Fingerprints and the solver leave it out.
COSMETIC: Final = {"cosmetic": True}
