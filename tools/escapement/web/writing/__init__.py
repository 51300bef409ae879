"""The author's page of `play --watch`: every face, its findings, and placing by hand."""
