"""The printed deck: card faces and backs, sheets to cut up, and the player aid."""
