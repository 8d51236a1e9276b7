"""Why a stretch is left as it was typed. The name of another language is a reason too."""

MARKUP, REFERENCE, SIGLUM = "markup", "reference", "siglum"
OTHER_SCRIPT, NOT_SPELT_SO, NAME = "another script", "not Sanskrit spelling", "a name or a title"
UNNAMED_SCHEME = "a scheme that was not named"
