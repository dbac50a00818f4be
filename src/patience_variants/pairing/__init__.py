"""Games in which cards leave in pairs, or in other small sets."""
