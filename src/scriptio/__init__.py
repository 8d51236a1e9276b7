"""scriptio makes ancient texts readable."""
