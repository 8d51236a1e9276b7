"""Makes scriptio's models known to the Auto classes and to `pipeline`."""

from functools import cache


@cache
def register() -> None:
    """After this, transformers loads scriptio's models without `trust_remote_code`."""
    from transformers import AutoConfig, AutoModelForSeq2SeqLM, AutoModelForTokenClassification, AutoTokenizer
    from transformers.pipelines import PIPELINE_REGISTRY

    from .japanese.pipeline_punctuation import PunctuationPipeline
    from .loading import model_classes
    from .sanskrit.pipeline_sandhi import SandhiPipeline

    for language, task, pipeline, auto_model in (
        ("Sanskrit", "sandhi-splitting", SandhiPipeline, AutoModelForSeq2SeqLM),
        ("Japanese", "punctuation", PunctuationPipeline, AutoModelForTokenClassification),
    ):
        model, tokenizer = model_classes(language)
        config = model.config_class
        AutoConfig.register(config.model_type, config)
        auto_model.register(config, model)
        AutoTokenizer.register(config, tokenizer)
        PIPELINE_REGISTRY.register_pipeline(task, pipeline_class=pipeline, pt_model=auto_model, type="text")
