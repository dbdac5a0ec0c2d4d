"""Lets `python -m games` stand in for the installed command."""

from games.cli import main

raise SystemExit(main())
