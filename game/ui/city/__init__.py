"""The city screen: a campaign played watch by watch, over a drawn plan of its wards."""
