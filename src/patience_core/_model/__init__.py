"""The model: the one small form that every rule lowers itself to, and that all else reads.

It has piles (`piles`), things that happen to them (`effects`), and tests of them (`conditions`).
"""
