"""What varies from one variant of an adventure to the next: its names, dealt and filled in."""
