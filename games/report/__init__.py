"""The progress report, as a web page and as a spreadsheet. It reads no clock or file."""
