"""The command line: parse arguments, call the layers below, print."""

import difflib
import errno
import glob
import os
import re
import signal
import sys
import threading
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import typer

from maze_viz.cli import output
from maze_viz.errors import MazeError
from maze_viz.files import cause_of

# Each is the function of that name in the module of that name, loaded only if it is needed.
COMMANDS = (
    "window",
    "solve",
    "record",
    "compare",
    "generate",
    "convert",
    "check",
    "runner",
    "evolve",
    "grade",
    "exercise",
    "counterexample",
)
_HELP = "Watch, step through, compare and record search algorithms. With no command, [FILE] opens in the window."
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
        arguments = _with_command(with_wildcards_expanded(arguments) if sys.platform == "win32" else list(arguments))
        status = _application(arguments[0])(arguments, prog_name="maze-viz", standalone_mode=False)
        sys.stdout.flush()
        return int(status or 0)
    except MazeError as error:
        output.error(str(error))
    except typer.TyperException as error:
        output.error(f"{getattr(error, 'format_message', error.__str__)().rstrip('.')}; see --help")
    except MemoryError:
        output.error("there is not enough memory for this maze; use a smaller one")
    except (KeyboardInterrupt, typer.Abort):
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
    is_closed_pipe = error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename
    if not error.filename:  # It is about standard output, so what still waits there must be thrown away.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno() if sys.__stdout__ else 1)
    if not is_closed_pipe:
        output.error(f"{error.filename or 'cannot write the output'}: {cause_of(error)}")
    return output.DONE if is_closed_pipe else output.BAD_INPUT


def _with_command(arguments: list[str]) -> list[str]:
    first = arguments[0] if arguments else ""
    if first in (*COMMANDS, "--help", "-h"):
        return arguments
    if first.startswith("-") and "-i" in arguments:
        return ["runner", *arguments]
    nearest = difflib.get_close_matches(first.lower(), COMMANDS, n=1, cutoff=0.7)
    if nearest and first.isalpha() and not Path(first).exists():
        raise MazeError(f"there is no command or file '{first}'; did you mean {nearest[0]}?")
    return ["window", *arguments]


def _application(wanted: str) -> typer.Typer:
    application = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    application.callback(help=_HELP)(lambda: None)
    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        application.command(name)(getattr(import_module(f"maze_viz.cli.{name}"), name))
    return application
