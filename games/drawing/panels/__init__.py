"""Lays out and paints a `Panel`: a screen of words and buttons, over or beside the table.

`panel_layout` tries widths and densities, from the roomiest to the barest, until the panel fits.
Each try asks `panel_text` for blocks of text, and `button_grid` for rows of buttons, whose contents
`button_faces` arranges. If nothing fits, the text is divided into pages, and then the buttons are
too, by `button_pages`. `PanelPainter` paints one page of the result.
"""
