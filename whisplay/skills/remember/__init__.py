"""Stores what follows "remember", and puts a fact right."""
