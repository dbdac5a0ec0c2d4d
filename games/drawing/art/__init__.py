"""Cards, icons and cloth, drawn from paths in the code."""
