"""Facts: finding them in what was said, adding and replacing them, and what is kept how long."""
