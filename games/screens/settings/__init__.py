"""The settings screens.

They are built from the definitions in `games/settings`, so a new setting needs nothing here.
`lists` shows the settings, `editors` changes one, and `lock` has the keypad for the PIN.
"""
