"""The logic of each kind of machine. Pure: the box, the checker and the script player share it."""
