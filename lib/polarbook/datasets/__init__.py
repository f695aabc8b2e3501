"""The book's inputs by name, fetched once and parsed once."""
