"""Training and fine-tuning the sandhi models."""
