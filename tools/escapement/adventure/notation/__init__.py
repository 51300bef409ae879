"""How the format's values are written: YAML with its lines, names, durations, tunes, phrases."""
