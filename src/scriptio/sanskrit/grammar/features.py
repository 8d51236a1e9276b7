"""A word's features, as CoNLL-U's FEATS column writes them: `Case=Nom|Gender=Masc|Number=Sing`."""

Features = dict[str, str]


def parsed(column: str) -> Features:
    return dict(feature.partition("=")[::2] for feature in column.split("|") if "=" in feature)


def written(features: Features) -> str:
    """In alphabetical order, and empty where there are none."""
    return "|".join(f"{name}={features[name]}" for name in sorted(features, key=str.lower))
