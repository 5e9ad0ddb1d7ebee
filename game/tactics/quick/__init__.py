"""Quick play: one way of valuing an action from its forecast, and the turn that is worth most."""
