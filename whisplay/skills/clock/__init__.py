"""Tells the time and the date, and counts days."""
