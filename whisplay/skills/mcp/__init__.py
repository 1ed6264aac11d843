"""Model Context Protocol servers. Only link.py imports the SDK, which weighs 32 MB."""
