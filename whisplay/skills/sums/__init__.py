"""Arithmetic and conversions of units."""
