"""Whose voice it is: the prints, their file, and teaching one by voice."""
