"""The ledger: a small TOML file of what each ward remembers of each character."""
