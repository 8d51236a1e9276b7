"""Training and fine-tuning the Japanese tagger."""
