"""Where records are kept, and the one thread and cache through which they are reached."""
