"""The formats that hold a graph."""
