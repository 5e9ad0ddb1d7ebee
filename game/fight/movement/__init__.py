"""Where a fighter can walk, and his walking there."""
