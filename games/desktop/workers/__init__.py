"""Child processes, which do the work that no frame may wait for.

There are three: the `solver`, the speech `synthesiser` and the voice `recogniser`. The game holds
each by a `Worker` (`process.py`), which runs `python -m games.desktop.workers NAME`. That calls the
named module's `serve` with a queue of requests and a function that sends a reply. Both are pickled,
which is safe since both ends are this program. A worker ends as soon as its input closes, which the
system sees to however the game ends.

Whatever a worker imports is held in memory once more, so these modules import little of the game.
"""
