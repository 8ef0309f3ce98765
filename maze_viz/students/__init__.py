"""Students' code, run in a child process with time and output limits, and marked. This is not a sandbox."""
