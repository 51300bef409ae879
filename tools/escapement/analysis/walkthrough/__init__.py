"""The solution of an adventure, as a page to read and as a script to play."""
