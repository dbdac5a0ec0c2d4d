"""Writes every file that follows from the source: `python -m docs.tools.update`.

Run it after changing a setting or a message. It lists whatever has yet to be translated.
"""

from docs.tools import catalogue, settings_page

if __name__ == "__main__":
    settings_page.update()
    catalogue.update()
