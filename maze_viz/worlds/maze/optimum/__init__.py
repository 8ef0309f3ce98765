"""The independent solver that judges routes: exact distances, and the best choice and order of items."""
