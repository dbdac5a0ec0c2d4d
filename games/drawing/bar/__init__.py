"""The bar along the bottom of the window: the lesson, the captions, the toolbar and the status.

`Bar` is laid out afresh for each frame, and before the table, which gets the height that is left.
Under large text, `areas` gives it a look with smaller text if the cards need that height.
It asks `toolbar` for the size of the buttons, and puts the captions beside or above them. The small
print from `status` goes in a spare corner if there is one, and otherwise on a line of its own.
"""
