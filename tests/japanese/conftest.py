from pathlib import Path

import pytest
import torch

import scriptio
from scriptio.corpora import get_corpus
from scriptio.hf.configuration_punctuation import PunctuationConfig
from scriptio.hf.modeling_punctuation import PunctuationForTokenClassification
from scriptio.hf.tokenization_punctuation import PunctuationTokenizer
from scriptio.japanese.dictionary.entries import Dictionary, Entry, Lexeme
from scriptio.japanese.dictionary.tagset import Tagset
from scriptio.japanese.punctuator import Punctuator

HEIAN = Path(scriptio.__file__).parent / "pretrained" / "heian"


@pytest.fixture(scope="session")
def heian() -> Punctuator:
    return Punctuator(
        PunctuationForTokenClassification.from_pretrained(HEIAN), PunctuationTokenizer.from_pretrained(HEIAN)
    )


@pytest.fixture(scope="session")
def reckless() -> Punctuator:
    """A tiny untrained tagger that wants every mark nearly everywhere: whatever keeps them out is the code."""
    tokenizer = PunctuationTokenizer.train(["いつれの御時にか女御更衣あまたさふらひたまひける"], order=2)
    thresholds = {"stop": 0.2, "comma": 0.2, "quote": 0.3, "poem": 1.0, "dakuten": 0.01}
    sizes = {"embedding_size": 8, "hidden_size": 8, "window": 256, "margin": 16}
    torch.manual_seed(0)
    model = PunctuationForTokenClassification(
        PunctuationConfig(vocab_size=len(tokenizer), order=2, thresholds=thresholds, **sizes)
    )
    model.embedding.set_vocabulary(tokenizer.suffix_ids())
    return Punctuator(model, tokenizer)


@pytest.fixture(scope="session")
def analyst(reckless) -> Punctuator:
    """`reckless` with an untrained word layer, which cuts words anywhere."""
    tagset = {
        "parts_of_speech": ["名詞-普通名詞-一般", "動詞-一般"],
        "conjugations": ["", "文語四段-ハ行"],
        "forms": ["", "連用形-一般"],
    }
    torch.manual_seed(0)
    model = PunctuationForTokenClassification(
        PunctuationConfig(**reckless.model.network.config.to_dict() | {"tagset": tagset})
    )
    model.load_state_dict(reckless.model.network.state_dict(), strict=False)
    for head in (model.words.letter_head, model.words.grammar_head):
        torch.nn.init.normal_(head.weight, std=0.2)
    man, meet = Lexeme("男", "オトコ", "オトコ", 0, 0), Lexeme("会う", "アウ", "アイ", 1, 1)
    model.tables = Dictionary.of({Entry("男", man, 0): 2, Entry("あひ", meet, 1): 1}, Tagset(**tagset)).tables
    return Punctuator(model, reckless.model.tokenizer)


# The opening of the Genji and its first poem: surface, lemma, its reading, part of speech, conjugation, form, sound.
_WORDS = """
いづれ 何れ イズレ 代名詞 - - イズレ|の の ノ 助詞-格助詞 - - ノ
御 御 オオン 接頭辞 - - オオン|時 時 トキ 名詞 - - トキ
に に ニ 助詞-格助詞 - - ニ|か か カ 助詞-係助詞 - - カ|，|あまた 数多 アマタ 名詞 - - アマタ
さぶらひ 侍う サブラウ 動詞-一般 文語四段-ハ行 連用形-一般 サブライ
たまひ 給う タマウ 動詞-非自立可能 文語四段-ハ行 連用形-一般 タマイ
て て テ 助詞-接続助詞 - - テ|、
嫉み 嫉む ソネム 動詞-一般 文語四段-マ行 連用形-一般 ソネミ
たまふ 給う タマウ 動詞-非自立可能 文語四段-ハ行 終止形-一般 タマウ
。|「|限り 限り カギリ 名詞 - - カギリ|とて とて トテ 助詞-格助詞 - - トテ|別るる 別れる ワカレル 動詞 - - ワカルル
道 道 ミチ 名詞 - - ミチ|の の ノ 助詞-格助詞 - - ノ|悲しき 悲しい カナシイ 形容詞 - - カナシキ|に に ニ 助詞 - - ニ
いかまほしき 行く イク 動詞 - - イカマホシキ|は は ハ 助詞-係助詞 - - ワ|命 命 イノチ 名詞 - - イノチ
なりけり なり ナリ 助動詞 - - ナリケリ|」|と と ト 助詞-格助詞 - - ト|思す 思す オボス 動詞 - - オボス|。
"""
_TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><seg>題</seg></teiHeader><text><body><p>
<lb/><seg>いつれの御時にかあまたさふ</seg><lb/><seg>らひ給てそねみ給</seg>
<lb/><seg>　　<lg><l>かきりとて</l><l>わかるゝ道の</l>
<l>かなしきに</l><l>いかまほしきは</l><l>いのちなりけり</l></lg>とおほす</seg></p></body></text></TEI>"""
_AOZORA = (
    "題\r\n著者\r\n\r\n" + "-" * 30 + "\r\n【テキスト中に現れる記号について】\r\n" + "-" * 30 + "\r\n\r\n"
    "［＃３字下げ］一［＃「一」は中見出し］\r\n"
    "　行く川の流《ながれ》は絶えずして、しかも｜本の水《もとのみづ》（みつイ）にあらず。"
    "※［＃「王＋連」、1-88］をます／＼見る。\r\n"
    "山吹のみの一つだに無き宿はかさも二つはもたぬなりけり\r\n\r\n底本：「全集」なにがしの書店より出でたるものなり。\r\n"
)  # fmt: skip


@pytest.fixture(scope="session")
def corpora(tmp_path_factory) -> Path:
    """The training corpora, built from sources of a few lines."""
    sources, built = tmp_path_factory.mktemp("sources"), tmp_path_factory.mktemp("corpora")

    def write(corpus, source, name, text, encoding="utf-8"):
        path = sources / get_corpus(corpus).sources[source].repository / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))

    words = [[*word.split(), *"------"][:7] for word in _WORDS.strip().replace("\n", "|").split("|")]
    table = "".join("\t".join([*"abcdI", *(f.strip("-") for f in word), "和"]) + "\n" for word in words)
    for chapter in (1, 5, 8):
        write("genji", 0, f"{chapter:02}.01巻.txt", table)
        write("genji", 1, f"xml/master/{chapter:02}.xml", _TEI)
    for name in ("000006/files/1868_ruby_22436/1868_ruby_22436", "000196/files/975_txt_15934/975_txt_15934"):
        write("aozora", 0, f"cards/{name}.txt", _AOZORA, "cp932")
    for name in ("genji", "genji-raw", "aozora"):
        get_corpus(name).build(built / name, sources)
    return built
