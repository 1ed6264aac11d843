"""Erases from memory, and asks first when in doubt."""
