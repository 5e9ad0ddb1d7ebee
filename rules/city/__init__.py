"""The rules for days in a city: watches and wards."""
