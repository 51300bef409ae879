"""The rules of the escape game alone. Pure: no hardware, no files, and time is an argument."""
