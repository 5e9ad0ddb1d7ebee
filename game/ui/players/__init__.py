"""The players' screen: a second window, with the map as the party knows it and nothing else."""
