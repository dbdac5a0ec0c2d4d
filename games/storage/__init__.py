"""The files of profiles, settings and deals, and the play log."""
