"""The Decide stage: what is settled before the search, the search itself, and what its words must then pass."""
