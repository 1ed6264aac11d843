"""Memory as the assistant uses it: the adapter, the tools and the background work."""
