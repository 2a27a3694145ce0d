"""Choose a command, run it, and turn bad input into one message and exit status 2."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module

from pathviz import i18n
from pathviz.formats.errors import InputError

COMMANDS = {
    "solve": "find a path and print its table",
    "scenarios": "check a search against a Moving AI .scen file",
    "explore": "let a robot explore a maze",
    "tour": "find a short round trip by simulated annealing",
    "export": "write a PNG, a GIF or PDF slides",
    "worksheet": "write a worksheet and its answer key",
    "check": "test a student's search",
    "starter": "write a commented search for a student to start from",
}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has √ or ś
    words = list(sys.argv[1:] if arguments is None else arguments)
    name = _take_command(words)
    command = import_module(f"pathviz.cli.{name or 'window'}")
    listing = "".join(f"\n  {name:<11}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog=f"pathviz {name}".strip(),
        description=command.__doc__,
        epilog=None if name else f"commands (see pathviz COMMAND --help):{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    parser.add_argument(
        "--lang", choices=i18n.LANGUAGES, type=str.lower, help="default: the system's"
    )
    if not name and words and words[0].isalpha() and not os.path.exists(words[0]):
        for meant in get_close_matches(words[0].lower(), COMMANDS, 1, 0.75):
            parser.exit(2, f"pathviz: there is no command “{words[0]}”; did you mean “{meant}”?\n")
    early = _read_early(words)  # the language decides how numbers are read
    i18n.set_language(early.lang or i18n.environment_language())
    if not name and not early.help:
        command.choose_language(early.lang)
    options = parser.parse_args(words)
    options.given, options.command = _given(parser, words, options), name
    try:
        status: int = command.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"pathviz: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as under `| head`; Python would complain again when it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _read_early(words: list[str]) -> argparse.Namespace:
    """--lang and --help alone. Any mistake in them is left for the full parser to report."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--lang", nargs="?", type=str.lower)
    parser.add_argument("-h", "--help", nargs="?", const=True)
    early = parser.parse_known_args(words)[0]
    early.lang = early.lang if early.lang in i18n.LANGUAGES else None
    return early


def _given(
    parser: argparse.ArgumentParser, words: list[str], options: argparse.Namespace
) -> set[str]:
    """The options that were typed, even with their default values."""
    unset = argparse.Namespace(**dict.fromkeys(vars(options)))  # what is there gets no default
    typed = vars(parser.parse_args(words, unset))
    return {name for name, value in typed.items() if value is not None}


def _take_command(words: list[str]) -> str:
    """The command comes first, or just after --lang."""
    place = (
        2 if words[:1] == ["--lang"] else 1 if words[:1] and words[0].startswith("--lang=") else 0
    )
    return words.pop(place) if words[place:] and words[place] in COMMANDS else ""
