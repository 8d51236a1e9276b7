"""Loads exported models as someone would who has only what the cards list. Prints the results as JSON."""

import json
import sys

# Everything else that scriptio or its extras install.
for absent in "scriptio accelerate charset_normalizer datasets evaluate gradio matplotlib rapidfuzz sklearn".split():  # noqa: SIM905
    sys.modules[absent] = None

from transformers import pipeline  # noqa: E402

results = {}
for source, (texts, saved) in json.loads(sys.argv[1]).items():
    pipe = pipeline(model=source, trust_remote_code=True)
    pipe.save_pretrained(saved)
    results[source] = [pipe(texts), pipeline(model=saved, trust_remote_code=True)(texts)]
print(json.dumps(results))
