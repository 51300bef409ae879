"""The puzzle dependency chart: what waits for what, stage by stage."""
