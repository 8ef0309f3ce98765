"""What the window reads and writes by itself: settings, recovered work, lessons and the log."""
