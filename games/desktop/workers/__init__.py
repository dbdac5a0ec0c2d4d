"""Child processes, which do the work that no frame may wait for."""
