"""Fetching, converting and keeping model files."""
