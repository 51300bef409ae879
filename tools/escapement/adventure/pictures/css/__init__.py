"""The CSS of a drawing, worked out as a browser would, for a renderer that knows little of it."""
