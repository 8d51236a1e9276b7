"""The Format stage: a file to runs of text, and edits back into the file. It knows no language."""
