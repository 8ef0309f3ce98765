"""The fewest moves from a board of queens to a solution. With so many moves a state, the general proof is too slow."""

import time

from maze_viz.core.proof import Proof
from maze_viz.errors import CancelCheck
from maze_viz.worlds.puzzle.problems.queens import Queens, Rows


def prove_queens(queens: Queens, check_cancel: CancelCheck, seconds: float) -> Proof:
    """No queen need move twice, so it looks for a solution with no queen moved, then with one, and so on."""
    start, deadline = queens.start, time.monotonic() + seconds

    def completed(placed: Rows, moves_left: int) -> Rows | None:
        column = len(placed)
        if column == len(start):
            return placed
        check_cancel()
        if time.monotonic() > deadline:
            raise TimeoutError
        for row in range(1, len(start) + 1) if moves_left else [start[column]]:
            is_safe = all(abs(row - other) not in (0, column - at) for at, other in enumerate(placed))
            if is_safe and (solution := completed((*placed, row), moves_left - (row != start[column]))):
                return solution
        return None

    for moves in range(len(start) + 1):
        try:
            solution = completed((), moves)
        except TimeoutError:
            return Proof(False, lower_bound=moves)
        if solution:
            boards = (solution[:column] + start[column:] for column in range(len(start) + 1))
            return Proof(True, moves, list(dict.fromkeys(boards)), [])
    return Proof(True, obstacle="no goal can be reached")
