"""Turns a spreadsheet into a source: a trail, or a box-only table for a printed deck."""
