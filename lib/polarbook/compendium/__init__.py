"""Chapters: their parameters, runs, pages, claims and verification."""
