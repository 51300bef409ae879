"""Writes an author's files: a new adventure, a translation, a changed value."""
