"""Run Maze Viz from a checkout: `python main.py`, or `python main.py --help`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this is how an older Python learns that it is too old)
        sys.exit("error: Maze Viz needs Python 3.11 or later")

    from maze_viz.__main__ import main

    main()
