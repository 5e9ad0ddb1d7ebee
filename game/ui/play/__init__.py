"""Playing by hand: what a click means, what it may bring about, and who has the turn."""
