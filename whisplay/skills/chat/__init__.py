"""Light talk that needs no model."""
