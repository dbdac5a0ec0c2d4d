"""Switch Solitaire.

Everything in this package is private and may change in any release. The public interface is the
command line, the settings and the file formats: see docs/command-line.md.
"""

__all__: list[str] = []
