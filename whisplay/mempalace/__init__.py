"""MemPalace, as a second memory. See docs/connectors.md."""
