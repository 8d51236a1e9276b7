"""The Decide stage: letters to marks, poems and voicings."""
