"""Sets and tells the speaker's volume."""
