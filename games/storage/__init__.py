"""Everything that the game reads from the disk or writes to it.

The game itself touches no file. It gives effects, such as "save this game", to the `ProfileStore`
in `store`, and gets inputs back. The store opens each profile as a `SafeFolder`, which locks it and
keeps a last good copy of each file. `formats`, `timing`, `sittings` and `settings` say what those
files hold, and `folders` says where they are. Work on a whole profile, such as renaming, exporting
or reporting, is in `jobs` and `exports`, which the command line calls too and a launch does not
load. Under all of them, `files` reads and writes one file, and raises `FileError` if it cannot.
"""
