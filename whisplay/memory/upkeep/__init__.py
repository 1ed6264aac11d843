"""One person's memory as a whole: its size, its health, and copies out and in."""
