"""Explaining runs, comparing them, checking mazes, and finding where methods fail."""
