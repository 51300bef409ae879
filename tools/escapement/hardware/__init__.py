"""The real box: wirings, the firmware's files, USB, UF2 images and our MicroPython."""
