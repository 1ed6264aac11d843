"""Speech, language and search models: one module for each engine or outside protocol."""
