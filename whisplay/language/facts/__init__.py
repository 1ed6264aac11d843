"""How facts are worded: what a language's table holds, places by size, and who "I" is."""
