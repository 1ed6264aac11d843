"""Forgetting: what is meant (`planning`), and its removal (`erasing`)."""
