"""A word's features, as CoNLL-U's FEATS column writes them: `Case=Nom|Gender=Masc|Number=Sing`."""

from functools import cache

Features = dict[str, str]


def parsed(column: str) -> Features:
    return dict(feature.partition("=")[::2] for feature in column.split("|") if "=" in feature)


def written(features: Features) -> str:
    """In alphabetical order, and empty where there are none."""
    return "|".join(f"{name}={features[name]}" for name in sorted(features, key=str.lower))


@cache
def universal(upos: str, column: str) -> tuple[str, str]:
    """With Universal Dependencies' names where the DCS has its own: `CONJ`, and a case for a compound's member."""
    features = parsed(column)
    if "Formation" in features:  # CoNLL-U wants a capital where the DCS has none.
        features["Formation"] = features["Formation"].lower()
    if features.get("Case") == "Cpd":
        features = {name: features[name] for name in features.keys() - {"Case", "Gender"}} | {"Compound": "Yes"}
    return "CCONJ" if upos == "CONJ" else upos, written(features)
