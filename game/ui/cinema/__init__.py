"""Films in the window: watching one, and saving it as a clip."""
