"""The child process in which a student's code runs. It imports only the standard library, so it starts at once."""
