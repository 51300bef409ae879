"""The editor. Its page asks a `Desk` and an `Easel` for all that it knows of an adventure.

Under `play --watch` they work on the files on disk, behind `routes`. On the site they work on a
copy of the browser's files, in a Worker, behind `inside`.
"""
