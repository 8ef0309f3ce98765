"""How much the program takes on. Check before allocating."""

from maze_viz.errors import MazeError

MAX_SIDE = 2048
MAX_STOPS = 200
MAX_DOTS = 1000
MAX_TELEPORTS = 100
MAX_FILE_BYTES = 64 * 2**20
MAX_BONUS = 1_000_000


def check_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise MazeError(f"a maze of {width}x{height} has no cells; the least is 1x1")
    if width > MAX_SIDE or height > MAX_SIDE:
        raise MazeError(f"{width}x{height} cells is past the limit of {MAX_SIDE}x{MAX_SIDE}")


def check_items(bonuses: int, waypoints: int, teleports: int, *, dots: bool = False) -> None:
    """`dots` allows the many waypoints of a Pac-Man layout."""
    most = MAX_DOTS if dots and not bonuses else MAX_STOPS
    if bonuses + waypoints > most:
        raise MazeError(f"{bonuses + waypoints:,} bonuses and waypoints is past the limit of {most:,}")
    if teleports > MAX_TELEPORTS:
        raise MazeError(f"{teleports:,} teleports is past the limit of {MAX_TELEPORTS}")
