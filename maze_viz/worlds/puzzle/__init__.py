"""Puzzles and the user's own problems: state spaces that are met as the search goes, and shown as a search tree."""
