"""What an adventure is: its model, how it is written, read and edited, and its machines."""
