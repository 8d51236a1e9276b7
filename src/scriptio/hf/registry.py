"""Makes scriptio's models known to the Auto classes and to `pipeline`."""

from functools import cache
from typing import Any

from ..runtime.loading import model_classes

TASKS = {"Sanskrit": "sandhi-splitting", "Japanese": "punctuation"}


def pipeline_classes(language: str) -> tuple[Any, Any]:
    """The pipeline's class, and the Auto class that loads its model."""
    from transformers import AutoModelForSeq2SeqLM, AutoModelForTokenClassification

    from .pipeline_punctuation import PunctuationPipeline
    from .pipeline_sandhi import SandhiPipeline

    if language == "Sanskrit":
        return SandhiPipeline, AutoModelForSeq2SeqLM
    return PunctuationPipeline, AutoModelForTokenClassification


@cache
def register() -> None:
    """After this, transformers loads scriptio's models without `trust_remote_code`."""
    from transformers import AutoConfig, AutoTokenizer
    from transformers.pipelines import PIPELINE_REGISTRY

    for language, task in TASKS.items():
        (model, tokenizer), (pipeline, auto_model) = model_classes(language), pipeline_classes(language)
        config = model.config_class
        AutoConfig.register(config.model_type, config)
        auto_model.register(config, model)
        AutoTokenizer.register(config, tokenizer)
        PIPELINE_REGISTRY.register_pipeline(task, pipeline_class=pipeline, pt_model=auto_model, type="text")
        # With this, a pipeline would save itself as remote code, which transformers can't copy from a package.
        del pipeline._registered_impl
