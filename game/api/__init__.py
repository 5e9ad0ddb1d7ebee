"""What `game` and `game.city` export. Import from those, and see docs/python.md."""
