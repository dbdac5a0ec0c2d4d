"""Prints the helper's first page to a PDF with Chromium, and refuses one of over two sheets."""

import os
import subprocess
import tempfile
from pathlib import Path

from markdown_it import MarkdownIt
from pypdf import PdfReader

from tests.support.deals import ROOT

PAGE = ROOT / "docs" / "first-game.md"
MOST_SHEETS = 2
# The sheet is as narrow as A4 and as short as Letter, so it prints whole on both.
STYLE = """
@page { size: 210mm 279mm; margin: 12mm 14mm }
body { font: 10.5pt/1.3 "Noto Sans", sans-serif; margin: 0 }
h1 { font-size: 20pt; margin: 0 }
h2 { font-size: 13pt; margin: 10pt 0 4pt; break-after: avoid }
p { margin: 4pt 0 }
img { width: 74mm }
table { border-collapse: collapse; width: 100% }
th, td { border: 0.5pt solid #888; padding: 2pt 5pt; text-align: left }
tr { break-inside: avoid }
"""


def _html():
    markdown = MarkdownIt("commonmark").enable("table")
    markdown.add_render_rule("link_open", lambda *_: "<i>")
    markdown.add_render_rule("link_close", lambda *_: "</i>, in the manual")
    body = markdown.render(PAGE.read_text(encoding="utf-8"))
    head = f'<meta charset="utf-8"><title>Switch Solitaire</title><base href="{PAGE.as_uri()}">'
    return f'<!doctype html><html lang="en">{head}<style>{STYLE}</style>{body}'


def print_page():
    pdf = PAGE.with_suffix(".pdf")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "page.html"
        source.write_text(_html(), encoding="utf-8")
        options = ["--headless", "--disable-background-networking", "--no-pdf-header-footer"]
        if os.geteuid() == 0:
            options.append("--no-sandbox")
        options += [f"--user-data-dir={folder}", f"--print-to-pdf={pdf}"]
        subprocess.run(["chromium", *options, source.as_uri()], check=True, capture_output=True)
    if (sheets := len(PdfReader(pdf).pages)) > MOST_SHEETS:
        raise SystemExit(f"{PAGE.name} takes {sheets} sheets. Shorten it to {MOST_SHEETS}")
