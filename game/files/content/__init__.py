"""What a scenario can add or change: creatures, powers, effects and house rules."""
