"""MemPalace, as a second memory. See docs/mempalace.md."""
