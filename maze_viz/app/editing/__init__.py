"""The mouse on the board: a pointer for each kind of world."""
