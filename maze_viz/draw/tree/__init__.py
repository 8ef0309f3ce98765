"""Drawing the search tree: where its nodes go, and how it shares a pane with the board."""
