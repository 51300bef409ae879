"""Talking to a box over USB, through mpremote."""
