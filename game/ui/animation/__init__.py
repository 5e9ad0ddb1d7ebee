"""Events played out over time: what the viewer has been shown so far, and what comes next."""
