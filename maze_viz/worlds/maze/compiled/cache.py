"""Keeping what Numba has compiled. A damaged file there could crash Python, so none is loaded unchecked."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock
from numba import config


@contextmanager
def checked_cache() -> Iterator[None]:
    """The functions that are defined in this block use a folder which is emptied if it is not as we left it."""
    installation = hashlib.sha256(bytes(Path(__file__).resolve())).hexdigest()[:12]
    folder = Path(config.CACHE_DIR or platformdirs.user_cache_dir("maze-viz", appauthor=False), f"numba-{installation}")
    folder.parent.mkdir(parents=True, exist_ok=True)
    checksum, usual = folder.with_suffix(".sha256"), config.CACHE_DIR
    with FileLock(folder.with_suffix(".lock")):  # Another process may be compiling.
        if not checksum.exists() or checksum.read_bytes() != _digest(folder):
            shutil.rmtree(folder, ignore_errors=True)
        config.CACHE_DIR = str(folder)
        try:
            yield
        finally:
            config.CACHE_DIR = usual
        checksum.write_bytes(_digest(folder))


def _digest(folder: Path) -> bytes:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(folder.rglob("*.nb[ic]")))).digest()
