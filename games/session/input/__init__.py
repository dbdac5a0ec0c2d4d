"""The ways of playing. `router` gives each input to its module, and they all end in `actions`."""
