"""Where the `refscreen` command starts, and `python -m refscreen` too."""

import gc
from collections.abc import Callable


def load() -> Callable[[], int]:
    """Loads the program, and returns the function that runs the command line.

    What is loaded lives until the end. Searching it for garbage, while it loads and again on
    leaving, would take a fifth of a short command's time.
    """
    gc.disable()
    from refscreen.app import cli

    gc.freeze()
    # The game's rules are loaded later, when the campaign has said which game it plays.
    gc.set_threshold(50_000)
    gc.enable()
    return cli.main


def main() -> int:
    """Runs the command line, and returns the exit status."""
    run = load()
    status = run()
    gc.freeze()
    return status


if __name__ == "__main__":
    raise SystemExit(main())
