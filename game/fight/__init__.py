"""One scene: commands in, events out. Begin with `setup.start`, then call `engine.play`."""
