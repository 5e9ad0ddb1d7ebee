"""The figures: people and dogs, seen from above and facing north."""
