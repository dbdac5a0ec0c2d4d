"""The pictures: cards, icons, the felt, and the celebration of a win.

Icons, suits, court figures and the program's icon are SVG files in this folder, which `svg.py`
loads and colours. The rest of a card is put together in `cards.py` from a blank, a rank and suit
signs, with a figure from `courts.py`. `shadows.py` parts it from what it lies on. Everything is
drawn at the size at which it is shown, and then cached.
"""
