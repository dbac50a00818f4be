"""The model, carried out in plain Python. The compiled engine is the other implementation."""
