"""UF2 files, which are dragged onto a Pico to write its flash."""
