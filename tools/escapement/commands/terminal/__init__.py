"""What the commands share: how they talk to the terminal."""
