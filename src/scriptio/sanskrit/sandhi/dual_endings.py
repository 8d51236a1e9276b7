"""The endings of words that are mostly duals, and of those among them that are not, for unjoined.py.

Written by scripts/write_dual_endings.py from Oliver Hellwig's Digital Corpus of Sanskrit, CC BY 4.0: don't edit.
"""

DUALS = """
ASete Aduke AmanI ApfTivI AraTI BArye DAte DAyye DasI DftI MDI MDye MSatI NGe SAte SmI SruRI Tantare U Ukte YjAte YjalI
^ADIte ^AdI ^Ahve ^AkftI ^Ale ^ArtnI ^Aruke ^Avitte ^AzwAdaMzwre ^BarizyantI ^BavizyatI ^CadizI ^DAre ^DanvantarI
^DaruRe ^Davitre ^DenumatI ^DfzwI ^EkzavI ^Eqe ^GaRwe ^Guwike ^Ize ^OkzRoranDre ^Opagave ^PalgunI ^SAKe ^SIrzaRye
^SalAke ^Samye ^SatAhve ^SayAte ^SiTire ^Silpe ^Sipre ^SirasI ^Slizwe ^Snaptre ^SroRikapAle ^SudDASudDIye ^SukravatI
^aBiGAraRe ^aBipUjye ^aBirUpe ^aCidre ^aDizavaRe ^aNGrI ^acCidre ^aguruRI ^ahanI ^ahate ^ahiMsre ^ahorAtre ^akzare
^akziRI ^amAvAsye ^ambAlike ^anAmike ^anUcye ^aniScite ^antargarBe ^antye ^anuke ^anupalabDI ^aparatve ^apasmftI ^apriye
^arI ^arSasI ^araRI ^araje ^aratI ^asADunI ^asI ^asTinI ^asurarakzase ^atiCattrake ^atiTI ^ativize ^avadAne ^avarjanIye
^avasfzwe ^ayasI ^balAbale ^brAhmaRaspatye ^brahmaRI ^buBujAte ^cAmare ^cAturTAhnike ^cakrATe ^carantI ^cetasI ^dASaraTI
^deye ^dfzwI ^dfzwike ^duGe ^duHKe ^durye ^dvArye ^dyAvApfTivIye ^ele ^ene ^fksame ^fkzajihve ^ftAvarI ^ftavye ^ftupAtre
^ftviyavatI ^gATe ^gaRavatI ^galaSuRqike ^gatI ^geye ^gfDrike ^girI ^granTI ^hUtI ^harI ^havirDAne ^havizI ^hotavye
^iRqve ^indrakukzI ^izIke ^izwApUrte ^jIrake ^jozwrI ^jyotizI ^kAve ^kalpayantI ^kanInike ^kanizWike ^kanyake ^kanye
^kapAlike ^kavI ^kawIkataruRe ^keyUre ^kfzRale ^kowI ^kriye ^kzape ^kzitI ^late ^leBAte ^mAye ^mUze ^maDunI ^maRI
^mahAmatI ^mahasI ^manArye ^manaHSile ^matasne ^mede ^menAte ^mfjAte ^mittre ^muKIye ^nAse ^nAstitve ^nODase ^nalike
^nayane ^netre ^niSe ^nihnavane ^nirASe ^niyute ^ojasI ^pAme ^pArzRI ^pAvakI ^paSavye ^pakzatI ^pakzmaRI ^parI
^pariSravaRe ^parihAwake ^parikzepe ^pariplavamAne ^payasI ^pelave ^piNgale ^piRqike ^pinadDe ^pinvAte ^praSaMse ^praje
^prakIrtite ^prakftI ^prakzAlite ^prapade ^prasaMKyAte ^pratikftI ^prativasanIye ^pravacane ^pravartyamAne ^prazwI
^punarnave ^purIze ^rASI ^rAtre ^rEvate ^rOkme ^raTaMtare ^rajasI ^reKe ^retasI ^rudite ^rudravartanI ^sArDe ^sAtyakI
^sTURe ^sTitI ^sUyavasinI ^saMBinne ^saMhite ^saMjAnAne ^saMmfSete ^saMtfdye ^saMvidAne ^saMvigne ^saSayanI ^samIcI
^samamAte ^sambadDe ^sanDI ^sasfjAte ^sene ^sire ^smftI ^smfte ^srotasI ^stuke ^surAzwraje ^svaDitI ^tAlake ^tURI
^tadidAsIye ^tapasI ^taruRake ^tepAte ^uBe ^ucCezaRe ^ulmuke ^unmizite ^upahUte ^upajAtI ^upajIvanIye ^upalasArI ^upale
^upasTApayitavye ^utkaRWe ^utkalike ^utpale ^uttarIyake ^vAgyamane ^vAtApI ^vAtsapre ^vErAjye ^vIqvI ^vapASrapaRI
^vasane ^vavrAte ^veDye ^veditavye ^vfdDike ^viDure ^vijYeye ^vikARike ^vilApane ^vilocane ^viparyaste ^virUpe ^virome
^visarjane ^viyatI ^vizUcI ^vyAKyAte ^vyaBicarete ^vyacasvatI ^vyajane ^waNkaRe ^yaSasye ^yajYopavIte ^yajuzI ^yatamAne
aNgulI aganDe ajYAte akzasI anasI anmanI dAte dDI dasI devate dve eTe ejasI emAte ete fRRe fzI gnI hAte hrAte iDI idye
ipAse izaRe kAwike kTinI krAte ktI kundare munI nAsike nunI onI pARI patI pavitre pizI raSane ratizWe ratnI rhizI ridre
rive rmaRI rtmanI sAme sAte sasI sftI tamasI ttI uBAte uRqale ugne urvAte utI uvAkye uvAte uzwI vahe vftI yAjye yuzI
zAte zuDI zuzI
"""

OTHERS = """
AdDI ArutI Mdve Sete ^Avahe ^DanurvAte ^EndrAgnI ^SAktI ^SruzwI ^U ^anUkte ^avattI ^cAkzuzI ^camU ^cyutI ^daridre ^ete
^gfdDI ^hete ^hutavahe ^maDU ^maGonI ^mahAprajApatI ^makzU ^pUrvacittI ^paridevate ^parivfktI ^paryete ^pravepatI ^raktI
^raktapittI ^saNGe ^sarvavedasI ^uU ^vAmanI ^vahe aU apatI dAmanI eyuzI kete ndve pete rete vete
"""
