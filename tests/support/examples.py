"""How many examples a property test tries. MAZE_VIZ_THOROUGH multiplies it."""

import os

from hypothesis import settings

TIMES = int(os.environ.get("MAZE_VIZ_THOROUGH", 1))


def examples(count):
    return settings(max_examples=count * TIMES)
