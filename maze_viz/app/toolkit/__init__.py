"""The only use of pygame_gui: text entry, and a file dialog for systems that have none."""
