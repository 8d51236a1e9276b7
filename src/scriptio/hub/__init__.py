"""Makes repositories for the Hugging Face Hub, and uploads them."""
