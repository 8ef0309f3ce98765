"""The system's file dialog. It blocks, so it runs in a child process that can be killed."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Literal

from maze_viz.errors import CancelCheck

Kind = Literal["open_file", "save_file", "choose_folder"]  # Functions of crossfiledialog.

# Cancel is None on Windows, '' with zenity, and error -128 on macOS. Any other failure ends the child with an error.
_SCRIPT = """
import json, sys, crossfiledialog
try:
    print(json.dumps(getattr(crossfiledialog, sys.argv[1])(title=sys.argv[2], start_dir=sys.argv[3]) or ""))
except crossfiledialog.exceptions.FileDialogException as error:
    if "(-128)" not in str(error):
        raise
    print('""')
"""


class Answer(Enum):
    CANCELLED = auto()
    NO_DIALOG = auto()


def may_have_dialogs() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(shutil.which, ("zenity", "kdialog")))


def ask(title: str, folder: Path, kind: Kind, check_cancel: CancelCheck) -> Path | Answer:
    command = [sys.executable, "-P", "-c", _SCRIPT, kind, title, str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True) as child:
        try:
            while True:
                check_cancel()
                with suppress(subprocess.TimeoutExpired):
                    printed = child.communicate(timeout=0.05)[0]
                    break
        except BaseException:
            _end(child)
            raise
    if child.returncode:
        return Answer.NO_DIALOG
    chosen = json.loads(printed.splitlines()[-1])
    return Path(chosen) if chosen else Answer.CANCELLED


def _end(child: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        child.kill()
    else:  # The dialog itself is a child of the child.
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
