"""The tilesets: what the maps are built from."""
