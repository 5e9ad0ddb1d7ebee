"""The review of a played fight: a graph of its odds, its turning points, and trying again."""
