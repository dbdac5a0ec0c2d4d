"""The values that cross the edge of the session.

Inputs go in. Effects, a view to draw and a tree of named nodes come out. All of them are frozen
values, which is what lets the whole game run on a fake clock, and behind any front end.
"""
