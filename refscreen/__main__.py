"""Lets `python -m refscreen` stand for the `refscreen` command."""

from refscreen.cli import main

raise SystemExit(main())
