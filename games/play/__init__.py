"""A game being played: history, scan trees, menus, wording and the controller. Private."""
