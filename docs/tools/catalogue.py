"""Writes the list of messages for translators: `python -m docs.tools.catalogue`."""

import io

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from games.catalogue import DOMAIN
from games.settings.definitions import SETTINGS
from games.storage.settings.layers import descriptions
from games.text.settings import description
from tests.support.deals import ROOT

FILE = ROOT / "games" / "text" / f"{DOMAIN}.pot"
# A template's second argument, if it has one, is its context.
_KEYWORDS = {"Template": {1: (1,), 2: (1, (2, "c"))}, "Plural": (1, 2)}


def messages():
    catalogue = Catalog(domain=DOMAIN)
    for path, _, message, _, context in extract_from_dir(ROOT / "games", keywords=_KEYWORDS):
        catalogue.add(message, locations=[(path.replace("\\", "/"), None)], context=context)
    for key, comment in descriptions().items():
        catalogue.add(
            description(SETTINGS[key], comment).english, locations=[("config.toml", None)]
        )
    return catalogue


def template_file():
    # The header is left out, because its date would change the file every time.
    write_po(text := io.BytesIO(), messages(), omit_header=True, width=100)
    return text.getvalue()


if __name__ == "__main__":
    FILE.write_bytes(template_file())
