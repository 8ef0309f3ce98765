"""Drawing mazes as text."""
