"""Conversations: their exchanges, state and summaries."""
