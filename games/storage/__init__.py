"""Files: settings, deals and the play log. Private."""
