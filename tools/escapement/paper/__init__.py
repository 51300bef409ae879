"""All that Typst draws: the deck and the chart."""
