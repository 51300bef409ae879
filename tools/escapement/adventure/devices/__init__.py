"""The rule language of devices, and the search that proves them. See docs/machines.md."""
