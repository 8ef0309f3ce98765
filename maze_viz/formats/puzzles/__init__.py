"""The `.puzzle` format, and a puzzle's state space as a graph."""
