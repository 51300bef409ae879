"""The screens of the escape game alone. What every game uses is in `gamebox.ui`."""
