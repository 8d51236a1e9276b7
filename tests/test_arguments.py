"""What the functions and the pipelines take, and what they give back."""

import inspect

import datasets
import pandas as pd
import pytest
from transformers import pipeline

import scriptio
from scriptio import ScriptioError

TABLE = {"text": ["rāmo 'pi"], "tathaiva": ["x"]}


@pytest.mark.parametrize("table", [TABLE, pd.DataFrame(TABLE), datasets.Dataset.from_dict(TABLE)])
@pytest.mark.parametrize("function", [scriptio.split, scriptio.punctuate, scriptio.join])
def test_a_whole_table_is_refused(function, table):
    with pytest.raises(ScriptioError, match="one of its columns"):
        function(table)


def test_a_column_is_a_list_of_texts():
    assert scriptio.join(pd.DataFrame({"text": ["rāmaḥ api"]})["text"]) == ["rāmo 'pi"]


@pytest.mark.parametrize("options", [{"top_k": 2.5}, {"top_k": "2"}, {"scheme": 1}, {"to": ["iast"]}, {"model": None}])
def test_an_option_of_the_wrong_type_is_refused(options):
    with pytest.raises(ScriptioError):
        scriptio.split("rāmo 'pi", **options)


def test_a_pipeline_refuses_an_unknown_option_and_a_table():
    path = scriptio.model_path("classical")
    with pytest.raises(ScriptioError, match="unknown option 'topk'"):
        pipeline("sandhi-splitting", model=path, topk=1)
    split = pipeline("sandhi-splitting", model=path, device="cpu", batch_size=4, dtype="float32", top_k=1)
    assert len(split("rāmo 'pi")["readings"]) == 1
    with pytest.raises(ScriptioError, match="one of its columns"):
        split(pd.DataFrame(TABLE))


def test_every_public_name_is_there_and_spells_out_its_keywords():
    for public in (getattr(scriptio, name) for name in scriptio.__all__):
        if inspect.isfunction(public):
            assert all(one.kind is not one.VAR_KEYWORD for one in inspect.signature(public).parameters.values())
    assert isinstance(scriptio.split("rāmo 'pi").words[0], scriptio.Word)
    assert isinstance(scriptio.punctuate("むかし男ありけり"), scriptio.Punctuated)
