"""Puts panels that were made in English into the present language.

Playing through every screen again in each language would take far longer.
"""

import re
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

import pytest

from games.catalogue import Plural, Template


@contextmanager
def recorded_templates():
    """Yields a record of the templates that are filled in, by the words that each gave."""
    record = {}

    def recording(fill):
        def call(template, *count, **fields):
            text = fill(template, *count, **fields)
            record[text] = (template, count, fields)
            return text

        return call

    with pytest.MonkeyPatch.context() as patch:
        for kind in (Template, Plural):
            patch.setattr(kind, "__call__", recording(kind.__call__))
        yield record


def translated(panels, record):
    longest_first = sorted((text for text in record if len(text) > 1), key=len, reverse=True)
    known = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    @cache
    def words(text):
        if text not in record:
            return known.sub(lambda found: words(found[0]), text)
        template, count, fields = record[text]
        inner = {k: words(v) for k, v in fields.items() if isinstance(v, str) and v != text}
        return template(*count, **fields | inner)

    return [
        replace(
            panel,
            title=words(panel.title),
            text=tuple(map(words, panel.text)),
            items=tuple(map(words, panel.items)),
            figures=tuple((words(name), value) for name, value in panel.figures),
            buttons=tuple(
                replace(
                    each, label=words(each.label), value=words(each.value), note=words(each.note)
                )
                for each in panel.buttons
            ),
        )
        for panel in panels
    ]
