"""Sanskrit: notation, sandhi rules, the encoder-decoder and its pipeline."""
