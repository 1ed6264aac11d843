"""A model writes memory: what it is shown, what it answers, and what of that is kept."""
