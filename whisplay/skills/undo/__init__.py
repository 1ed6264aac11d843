"""Reverses the last change."""
