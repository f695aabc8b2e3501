"""Figures: each takes results, returns a Figure and computes nothing."""
