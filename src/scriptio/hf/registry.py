"""Makes scriptio's models known to the Auto classes and to `pipeline`."""

from functools import cache

import transformers
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.pipelines import PIPELINE_REGISTRY

from ..tasks import PUNCTUATION, SANDHI
from .classes import CLASSES
from .pipeline_punctuation import PunctuationPipeline
from .pipeline_sandhi import SandhiPipeline

PIPELINES = {SANDHI: SandhiPipeline, PUNCTUATION: PunctuationPipeline}


@cache
def register() -> None:
    for task, classes in CLASSES.items():
        config, auto_model = classes.model.config_class, getattr(transformers, classes.auto_model)
        AutoConfig.register(task.model_type, config)
        auto_model.register(config, classes.model)
        AutoModel.register(config, classes.encoder)
        AutoTokenizer.register(config, classes.tokenizer)
        PIPELINE_REGISTRY.register_pipeline(task.name, pipeline_class=PIPELINES[task], pt_model=auto_model, type="text")
        # With this, a pipeline would save itself as remote code, which transformers can't copy from a package.
        del PIPELINES[task]._registered_impl
