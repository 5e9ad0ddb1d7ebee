"""Who knows what: each side's sight, stealth, the alarm, and whatever changes the view."""
