"""What the actions do, where that takes more than a line. Each command is a function of the window's parts."""
