"""Whole analyses, from files or objects to tables. Every interface calls these."""
