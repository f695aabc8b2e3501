"""The results of an analysis in words, for a terminal or a report."""
