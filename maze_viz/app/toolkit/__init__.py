"""The only use of pygame_gui: text entry."""
