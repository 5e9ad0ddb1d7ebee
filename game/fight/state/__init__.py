"""What a fight is made of: its scene, its fighters and its events. It is all plain data."""
