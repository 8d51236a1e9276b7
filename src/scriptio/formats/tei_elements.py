"""TEI's elements, by how they are read and by what the content models of `tei_all` let them hold."""


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


PARTS = _names("front body back")
ASIDES = _names(
    "note noteGrp rt fw del rdg wit witDetail figDesc desc foreign bibl biblStruct biblFull label metamark surplus "
    "formula code index interpGrp spanGrp fs listBibl listWit listApp listPerson listPlace listOrg listEvent msDesc "
    # These hold data and not prose, and have no room for all of `choice`, `w` and `pc`.
    "idno locus measureGrp postBox postCode geo height width depth dim binaryObject interp span meeting fLib fvLib "
    "att gi ident tag val egXML classSpec constraintSpec dataSpec elementSpec macroSpec moduleSpec schemaSpec specGrp "
    "outputRendition"
)
# In a `choice`, these give way to the editor's reading.
WITNESS_FORMS = _names("sic orig abbr am")
LACUNAE = _names("gap g unclear damage")  # Any but `gap` is one only if it is empty.

HEADINGS = _names("head speaker titlePart docAuthor docDate docEdition docImprint byline dateline signed castItem")
PARAGRAPHS = HEADINGS | _names("p ab item cell trailer stage opener closer salute u")
BLOCKS = PARAGRAPHS | PARTS | _names("div sp list table row titlePage docTitle epigraph argument figure")
VERSE = _names("lg l")
NAMES = _names(
    "name persName placeName orgName geogName roleName forename surname addName title date num abbr w c g "
    "choice app subst ruby"
)
# A mark at the start or the end of one of these belongs inside it.
SEGMENTS = VERSE | _names("seg s cl phr q said quote")
PRINTED_BREAKS = _names("lb pb cb")

# What stands between their children is only layout.
ALTERNATIVES = _names("choice app rdgGrp subst ruby")
# These hold only elements, and no text of their own.
CONTAINERS = (
    ALTERNATIVES
    | PARTS
    | _names(
        "address altGrp annotationBlock arc argument castGroup castList certainty cit climate dimensions div div1 "
        "div2 div3 div4 div5 div6 div7 divGen docTitle eLeaf ellipsis entry epigraph epilogue eTree figure "
        "floatingText forest graph graphic group hom incident iNode join joinGrp kinesic leaf lg linkGrp list "
        "listForest listNym listRef listRelation listTranspose location locusGrp media node notatedMusic nym "
        "performance population postscript precision prologue relation respons root row set sp space specList spGrp "
        "state substJoin superEntry table terrain text timeline titlePage trait transpose tree triangle vocal"
    )
)
# These hold letters of a word, or a mark, and no `w`.
BELOW_WORDS = _names("am ex m c g pc oRef oVar pRef pVar")
# What a `w` is put around. TEI allows some more, but those are not parts of a word.
INSIDE_WORDS = PRINTED_BREAKS | _names("milestone hi am ex m c g pc")
# Besides blocks, these may stand among running text but not in an `orig`.
OUTSIDE_ORIG = _names(
    "actor annotationBlock case colloc def dictScrap eTree etym forest form gen gram gramGrp graph hom hyph iType "
    "lacunaEnd lacunaStart lbl listForest mood number orth per pos pron pubPlace publisher re role roleDesc schemaSpec "
    "sense spGrp stress subc superEntry syll tns tree usg wit witEnd witStart xr"
)
