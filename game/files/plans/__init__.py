"""Plan files: reading one, and recording one from play."""
