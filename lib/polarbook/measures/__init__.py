"""Delta, its relatives and its rivals."""
