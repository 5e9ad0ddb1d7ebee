"""The mob's rules: what it remembers and notices, whom it calls, and how one person is swayed."""
