"""The browser's front end. It runs the same loop as the desktop's, under Pyodide.

The JavaScript in `page/` loads Python and wraps the browser's own parts. It decides as little as it
can. `browser.py` lists what it offers, and each other module here makes one of the loop's devices
from that, so all of them can be tested with no browser. `app.py` joins them, and the page calls its
`step` at each event and whenever it has asked to be called.

A call between the two languages is slow, so whatever comes in quantity crosses as one JSON text,
with any bytes in base 64.

The page keeps a snapshot of Python as it is after importing `app`. So nothing that depends on the
time, on chance or on the page may be worked out while a module is imported.
"""
