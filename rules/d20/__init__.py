"""The d20 rules: creatures, bonuses, attacks, damage, saves, effects and powers."""
