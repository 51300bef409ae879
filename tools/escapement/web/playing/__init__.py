"""The page of `escapement play` and `escapement export`: the box, and a table for its cards."""
