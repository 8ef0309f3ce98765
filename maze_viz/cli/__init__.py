"""The command line: parse arguments, call the layers below, print."""

import errno
import gc
import glob
import os
import re
import signal
import sys
import threading
from collections.abc import Sequence

from maze_viz.cli import output
from maze_viz.errors import MazeError
from maze_viz.files import cause_of

INTERRUPTED = 130


def run(arguments: Sequence[str]) -> int:
    """Returns the exit status: 0 done, 1 no route or a failed check, 2 bad input."""
    output.survive_any_encoding()
    if threading.current_thread() is threading.main_thread():
        # So that drafts are removed and workers ended, also when the terminal is closed.
        for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        status = _call(with_wildcards_expanded(arguments) if sys.platform == "win32" else list(arguments))
        sys.stdout.flush()
        return status
    except MazeError as error:
        output.error(str(error))
    except MemoryError:
        output.error("there is not enough memory for this maze; use a smaller one")
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        return _after_a_system_error(error)
    except SystemExit as error:  # Typer and Rich turn a closed pipe into status 1, which here means no route.
        if not isinstance(error.__context__, OSError):
            raise
        return _after_a_system_error(error.__context__)
    return output.BAD_INPUT


def with_wildcards_expanded(arguments: Sequence[str]) -> list[str]:
    """Windows' shells leave this to the program. A value such as a* or wall=* is no pattern."""
    expanded = []
    for each in arguments:
        is_a_pattern = re.search(r"[*?]", each) and re.search(r"[./\\]|^\*$", each) and "=" not in each
        expanded += (sorted(glob.glob(each.replace("[", "[[]"))) if is_a_pattern else []) or [each]  # noqa: PTH207
    return expanded


def _after_a_system_error(error: OSError) -> int:
    """A pipe is closed when its reader, such as `head`, has seen enough. Windows calls that an invalid argument."""
    codes = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
    is_closed_pipe = error.errno in codes and not error.filename
    if not error.filename:  # It is about standard output, so what still waits there must be thrown away.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno() if sys.__stdout__ else 1)
    if not is_closed_pipe:
        output.error(f"{error.filename or 'cannot write the output'}: {cause_of(error)}")
    return output.DONE if is_closed_pipe else output.BAD_INPUT


def _call(arguments: list[str]) -> int:
    """Without arguments there is nothing to parse, and the window opens sooner if Typer is not loaded."""
    if arguments:
        from maze_viz.cli.parsing import call_command

        return call_command(arguments)
    gc.disable()  # Loading makes many objects and no garbage. The window turns the collector on again.
    from maze_viz.app.window import open_window

    open_window(None, lambda world: world, None)
    return output.DONE
