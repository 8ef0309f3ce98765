"""The formats that hold a maze."""
