"""The kinds of world, one folder each. `kind.py` says what a kind provides, and `kinds.py` lists them."""
