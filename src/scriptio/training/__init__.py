"""One `accelerate` loop, and the data and losses of each model."""
