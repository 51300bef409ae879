"""The project's own web site, which `make site` writes."""
