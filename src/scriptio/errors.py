"""What scriptio raises and warns with."""


class ScriptioError(ValueError):
    """Bad input. The message is one line that names the cause."""


class ScriptioWarning(UserWarning):
    """Input that was processed, but not in full."""
