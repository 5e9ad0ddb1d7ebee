"""What every TOML file that people write shares: forms, spelling, numbers and messages."""
