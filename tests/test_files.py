import sys
from pathlib import Path

import pytest

from maze_viz import MazeError
from maze_viz.files import staged, unused, write_all, write_whole


def test_a_failed_write_keeps_the_old_file_and_leaves_no_draft(scratch):
    write_whole(Path("a"), b"old")
    with pytest.raises(MazeError, match="No space"), staged(Path("a")) as draft:
        draft.write_bytes(b"half")
        raise OSError(28, "No space left on device")
    assert [(path.name, path.read_bytes()) for path in scratch.iterdir()] == [("a", b"old")]


def test_a_series_appears_whole_or_not_at_all(scratch):
    def files():
        yield Path("1"), b"one"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_all(files())
    assert not list(scratch.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are POSIX's")
def test_a_link_and_the_permissions_survive():
    Path("real").touch(0o640)
    Path("link").symlink_to("real")
    write_whole(Path("link"), b"new")
    assert (Path("real").read_bytes(), Path("real").stat().st_mode & 0o777) == (b"new", 0o640)


def test_a_folder_is_not_replaced():
    Path("folder").mkdir()
    with pytest.raises(MazeError, match="is a folder"):
        write_whole(Path("folder"), b"")


def test_an_unused_name():
    for name in ("a.gif", "a-2.gif"):
        Path(name).touch()
    assert unused(Path("a.gif")) == Path("a-3.gif")
