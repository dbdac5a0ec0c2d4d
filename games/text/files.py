"""The words around notices for a helper, and those about the game being opened again."""

from games.catalogue import Template

ORDER_ASSUMED = Template(
    "The deal file was read pile by pile. If it goes across the piles, add --order rows; "
    "if not, --order piles leaves out this note."
)
REOPENED = Template("The game stopped, and has been opened again")
KEEPS_CRASHING = Template(
    "The game has stopped several times, so some of its display, sound and saved games may be "
    "left out until it is next started. The details are in errors.log."
)
