"""Files to networks, opinions and roll calls: one module per format."""
