"""What can be known of an adventure: whether it is sound, its numbers and its solution."""
