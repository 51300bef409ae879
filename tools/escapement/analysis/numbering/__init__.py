"""Chooses numbers for the `$` cards of a deck, and writes them into its source."""
