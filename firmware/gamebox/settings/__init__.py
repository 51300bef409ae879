"""The screens of the settings, which the list and both games open."""
