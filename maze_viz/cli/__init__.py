"""The command line: parse arguments, call the layers below, print."""

import difflib
import os
import signal
import sys
import threading
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import typer

from maze_viz.cli import output
from maze_viz.errors import MazeError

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
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that drafts are removed and workers ended.
    try:
        arguments = _with_command(list(arguments))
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
    except BrokenPipeError:  # Whoever was reading, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return output.BAD_INPUT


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
