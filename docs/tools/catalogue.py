"""Lists the messages, and updates and compiles translations: `python -m docs.tools.catalogue`."""

import io
import sys
from datetime import datetime
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from games.catalogue import DOMAIN, ENGLISH
from games.settings.definitions import LANGUAGES
from games.storage.languages import FOLDER
from tests.support.deals import ROOT

FILE = ROOT / "games" / "text" / f"{DOMAIN}.pot"
TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
# A template's second argument, if it has one, is its context.
_KEYWORDS = {"Template": {1: (1,), 2: (1, (2, "c"))}, "Plural": (1, 2)}


@cache
def _found_in_the_source():
    return list(extract_from_dir(ROOT / "games", keywords=_KEYWORDS))


def messages():
    catalogue = Catalog(domain=DOMAIN)
    for path, _, message, _, context in _found_in_the_source():
        catalogue.add(message, locations=[(path.replace("\\", "/"), None)], context=context)
    return catalogue


def template_file():
    # The header is left out, because its date would change the file every time.
    write_po(text := io.BytesIO(), messages(), omit_header=True, width=100)
    return text.getvalue()


def file_of(language, suffix):
    return FOLDER / language / "LC_MESSAGES" / f"{DOMAIN}.{suffix}"


def translation(language):
    """What has been translated, brought into line with today's messages."""
    catalogue = Catalog(locale=language, domain=DOMAIN, fuzzy=False)
    if file_of(language, "po").exists():
        catalogue = read_po(io.BytesIO(file_of(language, "po").read_bytes()), language, DOMAIN)
    catalogue.update(messages(), no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def untranslated(language):
    """The English of each message that the language still lacks."""
    return [
        message.id
        for message in translation(language)
        if message.id and not (all(message.string) if message.pluralizable else message.string)
    ]


def compiled(language):
    write_mo(data := io.BytesIO(), translation(language))
    return data.getvalue()


def _update(language):
    catalogue = translation(language)
    catalogue.project, catalogue.version = "Switch Solitaire", ""
    catalogue.header_comment = "# Made by a language model, and not reviewed by a speaker."
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = ""
    if not isinstance(catalogue.revision_date, datetime):
        catalogue.revision_date = catalogue.creation_date
    file_of(language, "po").parent.mkdir(parents=True, exist_ok=True)
    with file_of(language, "po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)
    file_of(language, "mo").write_bytes(compiled(language))


def update(languages=TRANSLATED):
    """Write the list of messages and each language's files, and print what needs translating."""
    FILE.write_bytes(template_file())
    for language in languages:
        _update(language)
        if missing := untranslated(language):
            print(f"Translate these in {file_of(language, 'po').relative_to(ROOT)}, and run again:")
            print(*(f"    {english}" for english in missing), sep="\n")


if __name__ == "__main__":
    update(sys.argv[1:] or TRANSLATED)
