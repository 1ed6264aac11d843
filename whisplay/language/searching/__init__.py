"""What was said, read as a search: its terms, and the words that point at the past."""
