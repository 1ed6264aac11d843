"""Piper's voices, in process."""
