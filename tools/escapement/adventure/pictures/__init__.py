"""The files of an adventure's pictures: reading them, and making them fit to pass on."""
