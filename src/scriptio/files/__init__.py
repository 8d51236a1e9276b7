"""Users' files: reading them, editing TEI in place, and writing results safely."""
