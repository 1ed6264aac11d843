"""Makes each language's weights, from the skills' examples and public requests."""
