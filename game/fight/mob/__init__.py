"""The mob in a fight: the deeds that it sees, its queues, and those who come."""
