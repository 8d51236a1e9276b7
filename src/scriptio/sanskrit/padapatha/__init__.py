"""What a padapāṭha adds to the words: seams, iti and repetition."""
