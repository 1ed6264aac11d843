"""Answers "What can you do?"."""
