"""The results of games: collecting them, and what a host or an author learns from them."""
