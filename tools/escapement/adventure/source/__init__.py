"""The adventure source: YAML and PO files in, the model out."""
