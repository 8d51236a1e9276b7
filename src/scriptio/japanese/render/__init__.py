"""The Render stage: decisions to edits and records on the user's own text."""
