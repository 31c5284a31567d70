"""The `igroteka` command. Modules here import heavy things only inside their commands."""

import io
import sys

import typer

from igroteka import __version__
from igroteka.cli import (
    boards,
    catalog,
    club,
    clue,
    database,
    paper,
    pasted,
    review,
    search,
    serve,
    site,
    word,
)
from igroteka.cli.game_commands import WithGameCommands
from igroteka.cli.output import BAD_INPUT, report
from igroteka.core.errors import BadInput, IgrotekaError

app = typer.Typer(cls=WithGameCommands, add_completion=False, pretty_exceptions_enable=False)
for module in (
    serve,
    site,
    boards,
    pasted,
    review,
    search,
    word,
    clue,
    paper,
    catalog,
    database,
    club,
):
    app.add_typer(module.commands)


@app.callback(invoke_without_command=True)
def overview(
    context: typer.Context,
    version: bool = typer.Option(False, "--version", help="Show the version."),
) -> None:
    """A game night in one command: start with `igroteka serve`."""
    if version:
        print(f"igroteka {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:]
    if arguments[:1] == ["--json"]:
        arguments = [*arguments[1:], "--json"]
    as_json = "--json" in arguments
    try:
        sys.exit(app(arguments, prog_name="igroteka", standalone_mode=False))
    except IgrotekaError as error:
        report(error, as_json)
    except typer.Abort:
        sys.exit(130)
    except OSError as error:
        report(BadInput("file", f"{error.filename or 'error'}: {error.strerror or error}"), as_json)
    except typer.TyperException as error:
        report(BadInput("usage", " ".join(error.format_message().split())), as_json)
    sys.exit(BAD_INPUT)
