"""The owner's documents, as passages that a question can find."""
