"""Home Assistant: its sentence matcher for any model, and its tools for one that takes them."""
