"""One best-first search over the real rules, guided by each game's tactics.

A game's `Tactics` add position keys, a guess at the distance to a win, and safe pruning. They also
list the passes, each of which is a search from the start. The early ones are small and look for a
short line, and starting again another way beats searching on after a bad early choice. The last
runs until it wins, runs out of positions, which proves a loss, or is stopped. A line is stripped of
the moves that it can do without, and is replayed before it is used.

In play, each of the `tasks` runs in a worker, and a new one cancels the last. A new deal never
waits for it: the next is found during play, and until then one comes from the bank of proved deals.
How hard a deal is depends on how `simple_player` and `first_stops` fare, which do not look ahead.
"""
