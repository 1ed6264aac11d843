"""What memory holds, what a change to it is, and its limits."""
