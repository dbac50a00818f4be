"""Text for moves and positions. Nothing here knows any rule, only the facts in a `Shape`."""

from patience_core._notation.laid import MAX_POSITION_BYTES

__all__ = ["MAX_POSITION_BYTES"]
