"""Games for one deck that belong to no larger family."""
