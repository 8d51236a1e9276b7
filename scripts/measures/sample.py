"""A model's output for a few fixed texts. It is stored with the figures, so that a test can tell stale ones."""

import scriptio

# They are hard on purpose: a change to the decoder shows first where the model is unsure.
TEXTS = {
    "classical": [
        "sakhībhiḥ sahitā yātā pūrbahiścāmbikārcane",
        "jvaramūrchāvataḥ sītairna śāmyetprathamastu saḥ",
        "tasyedam evādhānam idaṃ pratyādhānaṃ prāṇaḥ sthūṇānnaṃ dāma",
        "पक्वमाशु जरां याति नात्युष्णगुरुदोषलम्",
        "śvetodhāvati sāpyāha",
        "gyānaṃ labhate tath aiva",
    ],
    "vedic": [
        "ā́ naḥ sóme svadhvará iyānó átyo ná tośate",
        "táṣṭeva vr̥kṣáṁ vaníno ní vr̥ścasi paraśvéva ní vr̥ścasi",
        "vr̥ddhā́yum ánu vŕ̥ddhayo júṣṭā bhavantu júṣṭayaḥ",
        "दैव्या॒ होता॑रा प्रथ॒मा सु॒वाचा॒ मिमा॑ना य॒ज्ञं मनु॑षो॒ यज॑ध्यै",
        "agnéstanū́rasivíṣṇavetvā́titherātithyámasi",
    ],
    "heian": [
        "ゆく河の流れは絶えずしてしかももとの水にあらずよどみに浮かぶうたかたはかつ消えかつ結びて久しくとどまりたるためしなし",
        "翁言ふやう我朝ごと夕ごとに見る竹の中におはするにて知りぬ子になり給ふべき人なめりとて手にうち入れて家へ持ちて来ぬ",
        "つれつれなるまゝに日くらしすゝりにむかひて心にうつりゆくよしなしことをそこはかとなく書きつくれは",
    ],
}
_DIGITS = 2


def sample_output(model: str) -> list[dict[str, object]]:
    """Each text's result, its lemmas, and the sum of its words' confidences."""
    job = scriptio.punctuate if model == "heian" else scriptio.split
    return [
        {
            "text": result.text,
            "lemmas": " ".join(word.lemma or "" for word in result.words),
            "confidence": round(sum(word.analyses[0].confidence for word in result.words), _DIGITS),
        }
        for result in job(TEXTS[model], model, analyze=True)
    ]
