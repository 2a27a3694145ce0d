"""argparse in the user's language. Its own sentences are in our catalogues."""

import argparse

from pathviz.i18n import later, tr

SENTENCES = (
    later("usage: "),
    later("positional arguments"),
    later("options"),
    later("show this help message and exit"),
    later("%(prog)s: error: %(message)s\n"),
    later("argument %(argument_name)s: %(message)s"),
    later("unrecognized arguments: %s"),
    later("the following arguments are required: %s"),
    later("one of the arguments %s is required"),
    later("not allowed with argument %s"),
    later("expected one argument"),
    later("ignored explicit argument %r"),
    later("invalid choice: %(value)r (choose from %(choices)s)"),
    later("invalid %(type)s value: %(value)r"),
    later("ambiguous option: %(option)s could match %(matches)s"),
)


def parser_for(name: str, description: str, epilog: str | None) -> argparse.ArgumentParser:
    vars(argparse)["_"] = tr  # the name under which it calls gettext
    return argparse.ArgumentParser(
        prog=f"pathviz {name}".strip(),
        description=description,
        epilog=epilog,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
