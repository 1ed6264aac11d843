"""Hears who is speaking."""
