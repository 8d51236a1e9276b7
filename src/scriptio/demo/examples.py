"""A few lines each from texts that no shipped model was trained on."""

SANSKRIT = {
    "Rigveda 10.125": (
        "अ॒हं रु॒द्रेभि॒र्वसु॑भिश्चराम्य॒हमा॑दि॒त्यैरु॒त वि॒श्वदे॑वैः ।\n"
        "अ॒हं मि॒त्रावरु॑णो॒भा बि॑भर्म्य॒हमि॑न्द्रा॒ग्नी अ॒हम॒श्विनो॒भा ॥ १ ॥\n"
        "अ॒हं राष्ट्री॑ सं॒गम॑नी॒ वसू॑नां चिकि॒तुषी॑ प्रथ॒मा य॒ज्ञिया॑नाम् ।\n"
        "तां मा॑ दे॒वा व्य॑दधुः पुरु॒त्रा भूरि॑स्थात्रां॒ भूर्या॑वे॒शय॑न्तीम् ॥ ३ ॥"
    ),
    "Rigveda 1.115": (
        "citráṁ devā́nām úd agād ánīkaṁ cákṣur mitrásya váruṇasyāgnéḥ |\n"
        "ā́prā dyā́vāpr̥thivī́ antárikṣaṁ sū́rya ātmā́ jágatas tasthúṣaś ca || 1 ||"
    ),
    "Daśakumāracarita": (
        "asti samastanagarīnikaṣāyamāṇā śaśvadagaṇyapaṇyavistāritamaṇigaṇādivastujātavyākhyātaratnākaramāhātmyā "
        "magadhadeśaśekharībhūtā puṣpapurī nāma nagarī |"
    ),
}
JAPANESE = {
    "Tosa Diary": (
        "男もすなる日記といふものを女もしてみむとてするなりそれの年のしはすの二十日あまり一日の戌の時に門出す"
        "そのよしいさゝかものにかきつくある人縣の四年五年はてゝ例のことゞも皆しをへて解由など取りて"
        "住むたちより出でゝ船に乘るべき所へわたるかれこれ知る知らぬおくりす"
    ),
    "Ise, as transcribed": (
        "むかしおとこうゐかうふりしてならの\n京かすかの里にしるよししてかりに\nいにけりそのさとにいとなまめいたる女\n"
        "はらからすみけりこのおとこかいまみて\nけりおもほえすふるさとにいとはした\nなくてありけれは心地まとひにけり"
    ),
}
