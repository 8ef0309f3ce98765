"""Finding the command that some arguments name, and calling it through Typer."""

import difflib
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from maze_viz import __version__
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


def call_command(arguments: list[str]) -> int:
    arguments = _with_command(arguments)
    try:
        return int(_application(arguments[0])(arguments, prog_name="maze-viz", standalone_mode=False) or 0)
    except typer.Abort as error:
        raise KeyboardInterrupt from error
    except typer.TyperException as error:
        raise MazeError(f"{getattr(error, 'format_message', error.__str__)().rstrip('.')}; see --help") from error


def _with_command(arguments: list[str]) -> list[str]:
    first = arguments[0]
    if first in (*COMMANDS, "--help", "-h", "--version"):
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
    application.callback(help=_HELP, invoke_without_command=True)(_before_a_command)
    for name in [wanted] if wanted in COMMANDS else () if wanted == "--version" else COMMANDS:
        application.command(name)(getattr(import_module(f"maze_viz.cli.{name}"), name))
    return application


def _before_a_command(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    if version:
        print(f"maze-viz {__version__}")
