"""Detectors that run on the microphone's sound."""
