"""The Beleaguered Castle family: open games that are played with little or no room to spare."""
