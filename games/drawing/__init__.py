"""Turns a `View` into a picture, and remembers what it drew where.

Nothing here knows a window or a graphics library. A front end supplies a `Canvas` (see
`canvas.py`) and calls `Renderer.draw` with it, the view, and a `Look`, which holds the window's
size and the display settings. The renderer divides the window between the `bar`, the `table` and
any of the `panels`. The table and the panel are painted once onto a backdrop, which is kept until
either changes. Each frame copies the backdrop, and paints the bar and the `marks` over it: the
highlight, arrows and clocks. Cards, icons and the felt come from `art`.

Layout is worked out apart from painting, in immutable `Rect`s, so the renderer can also say how a
panel would be paged, and what lies under the pointer.
"""
