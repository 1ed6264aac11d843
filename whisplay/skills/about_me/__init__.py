"""Says what memory holds, and when and how it was told."""
