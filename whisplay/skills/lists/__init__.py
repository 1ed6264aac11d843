"""The household's lists: shopping, to-do and any other."""
