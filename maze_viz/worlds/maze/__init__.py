"""Mazes: the model, its edits and moves, generators, the methods that need a grid, the proof, and the view."""
