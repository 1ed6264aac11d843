"""Ends follow-up listening."""
