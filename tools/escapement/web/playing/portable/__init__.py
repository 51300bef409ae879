"""What stands behind the page. It runs in `escapement play`, and on MicroPython in an export."""
