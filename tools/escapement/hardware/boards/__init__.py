"""The hardware a box is made of: Pico models, wirings, and the sheets to build one by."""
