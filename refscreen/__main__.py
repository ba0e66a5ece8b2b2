"""Lets `python -m refscreen` stand for the `refscreen` command."""

from refscreen.app.cli import main

raise SystemExit(main())
