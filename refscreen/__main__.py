"""Where the `refscreen` command starts, and `python -m refscreen` too."""

import gc


def main() -> int:
    """Loads the program, and runs the command line.

    What is loaded lives until the end. Searching it for garbage, while it loads and again on
    leaving, would take a fifth of a short command's time.
    """
    gc.disable()
    from refscreen.app import cli

    gc.freeze()
    # The game's rules are loaded later, when the campaign has said which game it plays.
    gc.set_threshold(50_000)
    gc.enable()
    status = cli.main()
    gc.freeze()
    return status


if __name__ == "__main__":
    raise SystemExit(main())
