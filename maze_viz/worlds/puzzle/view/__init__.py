"""Drawing a puzzle: a small picture of each state for the search tree, and large ones beside it."""
