"""Townsfolk as columns of numbers: strolling, noticing, fleeing and volunteering."""
