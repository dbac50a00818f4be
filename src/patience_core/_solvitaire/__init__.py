"""Solvitaire's rules files, read as variants."""
