"""Question sheets and their keys."""
