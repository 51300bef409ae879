"""Runs and draws the machines whose rules an author wrote. See docs/machines.md."""
