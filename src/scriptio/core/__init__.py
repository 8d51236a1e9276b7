"""What both languages share. It knows nothing of either, nor of files or models."""
