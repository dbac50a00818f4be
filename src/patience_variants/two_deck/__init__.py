"""Games for two decks that belong to no larger family."""
