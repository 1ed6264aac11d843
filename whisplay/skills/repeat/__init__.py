"""Says the last reply again."""
