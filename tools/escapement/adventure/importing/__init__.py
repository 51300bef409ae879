"""Turns a spreadsheet about a printed deck into a box-only source."""
