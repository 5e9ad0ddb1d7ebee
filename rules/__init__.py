"""The tabletop rules, usable with no map. Their numbers are in `rules.toml`."""
