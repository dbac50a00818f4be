"""The Picture Gallery family: piles are built in steps of two or three ranks."""
