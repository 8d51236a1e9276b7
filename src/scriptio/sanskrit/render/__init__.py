"""The Render stage: tokens to text, edits and records in the user's notation."""
