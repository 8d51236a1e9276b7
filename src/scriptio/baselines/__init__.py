"""The two papers' own systems, and the experiments that set them beside scriptio's models."""
