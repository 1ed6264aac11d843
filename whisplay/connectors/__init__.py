"""What the assistant does through other programs and services."""
