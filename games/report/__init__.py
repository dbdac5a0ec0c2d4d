"""The progress report, as a web page and as a spreadsheet.

It is given a player's history and today's date, and returns text. It reads no clock, and no file
but its own templates. `timeline`, `tiredness` and `advice` work out what there is to say, and
`words` has the messages that say it. `page` gathers all that, with the coordinates from `charts`,
and fills in the Mustache files in `templates/`, which hold all of the HTML, SVG and CSS.
`spreadsheet` writes the CSV.
"""
