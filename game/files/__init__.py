"""All reading and writing: maps, scenarios and creatures."""
