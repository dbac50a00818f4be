"""What a store keeps a player's games under."""

from patience_core._kernel.inventory import Inventory, OpaqueError
from patience_core._players.plugin import patience_register_players
from patience_core._plugins.hooks import Player


def identity(player: Player) -> str | None:
    """Name a player as no other that may play differently is named, or return `None`.

    The library's own are known by name and version. Any other is known by its code as well.
    """
    version = getattr(player.function, "version", None)
    if version is None:
        return None
    ours = [(own.name, own.function) for own in patience_register_players()]
    if type(player) is Player and (player.name, player.function) in ours:
        return f"{player.name} {version}"
    try:
        whole = player.function if type(player) is Player else player
        return f"{player.name} {version} {Inventory().digest(whole)}"
    except OpaqueError:
        return None
