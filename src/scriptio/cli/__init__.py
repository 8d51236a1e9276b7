"""The `scriptio` command."""
