"""`escapement export`: the page with the box inside it, as one file or as a static site."""
