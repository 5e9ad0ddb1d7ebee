"""The order of play, and what one turn can pay for."""
