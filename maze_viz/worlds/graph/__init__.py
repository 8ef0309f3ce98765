"""Graphs with named nodes: the model, its edits and its layout, and random ones."""
