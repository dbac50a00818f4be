"""The Numerica family: cards are parked on piles, and leave them only for a foundation."""
