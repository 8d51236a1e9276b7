"""The tables of languages.py. Written by scripts/write_language_tables.py: don't edit.

Sanskrit, and the Prakrit and Hindi words made from it: Oliver Hellwig's Digital Corpus of Sanskrit, CC BY 4.0.
English, German, French, Hindi and Bengali: Robyn Speer's wordfreq, CC BY-SA 4.0.
Bengali and the other Indian languages: the translations of LibreOffice by its contributors, MPL 2.0.
"""

WORDS = {
    "sanskrit": """
15 ca
18 na
19 iti
20 sa tu
21 eva te vA
22 hi vE
23 taTA tat
24 aTa api me tasya tataH tatra uvAca yaTA
25 Bavati iva sA saH taM tato yat
26 evaM pi punaH saha tad tadA tena yaH ye
27 cEva dfzwvA evam ha kftvA mama nAma rAjA sarve tam yad yadi yo
28 Bavet etat eza ity kiM mA mayA so tava tvA tvaM yatra
29 Aha Bavanti SrutvA a aham asya mahA sarva sarvaM sma svAhA syAt tAM tasmAt tezAM tvam yA ya yaM yasya
30 BArata BagavAn Kalu asi atra deva ete idaM idam iha jAyate kaTaM karma karoti kim loke mAM naH namaH purA rAjan
30 sadA tAm tAn tO tvayA veda yadA yena
31 A Bavizyati Ta abravIt ahaM ayam brahma cApi devA devAH etad gatvA juhoti mAm nityaM no paYca paraM param prati
31 punar raRe saMSayaH sapta sarvam su taTEva tasmAd tasmin u
32 BUtvA SfRu adya asti daSa dattvA dve enam haM hy kAle ko kuryAt maDye mahArAja manasA nu samare si svayam tA tAni
32 tasmE tayA tezAm ucyate vaH vacaH
33 Adi AtmA Darma SarEH agne agniH anena asO ataH ayaM baBUva brahmA dadarSa devI devi ezA ezaH gataH jagAma kaH
33 kaTam kftam kuru kurute mahAn mahat manaH mayi namo naraH nfpa pUrvaM pitA prApya prajAH rAja rUpam sarvAn smftaH
33 sva svayaM tAH tAta tezu tvAM uktvA vacanaM vayaM vidyate vinA yAti yam yataH yayO
34 AdAya AhuH AsIt BIzma BUmO BUyaH Bagavan BavAn Bava Bavat Buvi DarmaH Palam aTo agnim anu arTam bahu balam cakre
34 cet daDAti dadyAt dakziRA devAnAM devaH devatA devo dfSyate dvAdaSa dvO eka ekam etena gacCati gfhItvA gfhRAti
34 hanti hatvA indra jYAtvA kArayet kAryaM karmaRA kftaM kiMcit kila kva maDu mahAtmanaH mahatA mano nAsti nEva
34 nityam oM pUrvam paramaM pate pfTak prAha praBuH prajA prajApatiH puruzaH putra putraH putro rAjYA rAjYaH rAjendra
34 rUpaM rasaH sADu sArDaM sO sTitaH sUta saMjaya sahasA samaM sarvA sarvARi sarvaSaH sarvezAM satyaM snAtvA strI
34 syAd sya tEH ta tapaH tapasA tasyAH tv tvAm uttamam vAkyaM vAkyam vApi vane varaH vayam vo yAni yAvat yajYasya
35 AtmAnam AtmanaH BUtAni BaktyA BaratarzaBa BfSam DarmaM Druvam PalaM SataM SiraH UcuH aBavat aTavA agnir an annam
35 anye asmi asmin astu ati ato balaM brAhmaRaH brUhi cAsya cakAra ceti dadAti dadO devAnAm devaM devasya devatAH
35 diSaH divi divyaM ekaH etAni gacCa gate gfhe guru imaM ime iyaM iyam jagat juhuyAt kA kAlena kena kftaH kfte kfzRa
35 kramAt kriyate kvacit laBate lokam lokezu mAtA mahAbalaH manye muniH nAtra nfpaH pAdO paScAt paSya paSyati pacet
35 padam paraH pfTivI pibet pra praBo puruza puruzo putraM rAjAnaM rAjyaM rAtrO rasa saMyuge sahasrARi sahasraSaH
35 samam samantataH samyak sarvAH sarvataH sarvatra sarvezu satataM sati smftam smi soma sti suKam svAheti syuH tAvat
35 tan tasyA tata tejasA tenEva tizWati trIRi tra tri tvayi tyaktvA uktaH uktam vAcA vAcaM vIra vIryavAn vacanam
35 varaM vartate vat viDinA viSezataH viduH vidvAn yAnti yajYaH yajYaM yajamAnaH yato yuDi yuDizWiraH yudDe
36 AsAdya BAryA BUyo BavataH Bavizyanti BayaM Bayam DanuH Darmo GoraM SanEH Satam SirasA SuBam SuciH UrDvaM aBUt agnO
36 agnaye agni agre aho annaM anyat apy arTaH arhasi asmE ata brAhmaRo brUyAt brahmaRA brahmaRaH bravIt cAtra dakziRe
36 devAn duHKaM dvijaH eke eko enaM etam etasya eti gatAH gatiH gatim guruH hA hariH hema hfdi hitam hotA hutvA imAm
36 indraH ityAdi ityuktvA jYAnaM jajYe janAH janma kAla kAlaH kAmaH kAryA kAryam kaScit kaTaMcana kaTayati kanyA
36 karmARi kasya kecit kfta kiMcid krameRa kurvIta kurvanti kutaH kzipraM kziptvA laGu lokAH lokAn loka lokaH lokaM
36 lokasya mahAbAho mahAtmanA nAmnA nava pApaM pArTa pUrva paSUn paSavaH paSavo paSyAmi parA patnI pitaraH pizwvA
36 prARaH prAtaH praTamaM pratApavAn pravakzyAmi pravartate priye proktA proktaM puRyaM purastAt puruzaM rAjAnam
36 rAjYo rAma rAmaH rAmo rUpeRa raTam rasaM raso rudDvA sAma sTitam sUtaM samAsAdya santi satyam savitA smftAH
36 striyaH stu suBUte suKaM sutaH svaM svargaM svasti tacCrutvA tacca tasyAM tatas tatrEva tayoH tejaH triH trizu
36 tvAt uBO uktaM uta vAyuH vadanti vakzyAmi vanam vara varam viSAM vidyA vivyADa vrajet vyAKyAsyAmaH yaTAviDi yacca
36 yajYa yajYam yajYe yajYo yan yojayet yuDizWira zaw
37 AdO ApaH Apnoti Apo AsTAya AtmAnaM Atma AyuH BIzmaH BUtAnAM BadraM BagavatA BagavataH Basma BavatA Baved BfSaM
37 CandAMsi DImataH DanaM Danam DarmAtmA Darmam Darme DarmeRa DyAyaH GftaM SIGraM SabdaH SarIraM SaraRaM Sata SrI
37 SrImAn Srutam SuBe SudDaM UrDvam aBi agneH agniM ahaH antaH anyaTA anyatra apaH arTa arhati azwO badDvA bahuDA
37 balI bala brAhmaRa brAhmaRam brAhmaRasya brahman budDyA cakzuH carati caret ciCeda dAnaM daDi dakziRena deSe
37 deveByaH diSo divA dvi dvijAH dvija dya ekaM etA etAH etaM ezAM ezAm fte fzayaH gAyatrI gatam gavAM go guRa hataH
37 haviH hetoH hfdayaM hitaM hovAca icCAmi imAM imam indrAya indro jAtaH jAyante jIvati jagrAha jale janaH japati
37 jayati jyotiH kAlaM kAmaM kAraRaM kAraRam kOSika kadAcana kartA kartavyaM ke kftA kfzRaM kriyA krudDaH krudDo kule
37 kzipet lakzaRam mAnavaH mAtrA mahAmate mahAraTaH maheSvaraH mardayet matam matiH muKaM muKam muKe mucyate muhuH
37 nAnA nUnaM nanu narADipa narAH nfRAm niDAya niSi pARqavAH pARqavaH pArTiva pAtre pItvA pUrvavat paSyanti pade
37 papAta papracCa para parasparam pare patiH payaH pfTivIM pitAmahaH pitaraM pitta pituH prARAn prARa prARo prAk
37 prApnoti praRamya prajAyate prajayA pratitizWati pratyuvAca praviSya prayacCati priyaM priyam provAca pumAn putrAH
37 rAmaM rAmasya raTaM rasam rase sTAnaM sTa sTitA sUtaH saM saMKye saMgrAme sadyaH samAcaret samAhitaH sama saptaDA
37 sarasvatI sarvEH sarvadA sarvasya sarvato sarvezAm sat satI sattvaM smftA somaH somaM svena tAsAM tElaM tIrTe tejo
37 trayaH triBiH triDA vAcam vAk vAta vAva vIraH vIryaM vIryam vajraM vanaM varzARi viBo viDIyate viDiH viSezeRa
37 vidDi viditvA vidyAt vipra vizRoH vizRuH vizaM vratam yAH yAM yAvad yaSaH yady yajamAno yajate yajati yasmAt yastu
37 yezAM yudDaM yuktaH yuktaM yuktam
38 ASu Ahave Ahur AtmanA BAvaH BIma BImaH BImo BUt BUtAnAm BUta Badre BartA BavitA Bavizyasi Bizak Bo BrAtA BuktvA
38 BuvaH CandaH DanaMjayaH Datte Gftam Gftena ISvaraH Pala SItaM SaMsati Sakra SarIre SatAni Sete SilA Siro Siva
38 SivaH SrUyate SrezWaH SriyA SuBA aDaH aDi aDvaryuH aTAto abruvan ante anyaH apAM apa bahavaH bahavo bahiH
38 bfhaspatiH brAhmaRA brAhmaRAH brAhmaRAn brahmacArI budDiH cAnye cUrRaM cakzuzA catuH catvAri ced ciraM dakziRaM
38 dakziRataH darSanam dattaM dehi devEH devam devyA deyaM dfSyante dfzwaH diSam diSi divaM dizwyA doza droRaH droRaM
38 duHKam dvAByAM dviDA dvitIyaM dyAvApfTivI ekA ekena etAm etAn etayA evEnaM ezo fziH gacCanti gatA gfham guRAH
38 guREH ham hani hate hato hfdaye hitvA imAH indrasya itaH ityarTaH ityevaM jAnAti jAtA jAto jAtu jIrRe jIvitam
38 jYeyA jaGAna janArdanaH japet jaya jitvA kAlam kAlo kAma kAmam kAmayeta kOnteya kaScid kaTitaM kaTyate kanyAM
38 karRa karRaH karRaM karRo karizyAmi karizyati kartuM kartum kasmAt kevalaM kfzRA kfzRaH kfzRo kiMcana kula kuryAd
38 kuto kzaRAt kzatraM kzipram labDvA liNgaM loko mAriza mAsi mAyA mEtreya mUlaM mUrDni ma maDunA maDuraM mahAraTAH
38 mahAtejA mahAtmA mahAtmanAm mahAyaSAH mahI mahIpatiH mahIyate mahad mahyaM manasi manyase manyate mat matA mataH
38 matvA mfdu mftaM mriyate mune nAhaM nArI nadI namaste nara naro niSamya nidaDAti om pARqavAn pARqavAnAM pAda pAhi
38 pApa pApam pArTivaH paScAd paTi paYcaBiH parASara parama payasA pfTivIm pfTivyAM pfzWataH pitAmaha pitFn pitaro
38 pitrA prARAH prAptaM prApte prApto praBfti prajAnAM prajApatir pratiprasTAtA praviveSa prayayO priyA puraH
38 puraskftya puruzasya putrA putrAn putram putrasya py rAGavaH rAjyam rAmeRa rUpa raTa rajaH rakta rakzaH rasena
38 retaH rudra rudraH sItA sTAnam sTitAH sTitaM sTito sUrya sUryaH sahasraM sahasram sakft sam samAH samaH sametya
38 san sanAtanaH sarvaTA sarvve satAM snigDaM somam somasya somo suKa surAH sutam svaDA svam sve tAmraM tAvad tEr
38 tIrTaM tUzRIm taTApi tac tadeva tadyaTA tamaH tanme tapo tarhi tasTO tasyE tataste tatsarvaM teByaH teByo tisraH
38 trIn trayo tulyaM tveti uBe upa upadaDAti upari uttaram vAg vAsaH vIro vaco vada vadati vapuH varjayet vatsa
38 vegena vftaH vi viSve vijYAya vijYAyate viviDAni yaSca yaTAkramam yajYena yajamAnasya yajeta yas yasmin yogena
38 yuDizWiram yudDam yuge yukto zoqaSa
39 AdayaH Aditya AdityaH AgataH AjagAma AsId Asan Aste Atmani Atmano Ayur BAryAM BAti BAvayet BImaM BIzmaM BUH BUtaM
39 BUtezu BagavAnAha BagavantaM Bagavato Barata BavatIti Bavatu Bavaty BayAt BikzavaH Bikzavo BittvA BrAtfBiH BuNkte
39 BuYjIta CandasA DAma DArayet DAtA DImatA Danur Darmasya DftarAzwra DyAtvA PalAni SAriputra Sabda SakraH Sakro
39 SakyaM SarIram Sara SezaH Sirasi SivaM Sivam SrIH SrImArkaRqeya SrezWaM Sriyam SrutaM SrutiH SuDyati aBAzata aNga
39 aSnute aTAtaH adBiH agninA ahar amftam anna antaram antare antarikzam apaSyat apare apsu arTe arjunaH asfjata
39 asmAn asyAH atIva azwa bAREH bIjaM baBO baBUvuH bahUn bahUni bahuBiH balAt balaH balavAn balena barhiH bata bfhat
39 brAhmaRAnAM brAhmaRaM brahmARaM brahmaRe brahmaRo bravImi buDaH budDimAn budDvA cEnaM caranti caruM catvAraH
39 cittaM dApayet daRqaH dakziRam dehe devIM deveByo deveSi devezu dfQam dfzwA dfzwaM diSaM dikzu dinam dine divam
39 divase divyam dozaH dravyaM drazwuM droRo duHKa duhitA duryoDano dvAByAm dvitIyam dvitIye ehi ekAdaSa enAm etAM
39 etEH etO etacCrutvA evEtad evamuktvA ftavaH gAM gaNgA gaRAH gacCet gamizyAmi ganDaM ganDakaM garBe gatiM gato
39 gfhaM gfhya girA gnir guRAn hanta harati hareH haste hataM hfdayam hiraRyam icCasi imAn indram jArayet jAtaM
39 jIvitaM jYAna jYAnam jagAda jagataH jahi jalaM jalam janamejaya janayati jarA jihvA jyotir kAYcanam kAmAn kAryaH
39 kOravya kaPa kaScana kaTayanti kaccit kadAcit kalA karmaRi kartavyam kasyacit keSavaH kevalam kfto kftsnaM kfzRam
39 kiMca kiMtu kimarTaM kuntI kzIraM kzamA laBet lavaRaM leBe lepayet lokA lokAnAM mADava mAMsaM mAnavAH mArkaRqeya
39 mAtaraM mAtram mAyayA mUlam mahABAga mahAbalAH mahAbalam mahAtapAH mahAtmAnaM maharzayaH manasaH mantra mantraM
39 mantreRa manuH manuzyAH mftyuH miTyA mudA mumoca munayaH muni nAga nAgaM nApi nArada nAradaH niDanaM niSitEH
39 niboDa nihataM nihatya nirvapati nirvapet nyaTA pARinA pARqava pArSve pArTaH pItaM pUjayet pUjayitvA pUrve pUzA
39 paSUnAm paScime padaM parAM paraMtapa paramAM paramam parameSvaraH pari paro patim payo pfTivyA pfTivyAm pfzWe
39 pfzwaH pitAmaham pitFRAM pitf prARA prAptA prAptaH prAtar prIRAti prItaH prIto praBAte praSasyate praTamaH
39 praTamam praTame pradakziRam pragfhya prajYApAramitA pramARaM pramucyate pratigfhya pratipadyate pratizWA
39 pratizWApayati pratizWitam pratyekaM prayatnataH prayatnena prayojayet prekzya priya priyaH puRyam puraM puram
39 purastAd putreRa puwe rAjYAM rAjYe rAjann rAjye rAkzasaH rAvaRaH rUpARi raTaH raktaM rakzAMsi rasEH ratnAni rocate
39 rudrAya sAdayati sAkzAt sArDam sAyaM sEnyaM sIti sOmya sTAne sTitvA sUryasya sUryo sUto saKA saMprezyati
39 saMvatsaraH saMvatsaram saMvatsare sadyo sahasra sahitaH sahito samIkzya samarDayati samaye sampUjya samyag
39 sanAtanam santu sarpiH sarvaBUtAnAM satatam sattama sattvam satya satyena savituH sidDaM sidDam smin snAnaM somAya
39 strIRAM suKI surA sura sutA sutAH suto suvarRaM svAdu svaH svapne svargam svarge tAByAM tIkzRaM tUrRaM tUzRIM
39 taTeti tadvat tarpayAmi tasmAn tasminn tasyAm tasyEva tatastu tatrApi tattvataH tayor tejasvI tftIyam tftIye tiktA
39 tisfBiH tizWa tizWanti trayam trir tvat uktA ukte upatizWate upayAmagfhIto utTAya utsfjya uttare vAcaH vAyur
39 vIkzya vIrAH vIraM vajra vaktum vakzye varDate varuRaH varuRo varza vetti viBuH viDAya viDivat vidDvA vinikzipet
39 viprAH vipraH viveSa vizRave viza vizam vrataM yUyaM yaS yaSo yac yanti yatnataH yayA yayuH yogI yoga yoniH
39 yujyate yuktA yuvA zaq
40 Acakzate Acaret AdaDAti Adatte AdiBiH Adityam Agamya Agatam AhavanIye Ajya Ajyam AlaBeta Amantrya Ananda BAzitam
40 BImaseno BIzmeRa BIzmo BUmiH BUmiM BUr Bagavantam Bakzayet BarataSrezWa BavaMti Bavan BavantaH Bavato BavizyAmi
40 Bojanam CittvA DImAn Damet DanaMjayam Dehi DftarAzwrasya DftarAzwro DmAtaM DruvaM Gfta Goram Gore ISvara SIGram
40 SUlaM SUrAH SUraH SaM Sabdena Sabdo SaktiH SaktiM SaktyA SakyA Sakyate SarAn SarEr Sasyate SataSo SezaM SiKaRqI
40 SivA SoBanam Soka SrAdDaM SradDA SreyaH Sreyo SrezWa SrezWam SrezWo SriyaM SrotraM Srotum SuBaM SuSrAva SuSuBe
40 SudDa SukraM SvaH TavA aBavan aBivAdya aSva aTEnaM adButam agner agnihotram ahani akarot alaM alam alpa amfta
40 amftaM anantaram anayA antam antarA antareRa anuttamam anyA anya anyo anyonyaM anyonyam aparam arDa arDam arjuna
40 asIti asmAkaM asmAkam asmAt asurAH avarundDe bAhU bAlA bAla bIjam bahuSaH bale baliM bfhatI biBarti boDisattvo
40 brUte bruvan buDEH budDiM budDir cUrRam cacAra cakraM cakruH cakzur candra carma carum caturTe caturdaSa cetasA
40 cikzepa cintayAmAsa ciram citraM cittam dAnam dAtA dIkzA dIpanaM dIyate daSaBiH dadfSe dadyAd dakziRAM dakziRato
40 darSanaM deha dehaM devEr devena deyam dfQaM dfzwo dinaM divaH divo divyA divyAni divya dozAH dozo drOpadI drazwum
40 drutam duryoDanaH dvayam dvayoH dvezwi dviguRaM dvijottamAH dvijottama dyOH ekadA etasmin etezAM evAsya evEnam
40 evameva fzaBa fzaya fzayo gAH gAm gAvaH gAvo gAyati gOH gaRa ganDarva garBaM gavAm gfhAn gfhRIyAt gfhyate grAhyaM
40 guRaH guruM hEva haraH haram haret harim hatAH hata havIMzi havizA hetuH hiraRyaM hitaH hyeza icCati idAnIM indraM
40 indriyam iqA itTaM ito ityAha ityuktaH izwvA izyate jAnAmi jAtAH jAtam jYeyaH jYeyaM jYeyam jagmuH jam janArdanam
40 jana jayet jitendriyaH jvara jvaraH kAlasya kArya ka kaM kaTA kaTAM kalO karRasya karRe karmaRaH karmasu karomi
40 kawu kazAyaM keSava kecid kenacit kfTAH kftAYjaliH kfzRasya kfzRe kfzRena kriyAH kuSalaM kuladuhitA kulam kuruzva
40 kzIram kzIreRa kzaRam kzaRena kzatriyo kzayaM kzayam kzitO laGuH lakzaRaM lakzmaRaH lakzyate liNgam liptvA mAMsa
40 mAMsam mAkzikaM mAtuH maDya mahABAgA mahAbAhuH mahAbAhur mahAmune mahAmuniH mahApurARe mahAtejAH mahIM mahIm
40 mahIpate mahatI mahati mahato maheSvaram mahyam manIziRaH manuzyA manuzyARAM manyante maraRaM mardyaM marutaH
40 mayaH mayam meDAvI mene miTaH muYcati muktvA nAmAni nAnyaTA nAsya nO naGa naSyati nagaraM nagare namaskftya
40 narakaM nfRAM nfpAH nfpam niDanam niScayaH niScitam nidrA nihanti nikzipet nikzipya nityaSaH nyaset nye pARqavA
40 pARqavEH pARqavam pARqu pAke pArTaM pArTivAH pAtraM pAtu pAvakaH pUjA pUjAM pUrvaH paSUnAM paSu paSuH paSyataH
40 paYcadaSa pakvaM pakze parEH paramA paramo pareRa parityajya parivArya patiM patitaM patrARi pavitraM pfTivyAH
40 pfcCati pfzwo pitfByaH pittaM pitur prARaM prARam prARena prApa prAyaScittiH prItyA praBum praRipatya praTamo
40 pradApayet pradadO pradakziRaM prajAM prajApataye prajApateH prajYA prakzAlya pramARam prasave pratizWApya
40 pratizWitaH pratyaBAzata pratyakzaM pretya proktaH prokto puMsAM puRyA puRya purAtanam purI purIM purIm pure
40 puruzam putrARAM puzpa rAGava rAjAnaH rAkzasAH rAkzasa rAmam rAvaRo raTAH raTe raTena rakzasAM rakzasAm ramate
40 rasAyanam rasAyane rasasya rataH ratna reto roga rudro sAmnA sAtyakiH sAyam sEnDavaM sEva sItAM sTaH sTite sUtam
40 sUtasya saKe saKi saMcintya saMjYA saMvatsaraM saMvatsarasya sadaH sahitAH samAdAya samantAt samayena same
40 samudDftya saptaBiH saptadaSa saptame sarvAsu sarvEr sarvaH satAm sattvAnAM sattva senA seveta siDyati stomaH
40 striyo sutaM svAM svarRaM tAraM tAsAm tAsu tElam tIrTAni tUrRam tale tanmaDye tapati tasyApi tataSca tatkasya
40 tattvaM tftIyaM tisro tizWan trayodaSa triBir triPalA tuByaM tvak tvazwA tve tyajet uBayoH udDftya udakam ukto
40 upEti upaspfSya upayanti uttamaH uttara uttareRa vAM vATa vAcayati vAco vAm vAso vAyunA vESyasya vIrA vIrO vIryeRa
40 vaSe vahati vajram vajreRa vajro vaktuM vana varRa varuRasya varzaM vasati vasu vayaH veDayet vetTa vfTA vfttaM
40 viDAnena viSezaH viSvA viSva viSvaM vicAraRA viditaM vihAya vijYAnaM vimardayet vindati viprA vipro vipulaM virAw
40 visfjya vistareRa vit vizRo vizRuM vizRur vrata vyAkartukAmo vyAsa vyAsaH vyavasTitaH vyoma yAhi yAm yaTASakti
40 yaTAnyAyaM yaTAsuKam yaTAvat yaTEva yaToktaM yaTovAca yadfcCayA yaduta yajamAnAya yajamAna yajamAnaM yajamAnam
40 yajuzA yamaH yasmAd yatnena yogaH yogam yoginaH zazWe
41 ADAya ADatte ASritya AcArakARqe Acakzva AdInAm Adityo Adizu AdyAH Agatya Agneyam AhavanIyam AkASam AlaBate AnIya
41 Apa Aruhya Arya AsTitaH Asa Atman BAgEkaM BAga BAgaH BAgaM BAgam BAge BAgo BAmini BAryayA BAzate BImasenaM
41 BImasenasya BImasenena BImasya BUd BUri BUtale BUtam BUyAsam BUya Badanta Badram Baratasattama BartAraM BartuH
41 Bavanto Bavantu BavizyatIti Baya BezajaM Bezajam BoH BojanaM BrAtarO BrAtaraM BrAtrA CAyA DanvantariH DarmarAjasya
41 DarmarAjo DarmataH DftarAzwraH DiyA DruvA DvajaM Gnam Gnanti GorA KaM Kalve KyAtaH KyAtaM KyAto SASvatam SAntiH
41 SAntiM SAstre SItaH SOcaM SUrA SaNkaraH SabdaM Sakrasya SaktaH Sakto Sakyam Sakyo Samayati SarIra Sarma SatrUn
41 Sezam SfRoti SitEH SrIgAruqe SrUyatAM SrezWA Srotram SrutaH SuBAH SuBAm SuBEH Suci SudDaH Sukra SuzkaM SvetaM Svo
41 SyAmA UrDva aDunA aDvaryur aSvaH aSvam aSvinO aTApi abravId agrataH agreRa akzaram amI ambu amla annAdyam antara
41 antarikze antataH anumantrayate anvAha anyAn anyad anyam aparaM arka asTi asaMSayam astraM asura asyA asyAM asyAm
41 avApnoti avApnuyAt avaSyaM avocat bAREr bAhuByAM bAlo baBAze badDaH balim boDisattvasya brAhmaREH brUyAd brahmARam
41 brahmacaryaM brahmovAca bravId budDi budDo cATa cAhaM cakra cakzuzI candramAH caran caritaM catasraH caturDA
41 caturTam caturaH caturo catvAro dAnavAH dAnena dAtavyaM dEvaM dIkzate dIkzitaH dIrGa daDnA daRqaM dadAmi dadfSuH
41 dahati dakziRAm dakziRa darSayati dattA dattam deSa deSaM deSam dehinAm devadevasya devatAnAM devatayA deveSa
41 devyAH divOkasaH dozA dravyam droRam drutaM duHKena durlaBam duryoDana duryoDanaM dvAri dviH dvijAn dvijasattama
41 dvijottamaH dvir dvitIyA dviviDaM eBiH ekEkaM ekasya ekayA etEr etan etya evamukte ezu fcA fzIRAM fzi fziBiH gA
41 gArhapatyam gArhapatye gOr gOtamaH gacCeta gadA gadAM gadayA gaja gajapuwe ganDa gantuM gantum garBa garBaH gataM
41 gfhRAmi gfha gniH grAme grahaH guRA guroH guruRA gurum guwikA hIyate hantuM hantum hastena hatA havir hft hfzwaH
41 hiMsIH hinasti hiraRya hitAya hutam hyete ihEva imA imAni indriyARi indriya itTam ityeva ityukto jAne jAte jIva
41 jYaH jagatI jagato jahAra jala janADipa janArdana janayAmAsa jayaH juhvati juzwaM kAYcanaM kAmAH kAmAya kAmasya
41 kAmo kAntaM kAryARi kArye kAryo kaRWe kaTAm kaTayAmi kaTitA kaccid kadAcid kalpate kanakaM kapAlam karRam karaH
41 karam kare karhicit karmaBiH kartavyaH kasmAd kft kftavAn kftavarmA kriyatAM kriyatAm kroDa kulaM kulaputro
41 kumAraH kurURAM kurunandana kurvan kuryuH kuzWaM kzIra kzaRaM kzatram kzatriyasya laByate lakzmaRa loha lohaM
41 mAhAtmyaM mAsAn mAsa mAsaM mAsam mAyAM mUla mUle mUrDani mUzA maDurA maDuraH maDusUdana maDusUdanaH maDyaM
41 maRqalam mahAdeva mahAdevaH mahAdevaM mahAdevo mahAhave mahAmanAH mahAmatiH mahAprAjYa mahAraTam mahAsattvo
41 mahAtmAnaH mahAtmAno mahItale mahataH mana manaso mantrI mantraH manuzyezu manyeta matiM mattaH medinIm mfdA mfga
41 mftaH mftam mfte mftyuM mftyum mftyur miTunam mitraM modate muKa muhUrtaM muhUrtam muktA muktaH munayo muneH munim
41 nA nATa nAgaH nAmataH nArAyaRaM nArado nItvA nUnam naBaH nadIM nama nanAda narA narADipaH naraM nareSvara narmadA
41 nayet neti netre nfpatiH nihataH nipapAta nirIkzya nityadA niveSayet nivedayet niyataM nyaH nyavedayat ojasA
41 ozaDayaH pAdaH pApAni pApmAnaM pApmAnam pArTasya pArTena pArTo pAradaH pAradaM pAtrARi pAtram pAvakam pUjayAmAsa
41 pUjitaH pUrRaM pUrRe pUrvAhRe pUrveRa pUrvo paSuBiH paSum paSyan paSyasi paTyaM paYcaBir paYcaDA paYcame padA
41 padAni paktvA palaM palam parAn paraMtapaH paramayA paramezWinaH parasya paratra parayA parezAM parigfhya
41 parikIrtitam parizvajya parva parvataH patanti patati pavate pavitram pfTivyE pfzWato piRqaM pibati pippalI
41 pitFRAm prAhuH prAjYaH prAptam prAyaH praDAnaM praSaMsanti praTamA praTamAMSAKye pradAya prajAm prajAnAm
41 prajApatim prajAyante prakASate prakIrtitAH prakIrtitaH prakalpayet prakftiH prakftiM prakftyA prapadye prasAdAt
41 prasAdaM prasIda prasahya pratigfhRAti pratijagrAha pratizWityE pravizwaH prayAti prayuYjIta prezayAmAsa proktAH
41 proktam prokzati puMsaH puRye punareva purARaM puroqASam puruzAH puruzarzaBa puruzavyAGra puruze puruzottamaH
41 putrO putraka puwaM puzpARi rAjAno rAkzasaM rAtriH rAtriM rAvaRaM rAvaRasya rUkzaM raTAn rahaH rajasA rakza rakzo
41 ramye ratiH rohiRI ruDiraM rudrAH rudraM rudrasya sADayet sAdayAmi sAmAni sApi sAvitrI sAyakEH sIda sTApayitvA
41 sTam sTitiH sUkzmaM sUte saMgfhya saMkrudDaH saMkrudDo saMniDO saMprati saMsTApya saMyutam sahitA sakfd salilaM
41 samA samAgamya samAgatAH samAnam samBavati samO samaBavat samanvitam samapadyata sampadyate samprApte samprApya
41 samprekzya samudDaret samudraM samyaksaMboDO sanatkumAra santaH saptAhaM saraH sarpa sarpizA sarvaBUtAni
41 sarvaBUtezu sarvo sarvva sarvvaM sasarja sattvAH senAM siMha sidDA sidDa sidDiH sidDiM sidDim sitA smAha smftvA
41 snAnam sneha snigDA striyA striyam stuvanti suDIH suhft sukftaM surEH sureSvari suyoDanaH svAhety svAmI svar
41 svarga svargasya syur tABiH tAny tAv tIrTam taTo tadEva tadanu tadvacanaM tamasA tameva tamo tapoDanAH tarasA
41 tataS tattva tattvam tattvena tejAH tfzRA tiktaM traya tridinaM triviDaM tulyam tuzwo tva uccEH ud uddiSya udgAtA
41 upAMSu uparizwAt upasaMkramya utpadyate uttaraM uzRa uzRam vAnarAH vAri vAsAMsi vAsasA vAsudeva vAsudevaH
41 vAsudevasya vESyaH vIrya vaDaH vaDe vaNgaM vaSI vaSam vacA vadet vahniM vajraH vakzyAmaH vakzyate vakzyati vapuzA
41 varAnane vartamAne vartante varuRa varzati varze vasanti vasavaH vaset vedAH vfdDo vfkodaraH vfttam vfttiH vfzyaM
41 viBIzaRaH viDAnataH viSAm viSizyate viSrutaH viSvAmitro viSvam viSvasya vicakzaRaH vidyAM vihitaM vijYeyA vijitya
41 vilokya vinaSyati vindate vittaM vivarjayet viviDEH vizRor vizRunA vizaye vyAKyAtam vyaktaM vyaktam waNkaRaM yAjyA
41 yAn yAvAn yEH yO yaSasA yaSasvinI yaTAkAmaM yajUMzi yajante yamO yama yasyAH yata yatte yezAm yezu yogaM yoge
41 yonim yonir yozitaH yuDizWiro yudDAya yudDa yuktyA
42 AcArya AcAryaH Acamya AdityA Aditye AhUya Aharet Ahftya AjyaM Ajyena AkASe Alokya ApnuyAt Aruroha Asanam AsasAda
42 Asate Atmakam AyuzmAn BARqe BAgaDeyena BAgaDeyenopaDAvati BAminI BAskaraH BAva BAvaM BAvena BAvitaM BAvo BImam
42 BImasenaH BImasenam BImena BIru BItA BIzmasya BUmim BUmir BUpatiH Bakzayanti Ballena BarataH Barato BartAram
42 BartrA BasmanA BavaH BavanaM BavatAM BedaH Beje Bidyate BogAn Bojayet BrAtaraH BrAtfvyaM BrAtuH BuYjate CrutvA
42 DArmikaH DArtarAzwrasya DIraH DIro Dana Danena DarmAH DarmaBftAM DarmajYa Darmavit DftarAzwraM DftiH DftvA DyAnaM
42 DyAyet Endram Gana Garme Gfte ISaH IdfSam KaqgaM Ke KowaM SAntaH SAsanAt SAstA SAstra SAstraM SItA SIta SItalaM
42 SItalam SOnaka SUdro SUla SUle SUro SaNKa SaNkara Sabdam Saknoti SakreRa SakuniH Salya SalyaM Sam SamaM SarAH
42 SarIrARi SarIrasya SaraRam SaradaH SarkarA SastrARi Sastra SastraM SastreRa SataDA SataSaH SatakratuH Satena Satru
42 SayAnaM SayIta SayanaM Sayane SfRuzva Sftam SilAjatu SivAya Sive Sivena Sivo Slezma SoBate SoDanaM SoDayet SoRitam
42 SokaM SrAdDe SrIliNgamahApurARe SrUyatAm SradDayA SriyaH SrotuM SuBa SucO SudDam SukaH Sukla Sukram SulbaM SvA
42 SvetA Sveta UrjaM Urjam aBUd aBavad aBayaM aBigamya aBimantrayate aBitaH aDikam aMSam aNgAni aNgam aSnIyAt aSvAn
42 aSvatTAmA aSvinA aTAsya aditiH adyApi agnIn agna agnayaH agnihotraM agra agram ahiMsA ajAyata akza amita amum
42 amuzmE amuzya aneka anila annasya anta antar antarikzaM anvitam anyAni anyena apAm apaSyan apareRa apo araRye
42 ariMdama asAv asmABiH astrARi astra astram asurAn asy asyE atikramya atrAntare avApa ava avekzya avyayam bARa
42 bAhuH bAhye bAlaH bAlaM bAnDavAH bIjAni bIja baDyate bahuBir bahuSo balinA banDuH bfhaspatir boDisattvena
42 brAhmaRAya brahmacaryam brahmalokaM cApy cAru cEvaM cEzAM cacAla cakram candramA caraRO caruH catasro caturTaM
42 cedaM ceha cinute cit citra citram dAH dAha dAsI dAsyAmi dAtum dEtya dEvatEH dIpanam dIrGam dUre daRqa daRqam
42 daRqena daRqo daSaBir dahet dakzaH dakziRAH dakziRasya dakziRata damaH darSanAt darSayAmAsa daradaM dattaH datte
42 dayA deSaH deham dehinaH devASca devAya devIH deveBya deyA dfMha dfzwa dfzwam dfzwvEva dik dinEkaM dina dinatrayam
42 divAkaraH dive divyAM dozAn dozam drORiH drakzyasi dravEH dravati dravyARi dravya droRa droRasya droRena drute
42 duHKAni duryoDanam dvApare dvArA dvitIyaH dvitIyo dyOr ekAnte ekEkam ekatra enAn etAvad eta etac etarhi etasminn
42 etezAm etezu evAsmE evEtat evEza evamuktaH ftasya ftvijaH fzIRAm fzIn fzaBaH gATA gAnDArI gAtrARi gAyatrIM
42 gAyatreRa gAyatryA gAyet gOrI gOtama gaNgAM gaRaH gacCAmi gaganaM gamanaM gamayati gamizyati ganDam garBam garBo
42 gata gatir gfhItaH gfhRAmIti gfhRanti gfhezu girO giri giriH girim gnO gnaye gniM govinda grAhyam grIzme grahaRam
42 grasate guRam gurO gurave gurur hIdaM hanyAt haranti hari hariM hastO hasta hatam havyaM hayAn he hetunA hftA
42 hftvA hfzwAH hiMkaroti hitA hita hyasi hyasya icCanti idAnIm imO indrAgnI indriyaM it itare ityucyate ityukte jAH
42 jAnAsi jAnanti jAta jAtavedaH jIvanti jYAyate jYeyo jagati jagmur jajYire jananI jane japitvA jarAM jetuM jinva
42 jit jita jvare jyezWA jyezWaH kAkutsTa kAmayate kAraRa kArmukam kOnteyaH kOravAH kOrava kaTAH kaTayAmAsa kaTitaH
42 kaTitam kadA kalkena kalyARi kam kanyAm kanyakA kapiH karO karRena kara karizyasi karizye karmaRAM karmaRAm
42 karmaRo karmma kartavyA kawuH kawukA kazAyaH kenApi kfpaH kftAH kftAni kftsnam kfzRAM kiMvA kimu kowi kriyante
42 kumArI kumAraM kumAro kurURAm kurUn kuravaH kurvate kuzWa kvApi kzatriyA kzatriyARAM kzatriyaH kzaya kzayaH kzaye
42 kzetraM kzetre lIlayA laBante laNkAM lakzmIH lalAwe latA lavaRa liNga lohAni lokAnAm loma mAciram mAnada mAnasaM
42 mArgaM mArkaRqeyaH mArutaH mAsAH mAse mAtaram mAtra mAtrayA mAtreRa mUrDnA mUtra mUtraM mUzAM mUzAyAM maDukaM
42 maDura maDuram maDyamaH maDyamaM maDyataH maRi maRqalaM mada mahAdyutiH mahAtmaBiH mahAtmane mahatIM maheSvara
42 mahizI malaM malam manaHSilA manda manoH mantram manuzya maruto matAH matim matsya menire mfDe mfgAH mftA mfta
42 mfto mfzA miTunaM mitra mokza muKaH muKena muhur mukto muniBiH nAgA nAgAH nAgam nAnyo nAqI nArAyaRa nArAyaRaH
42 nArAyaRo nAyaM nEnaM nEza nIlaM nadIm nadyaH nagaram naktaM nakulaH nakzatrARi nalaH namas narEH naraSrezWa narake
42 naram naravyAGra narendra navaBiH naya nayati neha nfpasattama nfpate nfpo niSA niScitya niboData nigadyate
42 nigfhya nihate nihato nijaM nimittam nipAtitaH niruDya niryayO nitya nityaH nivapati nivartate niveSanam nivedya
42 niyojayet nyasya nyo ojaH pARI pARO pARqavAnAm pARqavaM pAYcAlAH pAcyaM pAdayoH pAdena pAnaM pApmA pApo pArTam
42 pArvati pAtayAmAsa pItA pIta pOrRamAsyAM pUrRa pUrayitvA pUrvaKaRqe pUrvayA paMca paSuBir paSuzu paSyata paSyet
42 paTA paYcAnAM paYcamam pada padma padmaM parAyaRam parameSvaram parasparaM paravIrahA paridaDAti parigfhRAti
42 parivarjayet parvata parvatam paryAyeRa paryavArayan pataye patitA patnIm patnyE payasi pezayet pfTag pfTakpfTak
42 pfTivIpatiH pfcCAmi pfzwvA pibanti pitaram prAN prARe prARinAM prASnAti prAcI prAg prAjApatyaM prAptAH
42 prAtaHsavane prAviSat prAyaScittaM prAyeRa prAyo prIti prItiH praBA praDAnam praTama pracakzate pracarati
42 praharati prahasan prahasya prajYApAramitAM prajYApAramitAyAM prajanayati prakIrtitA prakurvIta pralepayet pramuKe
42 prapadyate pratasTe pratiBAti pratizWitA pratyAha pratyahaM pratyakzam pratyapadyata pravadanti pravartante
42 pravftte praviSati pravizwo prayojanam priyo procyate punaSca punarapi purARam purataH puro puroqASaM puruzA
42 puruzeRa puwet puzpaM rAjYAm rAjarziH rAjovAca rAtram rAtrim rAzwraM rAzwram rAzwre rUpe raSmiBiH raTAt raTinAM
42 raTo rajataM raktA raktam rakzati ramyA ramyaM rarAja rasAH reme rogAH rudrA rudram sADakaH sAkaM sAraTiM sAtyakiM
42 sEnyAni sEzA sItayA sPuwam sTAna sTApayet sTirA sTitO sUryaM sUrye sUtena saBAyAM saMBarati saMDAya saMKyA
42 saMSayaM saMjAyate saMjayaH saMlakzayati saMmardya saMsAre saMtizWate saMvartate saMvatsaro sadBiH sadEva sadfSaM
42 sahEva sahasreRa sahitaM sakalaM salile samASritya samAharet samAna samAnaM samAsTAya samAsena samIpe samanvitaH
42 samiDaH samiDam samo sampadyante samprati sampravakzyAmi samudra samudram samudrasya saptamaH saptavAraM
42 sarasvatIm sarvAM sarvapApEH sasmAra satye sfzwvA sidDAH sidDaH sidDi sidDo smAkaM smIti smftiH snigDam some
42 somena spfzwvA sruveRa strIRAm strIzu striyAH striyaM stuvate sugrIvaH suhfdaH sumahAn sutAm sutAn suvarRa
42 suvratAH suvrata svAgataM svargo svayameva syAM syAditi syAm syAn tAByAm tAlakaM tAmram tAre tAvuBO tEla tElena
42 tIrTezu taTAgatasya taTAgato taTetyuktvA tadDi tadu taducyate tanUH tanna tanum tapasaH tapasi taptaKalve taptaM
42 tasmA tatastaM tattu teja tftIyA tftIyasavanam tftIyasavane tizWet toyaM triguRaM trirAtraM trivft trizwup tuByam
42 tulya tuzwaH tvattaH tvena uBayataH udite udyamya uktAH ukta uktavAn upAdAya upAsate upAste upamam upetya urasi
42 uru ut uttamA uttama uttamaM uttarataH uttizWa uvAsa v vAci vAdinaH vAjinaH vAkyamabravIt vAnara vArayAmAsa vAriRA
42 vAsavaH vAsudevaM vAyoH vAyum vESaMpAyanaH vESvadevaM vEdehI vEraM vEzRavaM vaDAya vaDa vaDaM vaDam vacanAt
42 vacanamabravIt vadatAM vahanti vahnO vahni vahniH vaktraM vanAni vanditvA varA varcasA varo varuRAya varzAsu
42 varzam vasA vasavo vasizWaH vasizWo vastraM vastu vasuDA vasuMDarA vasuMDarAm vavfDe vavre vazawkfte veSma vedAn
42 vedaH vedam vedanA vfRIzva vfdDaH vfkza vfttiM vfzA viBAzA viBajya viDi viDiM viDim viSaH viSrutam viSvakarmA
42 vidaDe vidyayA viharati vijYAnam vijYeyaH vijYeyaM vijane vijayA vijayAya vimalaM vimale vimuYcati vimucyate
42 vinASAya vinikzipya vipraM viprasya viviDAH viviDAn vizRu vraja vyADi vyAGra vyAKyAtAH vyAKyAtaH vyajAyata
42 vyavasTitAH vyomni yAmi yAnaM yAte yaTAsvaM yaTAtaTam yacCa yaduktaM yadvA yadyapi yaja yajamAne yajet yajeti
42 yajuH yakza yamasya yanna yantre yasmE yaste yasyAM yatnaM yattu yojanAnAM yojyaM yonO yuDizWiraM yuga yuktAH
42 yunakti yutaH yutam yuzmAkaM zaqBiH
43 ABam AKyAtaM ASAste ASizam ASrama ASramam ASrame AdIn Adikam AdityAH Adityasya AgacCati AgatA AhAraH Ahutim AjYAya
43 Ajyasya Akramya ApatantaM ArADya AraBya Aropya AsInaH AsInaM AsInam Asana AsanaM Asane Atape AtmajaH Atmane Avftya
43 AviSat AviveSa AyAti AyuzaH BAgAH BAgaSaH BArgava BArgavaH BAryAm BAskaram BAvA BAvam BAvyaM BEravaM BItaH BIzmam
43 BU BUDare BUmi BUrBuvaH BUte BadrA Badra BagavAnAtreyaH BagavAnDanvantariH Bagavate Bagavati BaginI Bajasva Bajate
43 Bajet Bakzayati BarataM Baratasya BavaM BavadBiH BavantIti BavantaM BavennaraH Bavitavyam Bedena BfguH Binna Boga
43 BrAtFn BrAtfvyam BuktaM Buvanasya Candasi Cando DArayan DAtavaH DAtrI DanAni DanaMjaya DarA DaraRItale DarmAn
43 DarmAya DarmarAjaH DenuM Dik DruvaH Druvo Dvajam Dvani DyAnam ESvaryam GanaM Gftasya Gora ISa ISvaram ISvaro Kam
43 KyAtA SAMtanavo SASvataM SAmyati SAntA SAntim SAsane SEla SUdra SUdraH SUnyaM SUra SaMsa SaNKaM SaNkaram SaSaMsa
43 SaSvat SakraM Sakti Saktim SakyaH SalyaH Salyo SamI SarIreRa SarIriRAm Saradi SaravarzeRa Sastram SatAvarI SatEH
43 SatravaH Seze SftaM SirAMsi SivAH SizyaH Sizyo SlezmA SmaSAne SoBane SoRita SoRitaM Socati SrIBagavAnuvAca
43 SrIkUrmapurARe SrIr SrUyante SrapayitvA SreyAn Sreya Srotre SrotumicCAmi SudDo SukraH SvAsa SvetaH UrjA aBAve
43 aBUvan aBimantrya aBimfSati aBito aBra aByarcya aByetya aDastAt aDikaM aDipatiH aDo aDyAtmam aDyAyaH aMSa aMSena
43 aNgaH aSnAti aSru aYjasA adBir adaH adyEva agacCat agamat agnI ahnaH ahorAtre akAmayata akzarARi akzi alpam amara
43 amftA amuM anDamUzAgataM anaGa ananta anantaraM anenEva anftaM antarDIyante anubrUhi anuttarAM anuttarAyAM anuzwup
43 anyAH anyEH anyaM anyacca anyasya aparAhRe arDaM arTAya arjunaM arjunasya arjuno asIty asat asmABir asmAsu asminn
43 astam atrEva atyarTam avApya avaSyam avadyati avasTitam avatIrya avyaktaM avyaktam avyayaH bADate bARAn bARena
43 bAhu bAhum bAlasya baDnAti badDa badDaM badDo bahUnAM bahir balA baliH balyaM bfhad bfhaspataye biBeda boDisattvA
43 boDisattvAnAM boDisattva boDisattvaH brAhmI brAhmaRAnAm brAhmaRe brAhmaReByaH brAhmaReByo brAhmaRena brahmaRi
43 brahmacaryeRa brahmavarcasam budDA budDAnAM budDaM cAbravIt cApaM cAsO cAtmAnaM cAyaM cEnam cUrRitaM cana
43 carAcaram cara caritvA caturBiH caturTI caturviDam caturzu catuzwayam cetaH cetasi cintA cintayan cirAt citta
43 coditaH coktaM coktam dAnAni dAna dAnavAnAM dAnava dAnavaH dAne dAruRaH dAruRam dAsyati dEtyAH dEvam dEvataM dInA
43 dIpanI dUrAt dUram daDAtu daH daSame dagDA dagDvA dakziRaH dakzo dam darSana darSane datta datto datvA dehasya
43 devIm devIr devatAByaH devatAyE devayajanam deveSaM deyaH dfQa dfzwavAn divyAH divye divyena dozARAM dozEH dozaM
43 droRe drumAH duHKitaH durAsadam durAtmanaH durlaBaM durmatiH duzkaraM duzkaram duzkftaM duzkftam duzwAtmA dvAram
43 dvAre dvayor dvijAtayaH dvijaSrezWa dvijo dyutiH eDi ekAM ekAdaSakapAlaM ekAm enat etAvat etadvE etasmAt
43 evAvarundDe evamuktastu eveti fcaH fdDyA ftO fziM gAQaM gAyatraM gAyatram gIyate gOtamo gaRAn gaREH gadAm
43 gamizyasi ganDaH ganDakam ganDarvAH garBasya gatO gati gfhARa gfhapate gfhapatiH gfhyante giraH gireH golaM
43 golakaM golakam gomuKaH gopAya goptA gozWe grIvA grahA grahAH grahAn graha grahaM grahaRaM guREr guYjA guhA guhyaM
43 gulma guror hAM hAsya hIna haMsa haMsaH hanizyAmi hantA harItakI hara haritAlaM harzaH hasti havirDAne havyam
43 hayAH hemnA hetu hfdA hfdaya hfdayena hfdyaM hfzwA hfzwo hiMsA hiNgu himA himaM hitAH hotAram hotrA hotre huM
43 hutASanaH hutASanam hutaM icCA icCatA icCet id indreRa indriyaH itihAsaM ityapi ityete ityeza ivABavat izwaM izwam
43 jAnIze jAti jAyeta jIryate jIvan jIvet jIvite jYAnena jaH jalena janaM janam janamejayaH janasya janmani jantavaH
43 japtvA javena jawA jayA jayaM jayadraTaH jitaH juhomi juhuyAd juzasva juzwam jvalan jyezWaM jyezWo jyotIMzi kAcit
43 kAkamAcI kAmaye kAmena kAni kAraRAt kArayAmAsa kArayitvA kArtsnyena kAryAH kAsIsaM kAsa kAyaH kAye kIrtitaH
43 kOnteyo kOsalyA kUle kaMcana kaMcit kaPe kaTaMcit kaTaya kaTayasva kaTayizyAmi kaTito kadalI kalAH kalAM kalpaH
43 kapilA karRO karizyanti kartavyo kati kavacaM kawukaM kazAyA keSAn keSa kecana kfSaH kfcCraM kfcCreRa kfpayA
43 kftyaM kfzRAjinam kimapi kirIwI kirIwinA krAmaRaM krama kramaH kratuH kratum kriyAm kroDaH kroDaM kroDam kroDo
43 krudDA kuRqale kuSalo kukzO kulasya kumAra kupito kurukzetraM kuruta kuta kutra kvacid kzAra kzIRe kzIre kzIyate
43 kzatrasya kzatriyAH kzetram kziptaM kzuDA lANgalI laBeta laNkA lakzaRa lakzmaRaM lakzmaRam lakzmaRena lakzmaRo
43 lakzmyA liNgAni lohe lokAt lokaDAtO mADavaH mAMsAni mAkzikam mAlA mAlAM mAnaM mAnam mAnasaH mAnasam mAnuzaH
43 mAnuzaM mArga mArgam mArge mArgeRa mAtf mAtre mAtur mETilI mUQa mUlAni mUrCA mUrDA mUrcCA mUtre mUtreRa maDuro
43 maDyAhne maDyam maDyamA maDyamam maDyame maDyato maRiH maRqale madra madyaM mahABAge mahAdyute mahAntaM mahAnti
43 mahAraRe mahAsattvena mahAsuraH mahAtmAnO mahIpateH maharziBiH mahate maheSAni mahezvAso malAH mala mamApi manAH
43 manAMsi mandaM mantrAH mantrEH mantriRaH manuzyARAm marditaM maricaM martyaH mataM matir matto meGa medaH medinI
43 mft mftyoH mftyu milati mitrARi mitrAvaruRO mitraH mitram mohAt mokzaH muKAt muYca mudrA muhUrte muhurmuhuH mukta
43 muninA munir nABiH nASayet nAgo nArIRAM nEtad nFRAM nIla nIlaH naSyanti nagarI nahi naktam nakzatre namonamaH
43 narARAM nararzaBa natvA nayane nazwe nfpaM nfpottama ni niDApayet niDiH niSAm nihatA nihatAH nija nimittAni
43 nimittaM ninayati nirmitaM nirvaped niveSya niyacCati nizaRRaH nizasAda nnaM ntarDIyante pARiH pAcayet pAdaM pAdam
43 pAne pApaH pApasya pApena pApmanA pArTAH pArTAn pArTivaM pArTivam pArade pArzataH pAyayet pOruzam pUjito pUjyate
43 pUrRA pUrRam pUrvA pUrvaBAge pUzRo paRqitaH paSava paSuM paSunA paSyatAM paTyA paYcamaH pacati pacyate padByAM
43 pakza pakzaH palEkaM pala panTA panTAH parAN parASaraH parAkramaH parAm parIkzeta paramaH parame pariDAya
43 paridadAmi parigrahaH parikIrtitAH paritaH parivAritaH parivartate paruzaM parvatAH paryeti patitaH patito
43 pativratA patnIM patnyA patra patraM pavasva pavitre pavitreRa pfTivIpate pfTvI pfzWaM pfzWam pitAmahAH pitara
43 pitfBiH pitfByo prAREr prARasya prASya prAYjaliH prAcIM prAcIm prAdAt prAjYo prApsyasi prApta prApyate prAyacCat
43 prItA prItiM prItir praBavati praBoH praRaSyati pracodayAt pradIyate pradakziRIkftya prajApater prajYApAramitAm
43 prajYayA prakAreRa prakIrtitam prakfti prakzipya pramARena prasAdena prasidDam pratiSrutya pratizWAM pratizWAyE
43 pratizWitAH pravavfte pravfttaH pravfttiH pravizwA prayAnti prayacCa prayacCanti prayayuH prezyeti priyAM priyAm
43 puRyAni punaraparaM purARe purIzam pura puraMdaraH purohitaH putrARAm putrEH putre puwEH puwam puzpEH rAGavaM
43 rAGavam rAGavasya rAga rAjYI rAjaH rAjaSArdUla rAjanyaH rAkzasAn rAkzasAnAM rAkzasEH rAkzasI rAkzasam rAmAya rAme
43 rAvaRam rTaH rUkzA rUpaH raSmayaH raTEH raTantaram rahasi rajanI rakte rakzasA rakzasaH rakzitA rasA rasakaM
43 rasarAjasya ratAH ratnam raviH rogAn rucyA rudatI rudreRa rujA ruzA sADavaH sADitam sADvI sADviti sADyA sAgaram
43 sAgare sAkzAd sAkzI sAkziRaH sAmnaH sAmpratam sAraM sArdDaM sAvitrIM sAyujyaM sEnyam sEnyasya sEnye sIdati sItAm
43 sOmitre sOmyaM sTAlyAM sTAnAni sTAtavyam sTiro sUryam sUtreRa saBA saBAM saBAm saKI saKyaM saMBavaH saMDyA saMSayo
43 saMdaDAti saMdehaH saMdeho saMjYAM saMnataparvaBiH saMsTite saMvftaH saMyuktaM saMyuktam sad sadanaM sadane sadasi
43 sadfSaH sadfSam sahadevo samAmananti samAnIya samAruhya samAsataH samBavanti samarTaH samayaM samiDa samiDo
43 samudraH samudre samudro saptadaSaH sarasvatyE sargaH saritaH sarvAsAM sarvalokezu sarveRa sarvezAmeva sarvvam
43 sataH satkftya sattamaH sattvAnAm satvaM satvam satyavatI savanam savane savyasAcinA secayet sevate sfzwA siDyanti
43 siMhaH siMho sirA sitaM smE smarAmi smaran smftO snAtaH snehaH sneho snigDaH snigDo stutvA suBagA suBage suKAya
43 suKena suciraM sudAruRam sugrIvaM sugrIvo suhfdAM sumahad sundari surAn sutAM sutO sute suvarRasya suvargaM suzuve
43 svAm svEH svaBAvataH svakaM svarRa svarUpaM svaraH svasya svayaMBuvA svezu svizwakfte syA syAma syAtAM syAttaTA
43 tAMs tAdfk tAmra tApyaM tIkzRa tIrTa tIre tIvraM taTAgata taTAgataH taccUrRaM tadBasma tadaBAve tadvE tamasi
43 tamuvAca tanUr tantre tanuH tanuM tapa tapasvI tapasvinI tapasvinaH tapoDana tarati tasTuH tasyopari tatkiM
43 tatkzaRAt tatte tawe tejasaH tftIyaH tila tiryak tisra tizWatu toye toyena trElokyaM trayARAM treDA triMSat
43 tryahaM tuzwAva tuzwuvAnaH tvameva tvatto tvety tveva tyarTaM uBayaM uBayam udAhftaH udaka udare ugra uktastu umA
43 upAgamat upalaByate upasamADAya upaspfSet upaviSya utsahe uttame uttarAm uttaraH uvAcedaM vARI vAcayitvA vAcyaH
43 vAgyataH vAhinIm vAjaM vAmadevyam vAme vAnarARAM vAnaraH vAram vAruRaM vAruRam vAsudevo vAte vAtena vAyO vAyave
43 vAyo vAyu vAyuM vESvAnaraH vESvadevam vEdehIM vEdehyA vEzRavI vEzRavam vIrAn vIram vIreRa vIrye va vaDyaH vaMSa
43 vaMSe vaRik vaSaM vacasA vadAmi vadanaM vadasi vadasva vaha vahninA vajrI vaktavyaM vaktre vaktumarhasi vakzasi
43 vanaspate vande vanezu vapAm varAH varAn varRA varRaH varRam varadaM varado varavarRini varcaH varma varuRaM
43 vasUnAM vasante vasizWasya vastrARi vastra vastre vastreRa vasuDAM vatsaH vavande vavarza vayAMsi vayo vedA vedaM
43 vede vedezu veditavyam veti vfdDA vfdDaM vfdDiH vfdDiM vfto vftraM vftte vfttim vfzyA viBAti viKyAtA viKyAtaH
43 viSeza viSrutA viSuDyati vicintya vicitrARi vidura viduraH vidyAd vidyAm vidyut vijAnAti vijAnatA vijYeyo vikramaH
43 vikramam vimAnaM vimuktaH vinyasya vipAcayet viparyayaH viprAya viprarze virecanam visfjate viviDA viviDEr viviDaM
43 viw vizRum vizamaM vizaya vrIhi vraRa vrajanti vrajati vratAni vratapate vyAjahAra vyApya vyasanaM vyavasTitam
43 yAsyAmi yAtaH yAto yAtu yAvanna yEr yUpaH yUyam yaSAH yaSasvinaH yaTAbalam yaTAgatam yaTAvfttaM yaTezwaM yacCati
43 yadeva yadidaM yajYAH yajanti yamiti yamo yanmAM yanmayA yasmAdAha yayAtiH yogAH yoginAM yogo yojyam yoniM
43 yuDyasva yugAnte yugam yugapat zawsAhasryAM zoqaSAMSena zoqaSI
44 AKyam ASA AScaryaM AScaryam ASramaM ASritaH AcAra AdIni AdaDIta Adade AdeH AdiH AditaH AdityaM AdyEH AgacCa AgatAH
44 AgnIDraH AgneyaM AhAra AhutIH AjYayA AjaGAna AjyaBAgO AkASa AkAram AkarRya Ama Anayati ApannaH ArtaH AsAm AsIta
44 Asye AtmavAn AviSya AyAntam Ayan Ayatanam Ayatane AyuDa AyuzA Ayuzman BAnti BAratI BArataM BAskare BAvAH BAvanA
44 BAzase BAzitaM BImasena BIto BUtAH BUtasya BUyAsaM BUyizWaM BagavantaH BagavatAM BagavatI Baja BaktiH BaktitaH
44 BakzayitvA BaradvAjaH Bartur BasmIBavati Bavad Bavam Bavane Bavanty BavatAm Bave Bavediti BavedrasaH Baven BayAd
44 Baye BedAH Bedo BikzAM Binne Bojane BojayitvA BrAtFRAM BrAtaram BramaH Buja Bujyate BuvanAni ByaBAzata CAdayAmAsa
44 CandasAM CatraM DAmnA DAnya DArA DArayanti DArayati DArtarAzwro DAtrA DAtu DEryam DIH DImahi DIrAH DUmaH DanuzA
44 DanvI DanyA DaraH DarmaparyAyaM DarmarAjaM DarmatA Darmezu DfzwadyumnaH DfzwadyumnaM Dfzwadyumnasya Di Dig Dvaja
44 DyAyan DyAyati EndraM Ganam Garma Gawa GawotkacaH GoreRa Goro Kalv Kara KaraH KaraM Kare Kowo OzaDam SARqilyaH
44 SAntyE SAstrARi SAstram SElaM SIlaM SItam SIte SOcam SUdrA SUdrasya SUlam SUnyam SUnye SUrARAM SUraM SaMsanti
44 SaNkaro SaSAka SaSApa SaSI Saktir SaktitaH SakyAH SanEr Saram Sarat SaravarzARi SatrURAM SayyA Serate SezAH Seza
44 SfNgI SfNge SfRuta SfRvantu SiSuH Sivasya SlakzRaM Sokena Soko SrAdDam Srama SramaH SramaRo Srapayati SriyE
44 SrotreRa Sruti Sruto SuBAM SuBaH SuBraM SuDyate Sucir SudDe SudDiH Suka SuklaM Sukle SulvaM Svetam Sveto Ucur
44 UrDvaH Urg aBiGArayati aBidudrAva aBijuhoti aBrakaM aByaBAzata aByeti aDItya aDIyIta aDarmeRa aDipaH aKilaM
44 aNgirasvat aNgula aSvaM aSvasya aSvo aTAbravIt aTAha aTEnAM aTEnam aYjanam acintayat acyuta adByaH adfSyata adityE
44 agAt ahAni aha ajaH amanyata amunA anIkam annena antaraM antikam anusmaran anvitaH anyezAm anyezu apaSyAma apaSyaM
44 apaham aparaH apriyam apyeti arAtayaH arTAH arTI arTaM arcayitvA are ariMdamaH arvAk asakft asfk asmA asmAd asurA
44 atirAtraH atyarTaM avaplutya avartata avarudDyE avyakta ayoDyAM azwAdaSa azwAkapAlaM azwaka azwame bAQam bARaM
44 bAho bAhuByAm bAlye baBUvatuH baBUvur bahunA balAH balIyasA balinAM balinaH banDanam banDuBiH barhizi bfhaspateH
44 bfhaspatim brAhmaRI brAhmaRezu brUta brahmacAriRaH brahmahatyA brahmaloke brahmavAdinaH brahmavarcasI
44 brahmavarcasena bruvARaM bruvate buDAH buDyate budDa budDim cAlayet cApare cAsi cAtmajaH cAtmanaH cEnAM cEtad
44 cUrRayet cakravartI cakrire cakrur cakzuzyaM candanaM candraH carizyAmi caturTaH caturguRam caturguRe cedam
44 cetasaH ceyaM cikIrzitam cintayet cira cyavate cyutaH dAhaH dAhe dArAn dAtavyA dAtuM dEtyaH dEva dEvatAni dIkzAM
44 dIpanaH dIpta dIptaM dIrGaM dUrAd dUraM dUtaH dUtaM daDati daDe daSaDA daSaraTaH dadAha dadAtu dagDaM danta darBAn
44 darBezu darSayan deSezu deSo dehIti dehaH devAS devO devadevaH devadevena devadevo devatABiH devatAM devatAm
44 devatAnAm devatrA devayAnI devayajanaM deyo dfzwe dfzwiH diSAM diSa dinAni dinamekaM divOkasAm divyEH divyo doze
44 drAkzA drORir drava dravye drazwA drazwavyaH drumaH drupadasya duHKasya duHKitA duHKito dugDaM duhe durlaBA
44 duryoDanasya duzwa dvArARi dvAraM dvaya dvayaM dviguRam dvijasattamAH dvitIyAM dvitIyAm dviviDA dvizantaM dvizatAM
44 dyAM eByaH ekasmin ekaviMSatiH ekezAm enAM etABiH etadeva etasminnantare etatsarvaM etu evA evAtra evAyaM
44 evaMviDaM fcCati fk ftUn ftaM ftam ftvijo fzaBo fzeH fzim fzir gArhapatyaM gAyanti gErikaM gaH gaMDakaM gacCata
44 gacCataH gacCed gadAH gagane gajaH gamane gamizyanti gamyatAm gamyate ganDakaH ganDarvA ganDena ganDo gantA gatezu
44 gavyaM gfhAt gfhRAty gfhapateH gfhapatinA giriM gnim gopA govindaH govindaM gozu grAhyA grAhyaH grAma grAmam
44 granTiM guRo guqUcI guqa gurUn hEnaM hInaH hInaM hUyate hanyAd hanyate harate hare harir hastAByAM hastI hastaH
44 hastam havizo hayAnAM hiMsIr himam hitakAmyayA hite hni homaH hotAraM hotavyam hyahaM hyaham hyayaM hyezA icCan
44 icCayA indu ityAdinA ityuktA ivAparaH iyAt ize jAgarti jAgatena jAnan jAnu jAraRA jAraRe jAryaM jAtO jAtavedasam
44 jIrRaM jIvaH jIvase jIvitum jYa jagatAM jagatsarvaM jagmatuH jaguH jahAti jalEH janA janEH janapadezu janayanti
44 janeSvara janmanA jano jantoH japan jarayA jayam jayanti jayo jetum jitA juhoty jvalantam jvaro kASyapa kASyapaH
44 kAmA kAmEH kAmezu kAntA kAnta kAraRena kAryezu kAya kAyena kEkeyI kIrtiH kIrtiM kIrtitam kOSikaH kOravARAM kOravaH
44 kOtUhalaM kUpe kaRWa kaSyapaH kaTaYcana kaTyatAm kadanaM kaliH kalpayet kalpe kalpena kalyARI kalyARaM kanyAH
44 kapAlAni karAByAM karaRaM karaRam karavARi kareRa karotu karoty karuRaM kasmE kasmin kaviH kawukaH kazAya keSI
44 keSavaM keSavam keSavasya kftAm kftI kftayuge kftsnAM kftvaH kfzRAjinaM kilbizam kowiveDI krIRAti kramaSaH kramaSo
44 kriyAM kroDamUrCitaH krudDaM kuSalI kuSalam kumArasya kuravo kuruSrezWa kurukzetre kuryyAt kzAraM kzIrEH kzOdraM
44 kzaRe kzamaM kzatra kzatriya kzattA kzemaM lAkzA labDa lakzaRAni lakzayet lakzmIM lavaRam leKanaM lepaH liKitaM
44 liNge lihet lipyate loham lohapAtre lokaDAtuzu lokapitAmahaH lokena lomAni lomaSa mADyaMdine mAdrI mAdrIputrO
44 mAhAtmyam mAlya mAnDAtA mAnavam mAnena mAnuzAH mAnuza mAnuzam mAnuze mAruta mAsaH mAsena mAtaraH mAyAm mAza
44 mETilIm mEtrAvaruRasya mUQaH mUQo mUrtiH maDusUdanam maDyaMdine maRqalAni maYjizWA mahABAgAH mahABAgaH mahABujaH
44 mahAbalO mahAmfDe mahAraTAn mahAraTEH mahAraTO mahAsattvA mahAsattvaH mahAvIryo mahAvane mahAyogI mahIpAla
44 mahIpatim mahOjasaH mahaH mahezvAsaH mahezvAsaM mahi mahimA majjA mamEva mameti mantriBiH manur manuzyAn manuzyaH
44 maraRam marutAM mate matimAn mato matta meDA meDyA meDyaM mfduH mftyave mftyor miTo mitrasya mitro moha mohaH
44 mohitaH mokzaM mokzo muKEH muKyAH mucyante mucyeta muhyati munInAM muniM munisattama musalaM nABi nASaM nASaMse
44 nAdaM nAlaM nAnyaM nAnyatra nArAyaRam nAradaM nAradasya nAradena nAryaH nAsA nEvaM nItA nIyate naBo nadyo nakulaM
44 nakzatram narADipAH narADipam narakam narottama nas navaM navam nayanti nazwaM netA netra nfpaSrezWa nfpateH
44 nfpatiM niDim niSAcaraH nidaDyAt nidrAM nijam nilaH ninAya nirgatya nirjagAma nirjitya nirmitA niroDayet nityA
44 nivartante niveSane niyamena niyataH niyato nizWA nizecayet nizkramya nopapadyate ntare nte nubrUhIti nv nyatra
44 nyavedayan ojo ozaDIH ozaDInAM pARiByAM pARiM pARqavo pARqoH pARquH pASa pAWA pAYcAlAn pAYcAlAnAM pAcanaM pAde
44 pAhIti pAka pAkaSAsanaH pAnIyaM pApA pApEH pArSvaM pArTivAn pAraM pAradasya pArado pArvatI pAtayet pAtra pAtreRa
44 pAyasaM pItaH pItam pOrRamAsyAm pOruzaM pUjAm pUjitA pUjitAH pUjyA pUrRaH pUrvAM pUrvavad pUrvoktaM pUtaH paNktiH
44 paSoH paSumAn paSyato paTaH paTyam paWanti paYcamI paYcamaM pakvam pakzI pakzO pakziRaH parABavam parAkramam
44 paramAtmA paramAtmanaH paramarzayaH parapuraMjayaH parastAt parezAm parikIrtitA parikIrtitaH paristIrya parivftaH
44 parivfto parjanyaH parjanyo parokzam parvaRi parvasu parvate parvato patatAM patir patnIH patram patyuH payasyA
44 peyaM pfTA pfzwA piDAya piRqa piRqam piba pipAsA pitarO pitari pittam pitte pittena prARApAnO prAREH prARinAm
44 prAYcam prAhur prAjApatyam prApnuyAt prAptavAn prAyAt prAyaScittam prItAH prItimAn praBAvaH praBam praBavaH
44 praRayati prabrUhi pracCAdya pradAsyAmi pradAtavyaM pradaH pradam prajAByaH prajApatiM prajAsu prajAtyE
44 prajYApAramitAyAm prajananAya prakfteH pramIyate prapUjayet prapaSyanti prapede prasAdaH prasAdam prasAdya
44 prasIdati prasamIkzya prasanno pratIkzate pratijYAM pratijYAya pratimantram pratitizWanti pratyaN pratyaya
44 praviSanti prayataH prayogaH preta prezya priyAH priyARi priyeRa prokzya puMsAm puMsi puRyAH puRyaH punAti
44 punarnavA punas purIzaM purato puruzAn puruzarzaBaH puruzottama puruzottamam putraste putrezu putri rAGavo rAjYi
44 rAjaBiH rAjaY rAjani rAjanyasya rAjaputrI rAjaputro rAjasattama rAjya rAkzasA rAkzasADipaH rAkzaso rAmalakzmaRO
44 rAvaRa rAyaH rOdraM rTo rUkzaH rUpyaM raRa raRamUrDani raTI raTantaraM raTopasTe rahasyaM rajo rakzA rakzanti
44 rasAn rasAyanI rasAyanaM rasendrasya rati rhan ripUn ripuH rjunaH rodasI rohati ruciraM rucyaM ruk rukma sADanam
44 sADo sADyaM sAMpratam sAgaraH sAgaraM sEnDavam sIdanti sIte sTAH sTAlIpAkaM sTAnezu sTApayAmAsa sTApya sTUlaM
44 sUktaM sUktam sUktena sUkzma sUkzmam sUryAya sUtakaH sUtakaM sUtakam sUtaputrasya saBAmaDye saMDiM saMSayam
44 saMgamya saMgataH saMjajYe saMpuwe saMsAra saMsTitA saMsTitaH saMsTitam saMskAraH saMskftya saMtatam saMtyajya
44 saMvAdaM saMvatsara saMvfttaH saMvit saMyogaH saMyojya saMyuktaH saPalaM saYjaya sacivEH sadfSo sadya sahaH
44 sahadevaH sahadevaM sahadevaSca sahasraDA sahate samADAya samAMSaM samASvAsya samAgamaH samAgataH samAhUya
44 samAhitAH samAlokya samAnaH samAno samBUya samEH samIpataH samaByarcya samaByetya samaSnute samajAyata samantAd
44 samarTo samayaH samprAptaH samutTAya samutsfjya samyaksaMbudDo santo sarAMsi saraM sarasvati saritAM sarvakarmasu
44 sarvalokasya sarvameva sarvamidaM sarveByaH satkftaH sato satsu sattamAH sattvA sattvAni sattvasya satyA savanaM
44 savitur savyaM savyasAcI savye savyena sevyaM seyaM sfjate sfjati sfzwAH sfzwaM sidDir sitaH sitam smAn smftaM
44 smfto smitaM snAna snehena snigDa sparSa spfSati srazwA srotAMsi srotasAM srucO stanAntare stanO stomena stomo
44 strIBiH striyAm stute suBadrA suBru suKAni suSroRi suptA surARAM suraBiH suta sutarAM sutasya suvarRam suyoDanam
44 svADyAya svAn svAni svaBAvaH svakam svapna svara svareRa svargaH svasA sveda svedaH svedo svid sy syAH syAtAm
44 tABir tAMstu tAlaM tAmre tArA tAra tAvakAH tEle tIkzREH tIkzRam taTAhi taTAnye taTApare taTatvAya tacCfRu tadAha
44 tadDa tadapi tadasya tadidaM tadvA tadvad tadyaTApi tala tamasaH tanayaH tanu tapas tapaso tapastaptvA tarpayati
44 tasmAnna tasmiMstu tasyEvaM tatPalaM tatastasya tatastataH tatastena tatkAlaM tatkzaRam tatrEvAntaraDIyata
44 tatsamam tavAnaGa tavEva tfRaM tfRam tfptiM tfpyati tftIyAm tikta tizWate toyam trElokye trEzwuBena trayI tridivaM
44 tripuraM trivfd triviDA triviDam trizwub tulyaH tumulaH tumulaM tumule tutTaM tvad tvaritaM tvarito tvatkfte
44 tyAgaH tyaja tyajati uBaya uBayor udAharanti udAhftam udak udakaM udeti ugraM ugram ukTam uktAni upAya upAyaH
44 upapadyate uparizwAd upasadaH upaviSati upozya utTApya utTitaH utpAdya utpannaH utpapAta uttarA uttarato uzRA
44 uzRaM vAcayet vAcyaM vAjI vAkyena vAlI vAma vAmaM vAmam vArARasyAM vArzReya vAsa vAsaM vAsam vAsudevAya vAsudevena
44 vAtaH vAto vESvAnarAya vESvAnaraM vESvAnaro vEdyaH vEkrAntaM vaSA vadantaH vakti vamanaM varArohe varRAH varRAnAM
44 varRaM varRena varco vare vargaH varteta vartma varzasahasrARi vasUni vasan vasizWa vasizWaM vastram vasuH vayasA
44 vayasi veSmani vedim vedo vega vetsi vezwayet vfNkte vfRIte vfdDAn vfdDa vfdDam vfdDim vfkodaram vfkzAn vftA vftam
44 vftram vftta vftti vfzwiM viBum viDAnaM viDAnam viDAtA viDIyatAm viDatte viDyati viKyAtaM viMSatyA viSanti viSezAt
44 viSezo viSo viSvAmitraH viSvAtmA viSvakarmaRA vicArya vidAm vidDo vidaH vidmahe vidur viduro vihitA vijAnIhi
44 vijayaM vijayo vikArAH vikramya vilalApa vimalA vimucya vinatA viniScitya vinirdiSet vinyaset vipAke viparItam
44 viprARAM viprAn vipulam virarAma vismayaM vismitaH vittam vivAhe vivarjitaH vizame vizayezu vrajan vratI vrataH
44 vrate vyAso vyapohati vyasane vyavarData vyavasTitA vyayaH yAdfSam yAjYavalkya yAjayet yAma yAtA yAvacca yAvan
44 yAvanti yOganDarAyaRaH yOvanaM yOvane yUpa yUpam yaSa yaTAdevatam yaTAkAlaM yaTAnyAyam yaTApUrvaM yaTAvad
44 yaTAyaTam yaTepsitam yaToktam yadu yadvE yaj yamAya yamasAdanam yanme yantraM yasyA yasyEvaM yava yayAtir
44 yayAtiruvAca yoDAH yogAt yojana yojyA yoni yonizu yozA yuDizWire yukta zazwiM zazwyA zu zwO
45 ABaraRa ADatta ADipatyam AKyAyate AKye ASrAvya ASritAH AcAraH AcAryo AcCAdya Adyam AgAt AgataM Agate AgneyaH AhutI
45 AjYA AjyAni AkASaM Akfzya AnandaH AptyE Aroha AsAM AsIn AtiTyam Avapati AvftA Avftam AyAntaM Ayata Ayuze AyuzmatA
45 BAgO BAradvAjaH BAradvAjo BAvAt BAvitAtmanAm BAvitam BAvyam BAzante BEravaH BImasenaSca BItAH BUpate BUtAtmA BUtim
45 BUyasA BagaH BaktAnAM BakzayAmi Bartari BavAmi BavAya Bavanam Bavantam Bavatyeva BaveyuH BetavyaM BizajA BoktA
45 BrAtfvyasya BrAtur BuNkzva BujAByAM BujO Buktam Byetya CAyASuzkaM Canda CandoBiH CandoBir Cede CidraM Cinna DAnAH
45 DAnyaM DAraRA DArayA DArayituM DArayizyati DAryate DAtUnAM DAtuH DEryaM DImate DIyate DUma DUmaM Danyo DaraRI
45 DaraRIM DarmARAM DarmAlokamuKaM DarmaSca Darmma DarmyaM DftaH DftarAzwreRa Dfto DftyE Dfzwadyumno Druva DunA DyAna
45 ESvaryaM EndrAgnam Gawe GorAH GoraH GrARaM ISe Izat Ka Kaqgam Kaqgena OzaDa PalEH Pale Paw SAKA SASvataH SAnta
45 SAntir SApa SArdUla SAsanam SIla SUrAn SaMkaraH SaMkaram SaNkaraM SaSAsa Sabdasya Sabde Saknomi Sakram SakzyAmi
45 SamaH Samam SaraH SaraM SareRa SatasahasrARi Sate SatruH Sayanam SayyAM SfRvanti SiKA SiKI SiKaRqinam SiSiraM
45 SiSire Sikzitavyam SilayA Sira SizyAH SizyaM SlokAH SlokaH SoBanA SoPa SokaH Soza SrISiva SravaRe SrezWAH SrutA
45 SruteH SrutvEva SuSruve Sucismite SudDA SudDasUtaM SudDim Suklam SvAsaM Sva Svasan SvetavAhanaH SvoBUte UrU Uru
45 aBAvAt aBayam aBiprekzya aByukzya aDigacCati aDvare aKilam aNgEH aNge aNgirasaH aSezataH acyutaH acyutam adButa
45 agnIzomO agnizwomaH ahno aja ajam ajita akzam akzaraM akzare amAvAsyAyAm amBaH ambara amlena amuzmin anAmayam
45 anUcya anakti anekAni anekaSaH anftam anne antike anubrUyAt anv anyAm anyac anyezAM apAtayat apaSyam apahaH aparA
45 apatyaM arSaH arTAn arhantaH artTam asati asfjat asme astreRa atIte atItya atandritaH atas atizWat atrApi
45 atrApyudAharantImam atti avApsyasi avanayati ayaH azwAkapAlam azwaDA bAnDavEH bIBatsur bIjena badDA badDam
45 bahutaraM bahuviDaM balAd balasya balavatA balino balyA banDaH barhir bfhaspate bfhaspatiM biBrat boDAya
45 brAhmaRyaM brAhme brahmahA brahmavidAM brahmeti bravIhi bravItu budDeH cAha cAsmE cAsti cAturmAsyAni cAzwO cEkaM
45 cEtat cUrRAni cakratuH cakreRa camUm camasAn camasam carataH cared caritam caturdaSyAM catvAra ceto cezwA
45 cintayitvA cirAya citaH citrA citrakaM dAnavA dAnavAn dAra dArikA dAruRaM dEtyA dEtyAnAM dEtyo dEvatam dEve dEvena
45 dIkzayA dIkzito dIno dIyatAM dUra daDAra dadfSur dahyate dakzasya dala dantI darSayet darSayitvA deSAn dehI devAs
45 devAsure devadAlI devadeva devadevaM devadeveSa devarAjaH devatAByo devate devayAnyuvAca deve dfzwAH diSA diSaSca
45 digByaH divAkaram divAkare diva divyEr divyaH dolAyantre dozeRa drAvitaM drORiM drOpadIM drOpadyA dravanti
45 draviRam dravyARAM dravyasya dugDA dugDe durAtmA durAtmanA duzyati dvAdaSakapAlaM dvAdaSyAM dvAra dvAtriMSat dvAv
45 dvijEH dvipaH dvipalaM dvitIya dvitIyena dviviDaH dvizmaH dyUte eBir ekAkI ekaviMSaH etAvAn etacca etadDi etatte
45 evamukto evamveda fcam ftavo fzayaSca gARqIvaM gATAH gATAM gAtrezu gOravaM gOtamasya gaNgAyAM gacCantu gajAH gam
45 gamanam gamyatAM ganDarvEH gantavyaM garBAH garuqaH gehe gfhARi gfhItaM giram goH gokarRe grAhi grAmaM grAmyAH
45 guRAnAM guRavAn guRe guhyam guravaH hEke hInam hanUmAn hanyuH harayo haridrA harza hastAByAm hastaM havAmahe
45 havizaH hayEH hemante hemni hetavaH hetur hfte hfzIkeSa hfzIkeSaH hiNgulaM himavAn himavataH homa hotuH hute
45 hyatra hyeva iMdra ihAgataH indriyARAM ita itarAn ityevam ityuktaM izam jAnIte jAnakI jAtasya jAyA jAyata jEH
45 jIryati jIvantI jIvo jYAne jYAtayaH jYAtum jYeyAH jaGanena jaGnuH jagad jagatIM jahO janakAtmajA janapade jantuH
45 jayadraTam jitAH jvalati jvaraM jvaram jyotizA kAM kAMcanam kAYcana kAYjike kAlAt kAlI kAlezu kAmataH kAmayata
45 kAminI kApi kArmukaM kAryasya kAyam kIrtitA kIrtitAH kIrtyate kOnteyaM kaMsaH kaRA kaRqU kaSca kaTayA kaTitAH
45 kalaSaM kalpa kalpayati kalpo kalyARam kanaka karI karaRa karaRe karzaM kas kavayaH kavayo kazAyo kazwaM keSAH
45 kevalaH kfSo kfpaM kftO kftakftyo kftasya kftsnaSaH kftyam kfzRAH kfzRO kfzRapakze kfzRayA kimarTam kiwwaM kopaH
45 kozWe krAmati krIqA krIqate krUraM kramate kramo kroDAt kroDena krudDAH kuRqalI kuSalamUlAni kumAram kumBe
45 kuntIputro kuntyA kupitA kupitaH kurUdvaha kuryur kzOdra kzayo kzetrajYaH kzut lABI lAGavaM lIyate labDaM lakzaREH
45 lakzmaRasya lepaM liKet loBAt lokAya lokO lokeByo mAMsena mAlyAni mAnI mAna mAnitaH mAnuzAn mArayet mArgaH mArutaM
45 mEvaM mUrCitaH mUtram maDyena maMsyante madaH madana mahABAgo mahAGoraM mahAbAhuM mahAkapiH mahAntam mahArasaH
45 mahAvratam mahatAM mahatyA mahezvAsAH manIziBiH manasvinaH manoharam mantro manuzyasya maraRe mardayitvA mardyam
45 marmasu matsyAH matsyaH mayApi mayo mayy meDayA meKalA mfgAn mftamayaH mftasya mfttikA milanti mohaM moho mokzam
45 mokze mriyante mudam mudrAM muhUrtena muktAH muktiH munipuNgavAH muzwinA nABeH nABiM nASanam nAdaH nAgasya nAge
45 nAgena nAmA nAmAsi nAmaDeyaM nAsO nAstIti nIlalohitaH naBasi naKa nadInAM nagara nakulo nakzatra nalo nandI
45 narasya nasyaM niHSvasya niSAM niSAyAM niSITe niScayam niSitEr nidarSanam nihitaM nijaGAna nipatya nirdizwA
45 nivftte niyatA niyuktaH ntaH ozaDayo ozaDi pARqUnAM pARqavena pARquputrARAM pASupataM pAdAMSaM pAdayor pAduke
45 pAkaH pAna pAnam pAntu pApAt pApIyAn pApe pAre pAta pAti pAtitaH pAvakaM pAvayati pIto pUjanam pUjitam pUjyamAno
45 pUrayet pUruzaH pUtaM paRqitAH paSukAmasya paSyantu paSyatAm paYcANgaM palASa panTAnam pannagAH pannagaH parAH
45 parAyaRaH parameSvara parameSvari paramezWI paramezWinA parikramya parimfjya parityajet pati patite pavamAnaH
45 pfcCasi pftanA pfzwavAn pitre pitroH pizwaM plavaMgamAH prANmuKo prARAya prASnIyAt prAYjalir prAkfto prApnuvanti
45 prAptO prAptakAlaM prAvartata prAviSan prAyaSaH prItim praBAvaM praBAvatI praBAvena praBayA praRato praSADi
45 praSastaM pracakrame pracaranti prahAriRaH praharatAM prahasann prahasanniva prahfzwaH prajAnAti prajApate
45 prakASaM prakASam pralayaM pramARataH pramadA prasAdAd prasUtA prasaBaM prasajyate prasenajit prasidDA prasidDaH
45 pratigfhRIyAt pratijYA prativasati pratizWAm pratyadfSyata pratyakza pratyayaH pratyayo praveSayet pravfttaM
45 prayato prayujyate prekzate prema puMso puRyAM puRyena punAtu punarmahAmate purARi puruzAya puruzEH putrAya
45 putraSataM puwitaM puzkaraM puzpam puzwiM puzwyE rADeyaH rAgaH rAjaMs rAjanyo rAjasya rAjyena rAsnA rAvaRena rOdrA
45 rTe rUkza rUpasya rUpiRI raGunandana raGunandanaH raRAjire raRye raTA raTasya raYjayet rajanIM ramante ramyAM
45 rasAnAM rasAtalam rasendro ratam ratiM ratnaM ruDira rudrARAM ruroda sADitaM sAdaram sAdayitvA sAgara sAgarasya
45 sAgraM sAhaM sAmAnya sAmAnyaM sAmanI sAraTiH sAram sArayet sAtvataH sAv sAyakAn sEnyena sIndrAya sObalaH sOmyo
45 sOvarRaM sPyena sTAlIM sTAnAt sTAsyati sTAtuM sTAvarARi sTeti sTiraH sTiraM sUkte sUkzmA sUryeRa sUtaputreRa
45 sUtraM saBAsadaH saBAyAm saDasTe saKyA saMDO saMbaBUva saMbanDaH saMgrAmaM saMgrahaH saMhftya saMhitA saMmArzwi
45 saMmantrya saMsfjya saMsmftya saMtarpya saMvatsareRa saMvfttA saMyoga sadfSI sado sahasre sahitO sahitam sakalA
45 sakala sakalam salilam salokatAM samAgame samAgatAn samAhftya samApte samAvartya samBUtA samBavaH samIpaM
45 samaBAgAni samantato samastaM samazwyE samena samfdDam samfdDyE samit samprAptA samprApto samupasTite samutpannA
45 sapadi saptamaM saptamam saptasu sarasvatIM sarasvatyA sarpA sarpaH sarvAm sarvAtmA sarvAtmanA sarvaSastraBftAM
45 sarvajYa sarvajYaH sarvalohAni sarvamAyureti sarvapApaharaM sarvatodiSam sarvvARi sarvvAn sattvaH satyAM satyasya
45 satyavAdI satyavAdinaH satyavikramaH savitAram savitaH savitre senAm senayA sevitaH sevitam siMhanAdaM siYcati
45 sidDaye sidDe sikatA siktaM sita site skanDe smara smarati smaret smfti smitam snAyAt snehaM soQuM spfSet srucaH
45 stana stfRAti stomam stotram stotre suDA sudfQaM suduzkaram suganDi suhfdo sumahat suptaM surAM surARAm sureSvara
45 susamAhitaH svEraM svaBAva svaBAvo svagfhaM svanaH svapiti svapuraM svargaloke svasTo svastaye svatejasA svecCayA
45 svedayet svit svizwakftaH syAnna tAMSca tAdfSI tAdfSaM tAla tAnyeva tAqitaH tAram tAs tEreva tIkzRena tIram tIte
45 tIvram tIvreRa taRqulAn taTAgatA taTAgatena tadanantaram tadevaM talam tanayo tandrA tanmamAcakzva tanno tantraM
45 tapase tapasvinAm tapoDanaH taptvA tapyate tarpayata tarpayet taruRI tasmAcca tasmAdAha tasyAs tatastO tattIrTaM
45 teBya tenAhaM teno tfRAni tfRa tfptaH tftIyena tiktaH tiktam tilAH tilEH tividDo tizWantu tizWataH toya trElokyam
45 trayARAm trayaM trayastriMSat trirAtram trivAraM tryaham tulA tulyA tutoza tvAya tvacaM tvaritaH tvasya tyaM tyam
45 uccEr udDaret uda udaN udayaH ugraH ukTyaH upAgamya upAgataH upAkaroti upAsIta upaDAvati upacakrame upasTitam
45 upasTite upatizWante utpatsyante utpatya uttamAm uttamayA uttarayA vAgBir vAjam vAkyAni vAkya vAnarEH vAsasI
45 vAsava vAtaM vESyAH vESya vESyo vIrasya vIre vIta vaDUH vaDo vaDyamAnA vaDyamAnAH vaMSaH vaSAt vacane vahnir vaktA
45 vanaspatayaH vapayA varArohA varRAnAm varadAnena varavarRinI varcase vartamAnasya vartase vartayizyAmi
45 varzasahasraM vasa vasoH vatsam vazawkAraH vedAnAM vediH vediM velAyAM vfdDAH vfkzAH vfkzaM vftAH vfttir vfzaH
45 vfzyaH viDavA viDir viMSatiH viSezAH viSezaM viSrutAH viSvataH viSveByo vicUrRayet vicetasaH vidArya vidaDyAt
45 viduraM vidurasya vigrahaH vihAyasA vihitaH vihito vijYeyAH vikrameRa vilayaM vimAnAni vimAne vimAnena vinaSyanti
45 viparItaM viparyaye vipreRa vipule viqaNgaM virAjam virAjate virAwasya viraTaM visarjayet visasarja vismayaH
45 vistaram viviDa vivyaTe vizayaH vizayam vyADayaH vyAGraH vyAcazwe vyaTA vyarocata vyasanam vyfDyate waMkaRaM
45 waNkaRam yAdfSaM yAjYavalkyaH yAmaM yAntaM yAtaM yAtrA yAvantaH yAvanto yaSasvinam yaTABAgaM yaTAkAmam yaTAtattvaM
45 yadASrOzaM yadAha yajYAya yajYEH yajYEr yajvA yamakzayam yamunA yantram yatnam yodDum yogataH yoginAm yuDizWirasya
45 yuDyamAnasya yuyuDe yuzmABiH zaqBir
""",
    "prakrit": """
16 ca
19 idi ii iti
20 Ra eva na
22 api avi so ta tu
23 taM tao
24 aDa aTa aha hi ja taDA taTA tado tahA tato te vA ve ya
25 evaM iva jo sA yo
26 ea eda eta eya iaM iyaM jaDA jahA tA taA tassa tatta tayA uvAa uvAca uvAya yaTA
27 Bavadi Bavai Bavati ahaM ha me puRo puno teRa tena
28 assa atta eM idaM tadA tamhA
29 Aha Bave asi diwWA eRaM enaM eso iha jadi jai je kattA kiM mama saha savvaM yadi ye
30 RAma Ro abbavI amhi atTi devA eaM eyaM jatta mA maA maM mayA nAma no rAA rAa rAjA rAja rAyA rAya savve tava tesaM
30 yatta
31 BaavA BagavA BayavA Ramo aBava ado agge aggi ahava ajja ao aso ato ee jA kaDaM kaTaM kahaM namo paraM sAhA savvA
31 suttA tamhi u yA
32 Bavanti RicCaM aRRaM aho ede ekaM ete imaM jAva jaA jadA jao jassa jayA jeRa ko kujjA nicCaM saA sadA sayA seM to
32 uccade uccae uccate uttA uttaM yAva yadA yassa yena
33 A Ahu AsI BAraa BArada BArata BAraya Kalu aggiM attARaM attAnaM bamha bamhaRo eA edaM eeRa eo esA etaM eyA jAade
33 jAae jAyae jAyate jaM kaaM kadaM kamma karodi karoi karoti kataM kayaM kiMci loe loke maRo mano pAo paA padi pae
33 pai pati payA purA putto puvvaM saM suhaM tAva tayo tehi tehiM utto vo yaM
34 AAa AdAa AdAya AyAya BUo BUyo Bavissadi Bavissai Bavissati ButtA Dammo PalaM RARA Raro Tio aBU aRRa aRRe aReRa aRu
34 aYYa aYYe ahU anena annaM anto atTaM atTo atTu attA attaRo attano bamhaRA ce dajjA dattA devARaM devAnaM devo edA
34 eko etA gattA go hattA indo jado juhodi juhoi juhoti kacCi loA lokA loyA maha mai nAnA naro pAdo paYca pacCA pajA
34 piA piyA puDa puTa puha puruso rUpaM rUvaM raRe sa saaM sacCaM sadaM samaM samma sataM sayaM suaM suyaM tARi tAni
34 tapo tassA tavo uttamaM vaaRaM vacanaM vaco vakkaM vao vayaRaM veM vea veda veya yato
35 Baava Bagava BavA Bayava DammaM Rava Ru aDo aRRA aRRo aYYA aYYo ahi amhA amhe anu assA balaM bamhA dasa devI devaA
35 devaM devadA devatA devayA diso edeRa esaM etena gado gao gato hudo huo huto io jaRRaM jaRRo jaa jaya kAle kai
35 kajjaM keci kei loaM lokaM loyaM maRasA mahA majJe manasA nu oM pARA paAvadi paAvai paaM pajApati pappa paramaM
35 passa payAvai payaM pidA pitA puRRaM puratTA puttA raRRo raYYo raso saMsao saMsayo sadDaM samare sarehi sarehiM
35 satta savvesaM siRu su suKaM sudaM suo sutaM tAa tAda tAta tAya tamhe tesu ua udDaM uda uya vAaM vAo vAyaM visaM
35 yaYYaM yaYYo
36 Apo Asu Au Avo Ayu Bava BeM Bimho BusaM DaRu Danu DuvaM TiA TiaM Tido Tito TiyA TiyaM Ucu Uu aDavA aRRaDA aRRahA
36 aTavA aYYaTA ahavA ahhasi apassa apo assaM avassa avo baBUva bahUva caAra cayAra daassa dadassa dakKiRA dakKiRaM
36 dao dayassa de deva devi divvaM do eARi eassa edARi ehiM eke etAni eyARi eyassa gaA gacCa gadA gahittA gayA guru
36 haA hayA hiaM hidaM hitaM hiyaM ido imA ime ito jAdi jAdo jAi jAo jaAma jaRRassa jaRRe jaamARo jagAma jaga jamhA
36 janti jayAma jayamARo ka kaRRaM kaci kao kassa kurude kurue kurute mayi muhu napa pARo pAto paBu paRqavA pade pahu
36 pasavo pattaM piaM piaro pibe pidaro pitaro piyaM piyaro puttaM rAARaM rAjAnaM rAmo rAyARaM rajjaM sADu sAhu sUdo
36 sUo sUto saggaM sahasA sattaM savvARi savvado savvao savvato siro sudo sui suto tapasA tassaM tavasA tejo teo ti
36 tihi uBo uho upari uta uttaraM uvari vAA vAcaM vAu vAyA vAyu vaRaM varaM viRA viRho viRhu viddA vijjA vijjaM
36 vijjade vijjae vijjate vinA yAti yaYYassa yajamAno yamhA yanti yayo
37 Aado Aao Ao Asajja Ayao BU BUmo Buvi DaRaM DanaM GaaM GadaM GataM GayaM GoraM KippaM Ravo TidA TidaM TitA TitaM
37 YARaM YAnaM YattA aRRatta aYYaM aYYatta abbuva adDajju aggae aggao aggaye aggo ahhadi ahhai ahhati ajjaM ajjuRo
37 ajjuno amuaM amudaM amutaM amuyaM aparaM appodi appoi appoti asurA atTe avaraM awWo bUA bUhi bUyA bahi budDi
37 cakAra cakKu cakke cittaM daAi daDAdi daDAti dadAdi dadAti dahAi dayAi devassa devebBo dissade dissae dissate
37 dukKaM eaA edassa edi ei etassa eti eyayA gaRhAdi gaRhAi gaRhAti gaaM gacCadi gacCai gacCati gadi gadiM gahA gahaM
37 gai gaiM gatA gati gatiM gayaM guRA hado hanti hao hare hato huA huaM hudA hudaM hutA hutaM huttA huyA huyaM i
37 icCAdi icCAi icCAmi isao isayo jAA jARi jAto jAyA jodi joi joti juDiwWiro judDaM juhiwWiro juhuA juhuyA juttaM kA
37 kAlo kAraRaM kArae kAraye kaA kaAi kaRRo kaRhaM kaRho kadAci kadAi kado kamA kamhA kammaRA kato kattuM kayA kayAi
37 keRa kena kila kudDo kudo kuo kuru kuto loko loo mAA mAyA maddae maddaye mahaA mahadA mahatA mahattaRo mahattano
37 mahayA mattA muA muKaM muRi muhaM muni muyA napo pA pAha pApaM pAvaM pa paBo paDamaM paTamaM pace padaM pahamaM
37 paho pao parA paro pasU passadi passai passati pate pidu pittA pitu piu puDiviM puTiviM puYYaM puhiviM puvvava
37 raDaM raRRA raTaM raYYA rahaM rasaM ratto sAaM sAyaM saRehi saRehiM saa saaaM sadadaM sajjo sakKA saka sakko
37 sanehi santi satataM savvaso savvatta savvehi savvehiM savvesu saya sayayaM seo siaM sigGaM siyaM somaM somo suA
37 suBaM suci sudA sutA suyA tadda tai tayi tebBo tiwWa vAcA vAso vIro vaRe vaaM vae vajjaM vanaM vane varo vayaM
37 yAni yuDiwWiro yudDaM yuttaM
38 AdicCaM AdicCo Ado Agato AicCaM AicCo Asa BImo BUARaM BUARi BUdARaM BUdARi BUtAnaM BUtAni BUyARaM BUyARi Baavado
38 BaavantaM Baavao BacCA BagavantaM Bagavato BajjA BattA Bavado Bavao Bavato BayavantaM Bayavao CattA Kipe KittA
38 Kive RURaM RaRaM RamRA RarA TARaM TAnaM Tiyo aBi aRRoRRaM aYYoYYaM aaro ahaRi ahani akaro alaM amhAaM amhAkaM
38 amhAyaM antarikKaM apare atTAa atTAya avare avoa avoca avoya ayaro bahavo bahu bamhaRaM buhapPadi buhapPai
38 buhapPati care ciraM dARaM dAasa dAdasa dAnaM dAyasa dado dakKiRado dakKiRao dakKiRato devehi devehiM di diA diIaM
38 diIyaM diRaM didIaM dijA dijo dinaM dio disaM ditIyaM divaM divi diwWo diyA doRo dujjoDaRo dujjoDano dujjohaRo
38 eamhi edehi eehiM ekena etehi eyamhi gacCe gadaM gade gae gahe hadA hadeM haeM hari havi hoA hodA hotA hoyA ide ie
38 indAa indAya indaM issaro ite jAaM jAdA jAdaM jAyaM jaRA jaadi jaai jae jamhi janA jape jaso jau jave jayai jesaM
38 juDi judDe juhi jutto kAlaM kAleRa kAlena kAmA kAmaM kaRRA kaYYA kacci kadA kammARi kattavvaM kevalaM kiade kiae
38 kiyae kiyate kuvvanti laBade laBate laGu lahae lahu liNgaM loesu lokesu mAdA mAtA maDu mahu majJaM mao muaM mudA
38 muyaM nUnaM naRaM namnA narA pIdo pIo pIto pUae pUjaye pUyae paAvae passAmi pattI patte patto payAvae payo pie
38 piye pottA pottaM puDivI puDivvaM puTivI puTivvaM puhivI puhivvaM pumA purusaM puwWo rao ruddo sAma sIaM sIdaM
38 sImA sItaM sIyaM sUaM sUdaM sUtaM sUyaM saMjao saMjayo saddo sadi sahA sahassaM sahassaso sai sakkaM samantado
38 samantao samantato samo sarA sarIraM saraRaM satTi sati satto savvassa sivaM suhA sujjo tAsaM tI tIRi taIaM taIyaM
38 tadIaM tattaM teasA tejasA telaM teyasA tisso titTaM tiwWadi tiwWai tiwWati tuRRaM tuRhiM vaanti vadaM vakKAmi
38 vataM vattaM vattade vattae vattate vayanti veA veyA viDiRA viDinA viDiva vidu vihiRA vihiva vijjavA vippA
38 visesado visesao visesato viu yamhi yaso yesaM yuDi yudDe yutto
39 AaaM AacCa AadaM Aamma AgacCa AgataM AyacCa Ayamma AyayaM BAA BAyA BaddaM Bavissanti BikKavo Buvo CandaMsi Cando
39 DaarawWo DadarawWo DammA DammeRa DatarawWo DayarawWo KattaM RAaM RArado RArao RAyaM RavaM TI Ta aA aDi aRRehi
39 aRRehiM aRaGa aRaha aRuttamaM aYYehi abBi acCu aggI aggado aggato ahio anaGa antare anuttamaM apaM assiRo assino
39 attaRA attaRi attanA attani avaM ayA bARehi bARehiM bIaM bIjaM bIyaM badDA bahuhi bamhaRassa caradi carai carati
39 cattAro ciCea ciCeda ciCeya cuRRaM daRqo dabBaM dakKiRe dattaM davvaM dawWuM deaM devvA deyaM diQaM divA divo dosA
39 eRA ecCa edaA edamhi edo eesaM ekA enA etamhi etayA eto gaM gate gavaM guro haaM hadaM hadi hai hatA hataM hayaM
39 hiraRRaM hiraYYaM iARiM icCadi icCai icCati idARiM idAniM indassa isi itTaM iwWA iyARiM jAtA jAtaM jIviaM jIvidaM
39 jIvitaM jIviyaM jUaM jUyaM jaDAva jaYYe jaae jaamARaM jahAva jalaM jayae jayamARaM joRi joae joyae juDiwWira
39 juhiwWira kAmo kaDA kaDaMcaRa kaDedi kaDidaM kaM kaTA kaTaMcana kaTeti kaTitaM kacRaM kacnaM kade kae kahA
39 kahaMcaRa kahei kahiaM kahiyaM kajjA kameRa katA kate kiA kiyA kuvvIa kuvvIda kuvvIta kuvvIya lakKaRaM loassa
39 lokassa loyassa mAdu mAsA mAtu mAu mUlaM maDuraM maMsaM maRRe maRussA maYYe maaM madaM madi mado mahAmade mahAmae
39 mahAmate mahiM mahuraM majjaM manussA mataM mati mayaM muRe mucCu mudaM mune muo nArado orunDe pAA pARaM pAae pAyA
39 pAyae paARaM paRamma paRqavo paYcaBi paYcahi paai paakKiRaM padakKiRaM pappodi pappoi pappoti parapParaM passado
39 passao passe patTa patTo pattA pavakKAmi pavattade pavattae pavattate pavissa payARaM payai payakKiRaM peo piAmaho
39 pia piaraM pidAmaho pida pidaraM pitAmaho pita pitaraM piwWA piyAmaho piya piyaraM potto puqe puraM puwe rAmaM
39 raDA raTA rahA rakKasA rakKasaM rattaM redo reo reto rudDA sIA sIdA sItA sIyA sUrA saMvacCaraM saMyue saMyuge sado
39 sahido sahio sahito samA santo sao satTaM sattA saviA savidA savitA saviyA savvaA savvayA savvo sewWaM sewWo seyo
39 siA sidDaM sivo siyA soaM soyaM suBA suBUde suBUte sudDaM suhUe sukkaM surA tamo tatIyaM tisu tuyyaM upa utTAa
39 utTAya uttarao utte uva vAco vAva vIrA vIra vaa vadanti vaje varuRo vase vattuM vaya vedA viBo viDi vihAa vihAya
39 vihi viho vippo vivvADa vivvAha vudo vuo vuto vuttaM yaTAva yaYYe yojaye yoni yuDiwWira
""",
    "european": """
12 the
15 and of to
16 a in
18 i is
19 for that you
20 it on with
21 are as be this was
22 at but by have he not
23 all an de der die from my or so und we your
24 can his if just me one they will
25 about do had has la like more no out their there up were what when who
26 also been das des get her how le new people she some time which would
27 after d den et first good him ich into ist its know l les nicht now only other our see than them two von zu à
28 add am any auf back because could du ein en es est even für go im line make man may mit most much note over post
28 reading s said should then these think un us very want way well where
29 ante auch before being c cett cf chapter codd comm commentary conj corr day del did down ed eds eine em fol gloss
29 going got great hath here hymn hymns ibid infra lac lacuna lect lege life lines made many marg metre ms mss need
29 never notes off om omits omitted que reads really recte right say scil sic sich sie still supra take thee those
29 thou thy too transl unto var variant verse verses vide viz why work world year years
30 als around bei best between both come dans dass dem er every find home il je last long look love part pas pour
30 same something state such three through une use used war while
31 aber again against always another au aus better big ce does during each end ever family feel found game give hat
31 help high house keep little might mr must n nach next noch old own place please put qui school show since sind
31 sure team thing things under wie without
32 already anything away bad business called care case change city company days different doing done einen few free
32 getting god government group haben having however j left let live looking lot m money name ne night nothing number
32 nur oder par person play plus point public qu real second set someone son start sur system t thought times today
32 top um until week wenn werden wir wird women
33 actually american area avec based believe black call came car children country course da dann einem einer enough
33 everyone everything face far five following four full games general hand hard head health hope important including
33 information ja job kann kind later law least less mais makes making mal maybe mean means men music national news
33 non oh once open order party per power president problem read run says schon se season seen sein service shit side
33 small social states stop story support tell thank though together told took try trying united using video water
33 went white whole within working y yes yet zum über
34 able ago ai air almost along anyone art ask b become bis bit body book cause class close comes coming community
34 control court data death due durch e early either elle else fact food form friend friends fuck fucking future girl
34 given guy guys habe half happy hier history hit hours human idea international john known large late leave level
34 light local looks lost low matter mehr members mich million mind minutes mir moment months morning move needs nice
34 north office often others ou past pay plan playing police possible pretty probably question r red remember
34 research room saw saying series services several short si single south special started stay taken taking talk
34 thanks true tu understand university vor vous wait wanted watch win woman wrong yeah york young zur ça
35 according across act action age alle although america among april asked available baby beautiful behind bien bin
35 board bring building buy chance check child clear club co college comme cost current cut date deal department
35 development diese doch dr easy education energy example experience fait fall fast father field fight film final
35 fine fire force former front fun further gave gets goes gonna gut hear heard heart held himself ihr ils immer
35 instead issue jetzt keine kids killed können land list living london main major march market media meet miss month
35 mother muss myself near nous online outside p parents phone played players points political position price process
35 program project quite rather re ready reason report rest results road running sa seems sehr self sex shot shows
35 site six sometimes song sont soon space st stand street strong students study summer talking term thinking third
35 total tout town turn tv type u uns w wants west whether wieder wife word words works wurde x yourself être
36 ab above account added al alles alone amount answer areas article attention august aux average bank became bill
36 blue books boy break british brother brought center central certain cette changes chief china church code common
36 companies cool countries county couple cup david dead design died dieser director drive east eat england english
36 especially etc event evidence exactly eyes f faire federal feeling felt finally follow football forward france
36 gegen gibt girls giving gold gone green ground groups guess h hands happen happened hate hatte hey higher hold hot
36 hour ihre ii include industry inside interest internet issues james july june key king knew lead league learn led
36 likely lives longer management match medical meeting member met michael middle military model mom movie même
36 natural needed november o official ok ont original page paid park perfect performance period personal picture
36 player policy present press private problems production provide questions range rate received record relationship
36 result return review rights role round save science security seine sense sent september share similar simple
36 situation size society sorry sound source star step stuff style super takes tax test themselves trade training
36 tried trust uk union unter upon usually v value various version view vom vote website weeks whatever wish won
36 worked worth
37 access addition ahead album allow allowed amazing anti army ass association attack aussi australia ball base beat
37 bed began beim below blood born box boys brown build built canada cannot capital card career cases centre century
37 ces changed character charge chinese choice cold comment committee complete conditions conference considered
37 construction contact content continue council cover crazy create created credit cross culture currently daily
37 damit damn dark daughter december decided decision deep denn deux difference difficult dir district dog dont door
37 double earth economic effect eight eines einfach election enjoy entire etwas eu europe european events except
37 expect extra eye fair fans february figure financial focus followed forces foreign forget french funny g ganz gas
37 geht george gives goal grand growth hair hell hi hospital huge ice included increase india involved island itself
37 january jesus justice kein kill knows language legal leur limited link listen lol looked lord lose loss lower lui
37 ma machen mark married mein meine message miles mine minister minute missing modern moi mon moved moving nature
37 network normal nun october offer officer ohne oil okay ones pain paper paris parts pass paul peace percent perhaps
37 peut photo pick piece places plans poor popular population positive potential practice pressure pro products
37 professional property provided published quality race radio recent recently region related release released
37 required respect response risk river rock rules russian safe sale sales schools sea section seeing seem seit
37 selbst send serious ses seven shall sign simply sir sleep soll sort speak specific speed spent staff stage
37 standard starting station store straight student success systems table technology ten terms text title tomorrow
37 tonight tour towards track train treatment truth turned va via viel visit voice waiting walk wall wanna waren
37 washington watching ways weight weil western whose wo write writing written wrote zeit zwei était été
38 ability absolutely active activities additional address administration africa agree alors analysis anderen
38 announced annual ans anymore anyway app approach après asking australian author avoir awesome band bar battle
38 beach beginning berlin beyond biggest block bought brain ca california calling calls campaign cancer captain cash
38 caught certainly choose christian christmas civil claim clean clearly closed coach collection color commercial
38 commission compared competition completely computer congress consider continued contract costs crime dabei dad
38 damage dance defense definitely degree described designed despite details deutschland developed dich dies diesem
38 dieses direct direction directly disease doctor doubt dream drink driving drop earlier easily effort encore ended
38 episode established ex expected facebook families fan favorite fear features feels feet female fighting finish
38 finished fish fit floor friday gay generally german germany glad global goals google gotta greater grow growing
38 gun hab happens heavy heute holding hotel hurt husband ihm ihn image imagine immediately impact includes income
38 increased independent indian individual insurance interested interesting interview jahr jahre jahren japan jobs
38 join judge k kept kid knowledge kommt lack lady largest latest leader leading learning leaving leben letter levels
38 literally los loved luck machine macht majority male manager marriage master material meant menschen mission
38 movement mrs multiple named names nation nearly necessary nichts nobody none notice numbers ob older opening
38 operation opinion opportunity organization overall où particular particularly parties passed patients peter
38 physical pictures planning plant pop posted pre previous product professor programs protect quand quick quickly
38 reach reasons records regular reported reports resources rich robert rule russia safety san sans scene search
38 secret secretary seiner sell senior seriously ship shop shown significant sister sit skin smith sold sounds
38 speaking spend sports spot spring statement status stock stories studies stupid subject successful suis sun sunday
38 supposed sweet tag te teams telling texas thomas throughout thus touch tous travel trip trump très unit unless usa
38 viele wear weekend welcome wer wide william winning winter wonder workers worst wow wurden wäre würde yesterday
38 zwischen
39 accept acting actions activity actual ad adult advice african agency agent agreed agreement ah airport allen
39 americans andere animal animals apparently appear appeared appears apple application apply arms arrived artist
39 associated attempt authority autre autres avait avant avoid award bag basic basis becomes becoming begin benefit
39 benefits bet bitte bon bottom brand broke broken budget bus camera camp carry cars cast cat catch caused cell cent
39 chairman challenge channel characters charles chicago chose chris christ cities claims classes click coast coffee
39 comments complex concept condition continues contre correct count covered critical dangerous dazu demand depuis
39 diesen digital dinner dire distance dit division dollars donc dort draw drei drug dude eating economy edition
39 effective effects efforts employees engine engineering enter entre environment equipment erst ersten estate euch
39 evening eventually everybody exchange executive explain extremely failed faith famous fashion fat faut feature
39 fell finding firm flight fois follows foot forced foundation fourth frank freedom fresh fully fund gain generation
39 gerade gift glass grade greatest hall handle happening hast healthy hearing heat helped highest highly hill holy
39 http hätte ideas ihnen ihren ihrer images impossible improve indeed individuals influence ins institute investment
39 israel jack japanese joe journal keeping killing kommen könnte lake larger lassen laws leaders learned leaves
39 library lie links lived located location losing lots louis là mann marketing martin mary mass meaning memory
39 mental mentioned metal method mid mike missed mobile monday monde mostly mouth movies murder müssen nations
39 negative net neue nine northern notre obama obviously offered officers opened operations option otherwise owner
39 partner patient pays peu photos placed plays politics powerful premier prevent previously prices primary prime
39 prior prison produced profile projects protection provides pull purpose push putting queen raised ran rare rates
39 reached reality realize receive religion religious remain remains removed responsible returned richard ride rien
39 ring rise rose royal runs sad saturday scale score screen seat seconds seemed sehen sei seinen selling senate
39 separate serve served sexual showed showing sick signed silver sitting slow smaller smart software sollte solution
39 somebody sondern songs soul sources southern sowie species speech spirit sport spread square standards standing
39 stars starts stone stopped strength structure supply surface target teacher television temps theory therefore
39 throw till tom ton totally toujours traditional traffic tree trial trouble truly twice twitter types understanding
39 unique users uses van videos vielleicht views village voir votre vs walking warum waste wearing weather wedding
39 weird weiss weiter whom wild wind window winner wirklich wohl wollen wonderful worry worse zone
40 accident accounts advanced advantage afraid afternoon aid alive allem aller alternative ancient angeles anywhere
40 apart appearance appreciate arm articles arts asian assistant attacks attorney audience auto awards aware
40 background balance banks bay bear beauty beer behavior beiden believed ben bereits besser bigger billion birth
40 birthday bist bitch blog boat bodies border boss boston breaking bridge bringing britain brothers buildings busy
40 buying canadian capacity cards carried cells chair changing charges cheap citizens classic climate closer clothes
40 combined command communication communities completed concerned connected connection contains conversation copy
40 core corner creating crew criminal crowd cultural customers dafür daniel danke dating davon dear debt decide
40 decisions democratic description deutsche deutschen develop dick discovered discussion dogs dollar domestic
40 download drama dress drinking driver dropped drugs dry duty déjà easier eastern edge eigentlich einmal electric
40 elements email emergency ende ending ends enemy ensure entered entirely environmental etwa euro evil excellent
40 excited exercise exist existing expensive express facts failure falls fantastic farm feelings fellow festival
40 fifth figures file filled films finden fix fixed flat florida flow fly flying forest forever formed forms fort fox
40 frau fuel function funds gar garden geben gehen geld gemacht genau girlfriend gleich golden governor grant grew
40 gross grosse guard guide gute harry hello helping helps henry hero herself historical homes honest honestly honor
40 horse host houses housing hundred iii ill illegal inc increasing industrial initial injury intelligence intended
40 introduced investigation iron issued items jamais jean jeder johnson joined joint joke jones jump keinen kick
40 kinder knowing konnte labor labour lange launch leadership lee length leurs leute lies liked likes limit listed
40 loan lovely lucky mad magazine magic mail managed map massive materials matters max medicine mention methods
40 mexico millions minimum mix mm mode models moins moon mountain museum native natürlich neither neuen nie nor noted
40 nuclear ocean offers officials onto operating options ordered orders originally owned pack pair parliament path
40 paying performed phase picked pieces plane planet planned plants plenty pm policies pool port possibly powers
40 prepared presence presented prince produce profit programme progress promise proof proper proposed proud prove
40 providing purchase quarter quoi rain raise ray reaction recht reduce reference regional relations relationships
40 remove republican request require responsibility restaurant richtig roll route sagen sagt saint scotland scott
40 seinem selected session sets setting shape shared shoot shooting shopping shut sides signs sites skills sky
40 slightly soft soit soldiers solid somewhere sous spanish spending stadt stated steel steht steps steve stick
40 strategy stress stuck studio suddenly sugar suggest suggested suit supported supporting supreme surprise surprised
40 survey talent taste taught tea teachers teaching tech technical teil tells terrible tests thinks thoughts
40 thousands tired toi tough toute toward transfer transport treat treated trees trop tun turning turns uhr units
40 unsere update upper useful user valley variety vehicle vice victory vie violence vision volume wake warm watched
40 weapons web weg wegen welt werde williams willing windows wine wins wood writer während ya yellow younger yours
40 youth youtube z
41 absolute abuse academic academy accepted accurate achieve actor acts adam adding admit adults advance affairs
41 affect affected afford agents ainsi aircraft alcohol alex allerdings allowing allows amazon andrew angry answers
41 apartment appeal applications applied appointed appropriate approved approximately arbeit argument armed arrested
41 arrive artists asia aside assembly assistance assume attend attitude authorities basically basketball bbc beaucoup
41 begins bell besides bird birds blame blow bob bomb bond bottle bowl boyfriend branch brazil breakfast brief bright
41 brings bunch businesses button candidate capable careful carrying cas category causes cela chain champion charged
41 chat cheese chef chemical chez chicken chosen circumstances claimed client clinton collected combat combination
41 comfortable committed communications competitive concern concerns concert conducted confidence confirmed conflict
41 conservative considering constitution context controlled cook corporate corporation coverage cream creative crisis
41 cry customer cute cutting cycle danger darauf darf dc dealing deals debate decades dedicated definition deine
41 delivered delivery denen depression deserve desire destroyed detail determine determined developing device devices
41 diet directed discuss display distribution documents don draft drawing dreams drunk dying editor educational
41 einige el elected elections emotional empire empty enjoyed entertainment entry equal era erste escape essential
41 estimated everywhere examples excuse existence experienced expert explained expression extended extreme faces
41 facilities facility factor factors fail fake falling false familiar faster fault favor favourite feed fields fill
41 fin finance finds fired flag flowers focused folks forgot formation frage fragen frame français frauen friendly
41 fruit fucked funding gab gang ganze gender genre gens gerne giant golf goods grace grande granted grossen grown
41 guest guilty guns ha haha halt hang harder hatten heads heaven heisst hits holds hole holiday homme hoping humans
41 hundreds ici id identified identity ihrem importance improved incredible independence index info inspired instance
41 institutions interests internal iran ireland italian italy item jackson jail jan jeden jedoch jemand jersey jewish
41 jim joseph jour journey juste kam kannst keeps kevin kim kinda kingdom kiss kitchen klar km korea ladies lane
41 largely laugh laughing launched lawyer lay leads leg legs letters letzten liberal liebe liegt lights listening
41 literature ll load loves lunch lying mainly maintain marine markets matches matt maximum mayor measure measures
41 meat medium meinen meiner mes mess messages mile milk ministry minor mistake mixed moments motion motor moves
41 muslim möchte na navy neben neck nein newspaper nick normally nos noticed novel numerous obvious occurred offering
41 oft ohio opportunities opposite opposition orange organisation organizations oui ourselves owners paar pacific
41 pages painting pakistan papers parce parent partie passing payment pc pendant perfectly perform permanent
41 personally personne personnel perspective plate platform pleasure plot positions possibility posts prefer
41 principal prize properly properties pulled pure q quelques quiet random realized reasonable receiving recommend
41 recorded recovery reduced referred regarding register relatively relevant remained remaining rent replace
41 represent representative republic requirements requires reserve residents resolution returns revealed revenue
41 reviews revolution roman row rural ryan sagte salt sam sat saved saving scared scenes schedule scheme schnell
41 schön scientific scored scottish sector secure seek seeking sees seite selection senator sending sentence sera
41 serving shares sharing shift shirt shoes shots sicher sieht signal simon singing slowly smile smoke snow sogar
41 sollen solo spain specifically spiel split spoke später squad stadium stands statistics statt stehen stood storage
41 stores storm strange stream streets strike struggle sub suicide suite suppose surgery switch ta talked talks tank
41 task taxes taylor teach teeth temperature tend territory testing theme thousand threat thursday ticket tickets
41 tight tiny tips tony tool tools toutes trading tradition trained transportation trois troops truck tuesday twenty
41 typical typically ultimately unable understood unfortunately universe unlike upset urban usual values ve vehicles
41 vielen virginia voted votes voting vraiment vu wales walked walls warning wars wave weak wednesday weekly weitere
41 welche wenig whenever wing wissen wollte worden worried yard zero zurück zusammen zwar
42 accused achieved administrative admitted adopted adventure advertising aged agencies ages aim alan alexander alter
42 anders android andy angel anna anniversary année années anybody appointment approval arbeiten argue arrest arthur
42 aspects assessment assets atmosphere attached attacked attempts attended attractive audio ausserdem authors
42 automatically avenue awful bald balls ban barely bars baseball bathroom battery bc bedroom beide bekommen belief
42 besonders besten bible bike bild bills bleiben bleibt blind bone bonne bonus bound bread breaks breath brian
42 brilliant broad bullshit bureau burn burning bush bzw cabinet cable cake calm campus candidates cap carbon
42 carefully carolina castle catholic cats causing celebrate celui ceo cet ceux challenges chamber champions
42 championship chances chaque charlie chart checked chest childhood chocolate choices circle circuit clients
42 clinical closely closing clothing cloud clubs cm coal colorado colors colour comedy commander commerce compare
42 comparison complicated compte conduct confused consequences consistent constant constantly consumer contain
42 contemporary contest continuing contrast convention corps counter coup cours courses courts covers crash creation
42 crimes criticism crown crying daher dan dancing daran darüber dates dave davis deaths debut decade declared defeat
42 defence defend defined degrees dein deliver democracy democrats depending depends depth deputy deren describe
42 deshalb destroy detailed di differences dirty divided dna doctors document doit donald doors drawn drew driven
42 drivers duke dumb earn earned eben edward effectively egg eggs eh eigenen electronic element elizabeth elles
42 elsewhere employee employment encourage engaged engineer entitled equivalent eric error establish everyday exact
42 exciting exclusive exists expansion experiences experts exposed expressed extension extensive extent external
42 faced facing factory fairly fais fallen familie fantasy fed fee fees femme fiction filed files findet finger
42 fingers fishing flash ford formal format forum fought founded founder francisco frequently ft functions gained
42 gallery ganzen gap gate gear gehört georgia gesagt geschichte gesehen gewesen ging glaube gotten grab graduate
42 gray greek grey grund guitar guten hanging hardly harm haus headed heading healthcare heavily height hidden hide
42 highway hills hin hip histoire historic hitting hollywood hong hopefully horrible household howard https hunt
42 ideal identify ignore immediate immigration impression impressive improvement inch incident increases
42 infrastructure initially initiative injured inner innocent instant institution interior introduction invited
42 involving iphone irish islam islands iv jason jeff jews jimmy joining jordan jours joy jr junior jury kaum kelly
42 killer kinds kleine kong korean kurz label laid lang latin latter legislation leider lesson lets letting lewis
42 license lieu lieutenant lift limits linked loans locations lock loose loud loving ltd luke lässt mac machines mag
42 mai maintenance manage managers manchester manner manufacturing maria marked marks mars mate meal meanwhile
42 meetings meinem membership memories merci miami michigan mieux miller min mini mining minuten mirror mois monster
42 monthly moral morgen mort mount mountains multi musical musste möglich nacht nah namen naturally nearby
42 necessarily nehmen neighborhood neu nfl ni nights noise nom nose nouveau nouvelle object objects obtained occasion
42 occur offensive offices officially olympic op operate opposed organized origin outstanding pa package paint palace
42 panel pants parking partners partnership passes passion pattern payments peak percentage performing permission
42 personality personnes pet petit peux philosophy pilot pink pizza plastic platz plusieurs pocket pointed
42 politicians politique polizei porn portion pounds pourquoi poverty practical practices pregnant première prendre
42 prepare presidential pride primarily princess print prix processes processing promised promote promotion proposal
42 protected protein protest proved province publication puis purchased purposes puts qualified quit quote racing
42 railway rape raw reaching recognition recognize recognized recommended recording reform refused regardless regions
42 registered regularly regulations relative relief repeat replaced reply reporting representatives represented
42 represents republicans reputation rescue resistance respond reste resulting retail retirement returning rice rid
42 ridiculous riding rising roads rolling rome roof rooms rough rush sais saison sample sand santa sarah sciences
42 scientists seasons seats secondary semi sensitive sept server sessions settlement severe sexy shame sharp shipping
42 ships shock shortly shoulder shower sight significantly silence sing singer singles situations sleeping smell
42 smoking soccer solar soldier sollten solutions somehow somewhat sons sonst sought soviet speaker spielen stable
42 stark statements stations stayed staying steam stellen stephen stronger strongly structures studied stunden
42 suffered suffering suggests superior supplies supporters surely surrounding survive suspect swear sydney symptoms
42 tage tall tape tears technique techniques temple temporary tested thats theater theatre thema therapy thick thin
42 thread threw tie tied tim tip tone tons topic toronto tournament tower transition travail trend trick tries turkey
42 ultimate universal unknown unser unternehmen updated valuable vast vers veut veux victim victims victoria vier
42 ville violent virus visited visitors visual vol vos voters walter wanting wash wealth weapon weit weniger wet
42 wheel widely wilson wise witness woche wondering worldwide writers würden yards yo zealand état
43 abandoned abend abroad absence accord achievement acid acquired actors actress adds afterwards agenda agriculture
43 ailleurs aime ali alleged allein alliance alongside alright alt alten amendment amounts anderson anfang anger
43 angle ann anne annoying anthony anxiety ap apps arab architecture arena argued arguments arizona arrival arsenal
43 asks asleep aspect assault assez assigned assist associate assumed atlanta atlantic attempted augen aurait austin
43 automatic avais avez avons awareness babies badly bags bands banking banned bat bath bayern beating begun behalf
43 behaviour beispiel bekannt believes belong belt bench besoin beste bid billy bisher bishop blocks blues boom boost
43 boring bother braucht bringen bro broadcast bruce buddy bull buried butter bye cambridge capture captured cares
43 carter cd celle centers cents ceremony certains channels charity chase checking chelsea christians ci citizen
43 clark cleaning clock coat collect colonel columbia comfort comic commissioner commitment commonly compete
43 components composition comprehensive con conclusion concrete confident confirm congratulations connect consent
43 conservation consists consumers contained containing contracts contributed contribution contributions controls
43 convinced cooking cop copies cops corruption cotton couples courage cousin covering crack crap creek cricket
43 critics crystal curious currency custom cuts côté daddy dallas damaged damals danach dank dean decent deck decline
43 deeply defensive delay demande demands denied denke describes desert designer designs desk dessen destruction
43 detroit deutlich devant diamond diego directors direkt dis disappointed disaster discount discover discovery
43 discussed diseases disney divorce doc downtown dragon dramatic dressed drinks droit drove dust dutch ear ears eau
43 ebenfalls echt economics efficiency efficient egal egypt eher electrical electricity elite eltern emotions
43 employed endlich enemies enfants enforcement engage engagement engineers enjoying ensemble entering enterprise
43 entrance epic episodes equally erhalten ernst essen essentially establishment europa eux evolution exception
43 exhibition exit expectations expecting experiment explains explanation exposure extraordinary fame famille fancy
43 farmers fate fbi fc featured featuring feb feedback females fest figured finale finals finde findings firms
43 fitness flower font foods forgotten formula forth francis fraud frequency friendship funeral fünf gaming gary
43 gefunden gegenüber gen gene genug genuine gesellschaft ghost gifts gilt glory gods gordon gott governments grass
43 grave grounds groupe gruppe guarantee guests gym halten hamburg handed handling happiness harris haut headquarters
43 hearts helpful hence heritage heroes herr hinter hire hired hoch hockey honey honour hook hop hopes horror horses
43 houston hungry hunter hunting hätten idiot illinois illness immigrants improving increasingly incredibly
43 industries informed injuries innovation input insane inspiration instagram installed instructions instruments
43 intense intention intervention interviews introduce iraq islamic israeli jane jay jazz jede jeu johnny jonathan
43 josh journalist judges juice junge justin kansas kate keys kicked kings kit kleinen knife kopf lab landing lands
43 landscape languages las lately lawyers layer legacy legend lessons letzte lieber lied lifetime lips liquid lisa
43 lists lit liverpool locked log logic logo lors losses lowest lyrics madrid maintained maintenant maison makeup
43 mama managing maps marie marry masters math matthew medal meets meisten melbourne memorial merely meter mettre
43 mexican mi microsoft mill millionen minds minority mis mistakes mo monitor mood morgan mortgage moscow mum muscle
43 musik muslims mutter mystery männer münchen nachdem naked narrative narrow nazi nba nervous networks newly nigeria
43 niveau nov nowhere nurse ny nächsten oben objective observed obtain occasionally oct odd olympics opens opinions
43 ordinary organic ort oscar output ownership oxford pace pan parler participants participate participation passage
43 passe passenger patrick patterns pen penalty pennsylvania pense persons petite phil philadelphia phones
43 photography phrase physics picking pierre pitch plain pleased poetry poll pope porte possession posting pot
43 potentially pouvoir pp pray prayer premium presents principles printed priority prisoners privacy procedure
43 procedures producer producing profits programming progressive pu publishing pushed pushing quelque races racist
43 rail raising raison rank rapid rarely rating ratio readers rear recall reducing reduction refer references reflect
43 refuse regard regret regulation rejected relation remind remote rep repair replacement reporter representing
43 researchers residence resident resort resource respectively restaurants resulted retired reveal reverse rio rob
43 robin rocks roger roles romantic root ross roughly routine rugby rund russell sache sake salary savings savoir
43 scary scheduled schreiben schule schwer scores scoring script searching seattle sec sections seed select selon
43 sens serait serves settle settled seul shadow shaped sheet shell shops signing silent silly sin singapore sisters
43 sixth skill smooth société sofort soil soir solche solve souvent spd speaks spell spin spiritual spoken stages
43 steal stolen stomach stops strasse strategic string strip struck studying styles subjects subsequent successfully
43 suck sucks sudden suffer suitable summary supports surrounded survival sweden swimming swing sword symbol syria
43 tant technologies teen telephone tennis terrorist thirty tho threatened throwing thrown titles toll tongue towns
43 tracks trail trans transferred translation transmission trash treffen trends trotzdem trouve tube tête ugly
43 ukraine uncle uniform universities unserer unusual ups vacation vais valid vegas versions virgin visible visiting
43 vital voices vrai wage walker ward wasser waters waves wayne welfare whereas whilst whoever wichtig wings winners
43 wire wisconsin wochen wolf woods worker writes yep zeigen zeigt zweiten également étaient überhaupt
44 aaron abc ac acceptable accompanied accounting ach acquisition acted adams addressed ads afd affair afghanistan ag
44 aggressive agricultural aide aids aimed alabama alarm albert alert alice alien allies alpha alte amateur
44 ambassador amongst anderes angels angst anime announce announcement answered apparent approaches arc arguing
44 arranged arrangement arrangements artikel asshole ate athletes attacking attempting attending attracted auction
44 aucun aucune aufgrund aug aura ausser autant autumn awarded awkward backed baker bang barbara barcelona barry bas
44 bass batman bears beast beef beliefs belle benjamin bereich besteht bestimmt bevor biological bisschen bitcoin
44 bite bitter blast blick blocked bloody boards boats bobby bold bonds bones boot boots borders boundaries bout bow
44 boxes brands brauchen brave breast breathe breathing brick bringt bronze brooklyn buch bullet burned burns butt
44 calendar cameras cameron campbell canal candy cant cape carl carrier categories cdu celebration celebrity
44 centuries certificate challenging chaos characteristics charlotte checks chemistry chip chips choosing choses
44 christopher churches cia cited claiming classical classified clay cleveland clip cnn coaches coaching coalition
44 coin coins collaboration colleagues collective colleges column com commit commonwealth communist compensation
44 complaint component composed computers concentration concepts concerning concluded connections conseil
44 considerable consideration conspiracy constitutional constructed consumption contribute controversy conventional
44 conversations conversion convince cooper cooperation copper copyright corp counting counts craft creates credits
44 crois crossed crossing crucial cultures cure dadurch dagegen dame danny dare darkness darum database dated
44 daughters dawn dec deeper default defending define deinen delhi delicious denken density denver deny dependent
44 derived dernier dernière deserves designated desperate destination deutsch devil dialogue dieu difficulty dinge
44 directions disabled disappeared discipline discrimination discussions disorder dispute distinct distributed
44 districts diverse diversity divine dj documentary domain dominant donne donner dose dozen drag drives dropping
44 drops dual duties dvd dynamic dès début dürfen earnings ease ebenso edinburgh edit edited editing educated effet
44 eigene einzige elementary eligible emails emma emperor employers enable encounter encouraged enfin engines
44 enormous entwicklung ep equality equipped equity erfolg errors essay estimate estimates ethnic eve exam
44 examination executed execution exemple existed expand expanded expenses experimental explore explosion export
44 extend fa faculty fahren failing fails fand favour façon federation feeding femmes fewer fi fifa fifty fighter
44 fille fils filter finishing firing fiscal fits fleet flood focusing folge folgen followers fond fool footage
44 forgive fortune foster fr framework franchise frankfurt fred frei frequent freunde frozen früher fuckin functional
44 fundamental funded furniture fut führen führt gains galaxy garage gardens gates gathered gathering gegeben
44 gekommen generated generations genetic genius gern gestern geworden giants glasses globe glück goodbye gorgeous
44 gouvernement grades graham grateful greatly greece greg gros guaranteed guardian guards guerre guidance guidelines
44 gulf général habit hamilton hammer handled handy hans hardware hart harvard hause hd helfen heure heures hiding
44 highlight highlights hilarious hilfe hillary hitler ho holes homeless hommes hoped hospitals hosted hotels hr huh
44 humanity humor hurts ian idee idée ignored imagination implementation impressed improvements inches indiana
44 indians indicate indicated indonesia infection innerhalb inquiry insgesamt inspector instrument integrated
44 integration intellectual intelligent intent interaction interpretation invasion invest investigate investments
44 investors invite involve involvement involves iowa irgendwie isis jacket jacob jedem jedes jerry jet jeune jokes
44 jon journalists judgment jumped karl kaufen keiner ken kennedy kentucky kg khan kills kirche klasse knee knight
44 knock konnten kosten krieg könnten laboratory lage laptop larry laura laut lawrence leather lecture legislative
44 leicht leo lernen lesen li liberty liegen lifestyle lighting ligne lincoln lion liste listing literary lmao loaded
44 loi loin lonely loop lover luxury läuft mach mainstream maintaining malaysia mall manchmal manual manufacturers
44 margaret margin mario marshall maryland mask massachusetts mature measured mechanical mechanism mehrere meinung
44 meist mensch menu mercy midnight ministers minnesota missions missouri mitchell moderate monitoring moore mothers
44 motivation mounted mouse movements mp municipal murdered murray mutual mädchen märz mère nasa naval nelson netflix
44 netherlands neues neutral nevertheless newspapers niemand nimmt noble nombre nope nord notamment nr nuit nursing
44 nuts obwohl occasions occupied occurs odds offense oklahoma oliver ongoing ontario opera operated operator oral
44 oregon ought outcome outdoor outer outfit overcome overseas oxygen packed painful painted palm panic parallel
44 parker parks parle partei parti partir partly passengers passer passiert passé pat pause peaceful pension peoples
44 performances periods perry personen petition peuvent philip philippines phoenix photographer photographs
44 physically piano pin pipe pissed pit poem pole polish politik populations portrait pose pound pourrait powder
44 powered pr praise precious preferred pregnancy preis preparation preparing presentation pretend prevention priest
44 principle printing pris probleme problème producers prof projet prominent promises promoting protecting proven
44 prozent près président ps psychological psychology pub publications publicly pulling pump punch punishment purple
44 pursue pussy père quatre quel quelle quest quotes racial racism radiation radical railroad rally rangers ranked
44 rapidly rapport rat rated ratings raus reader realise recommendations recover recovered reden referring refers
44 refugees regarded regierung regime registration rein relate relax releases reliable rely remarkable remembered
44 removal removing repeated replied representation requested requests requirement residential responded responses
44 restrictions reveals revenge reward richtung rick rings rip risks rivers robot rocket rolle romance ron roots
44 rounds routes roy rude rue ruin ruined ruled ruling sacrifice samples sang satellite satisfied sauce saudi sc
44 scheint schliesslich scope screaming screw seal sean secrets seeds segment sehe seines seiten semaine separated
44 sequence seule seulement seventh shake shelter shield shirts shocked shore signals signature similarly sized slave
44 slide slip sohn sole sony sooner spaces spare spass specialist spectrum spider spots springs spy stability stats
44 stays steady stelle stellt stem steven stewart stimmt stocks stones stopping stranger strategies streaming stretch
44 strikes stroke struggling stunning submit submitted substance substantial succeed suchen sufficient suggesting
44 suggestions suits sum summit surprising surtout survived susan suspended suspension syndrome système tables tagen
44 tail tale talented tanks tap targets taxi tear ted tel temperatures tension terminal terror terry tes texts
44 thailand thompson threats throat tier ties tiger timing tissue tod toilet tokyo topics touched tourism toy toys
44 tracking trailer trainer trains transformation trap traveling treating treaty trials tribute trigger triple trotz
44 trouver tune tunnel turkish tut twelve twin uh ultra underground unions unlikely upcoming updates upgrade usage
44 utility vary vater venture venue vergessen verschiedenen verstehen versus vessel veterans victor vient vietnam
44 viewed villa vincent virtual virtually visits vois voll volunteer volunteers vont vorbei völlig wages wahl waited
44 walks wann warren warriors weed weiteren wells wert wheels wherever wider wien wieso wildlife willst wisdom wishes
44 witnesses wobei wooden wore worn worship wort worthy wounded wtf ye yea zahlen ziel ziemlich zudem zukunft
44 zunächst zweite équipe étais österreich
45 abilities aboard abortion abs abstract accent acceptance accepting accessible accidentally accidents accomplished
45 accuracy acknowledge acres actively adapted addiction additionally admission adopt adoption adventures advised
45 advisory advocate affects affordable afin agit aims airlines aka alaska albums amis amour amy analyse anderem
45 angela animation annually anonymous antonio antwort anytime apologize appeals appearing applicable applies
45 applying appreciated approached approaching archives argent argentina arrives arriving arrow artificial artistic
45 ash asset assignment associates assuming assure attendance attract aunt austria avaient aviation aw awake ayant ba
45 backing backup bacon bacteria bahn balanced baltimore banner bare barrel barrier basement bases battles beam beans
45 bearing beaten beats beau bedeutet beds beings bekommt belgium believing belongs beloved beneath berliner bernard
45 beside beta bias bilder binding bio biology birmingham bits bizarre blacks blade blake blank bless blessed blowing
45 blown bombs bored bottles boxing brad branches brazilian briefly brush brutal bubble bucks buffalo bug bulk burden
45 burger burst buyers cage cam campaigns camps cancel cancelled canon caps cargo caring carlos carpet carries casino
45 casting casual catching catherine cattle cave cbs cc ceiling celebrated celebrating census centres certified
45 charging charter charts cheaper cheating cheers chemicals cherry chill choix christianity chronic chuck cinema
45 cinq civilian classification classroom cleared clever climb clinic closest clouds clue coastal cock codes cole
45 collapse collecting collections collins colonial colored colours combine comics commence commons communicate
45 competing complain complaints completion compliance compound compromise confusion congressional connecting
45 conscious consecutive conservatives consistently consultant contacts contents continuous contrary controller
45 controlling controversial convenient converted convicted conviction cookies corn corporations correctly corrupt
45 costa costume couch counsel counties cow craig creator creature creatures cried criminals criteria crop cruel
45 cruise crush ct cuba curve custody customs dachte dam deadly dealer dealt decides declined decrease deemed
45 defeated deiner delayed delete deleted delta demo democrat demonstrate demonstrated dennis dennoch departments
45 departure depend deposit depressed derby describing deserved desired dessus destiny detective determination
45 developer developers developments devoted devrait dezember diabetes diagnosis didnt diesel differently
45 difficulties dig dining dirt disability disc discussing disgusting dish dismissed disorders displayed distant
45 distinction distinguished divisions dominated donné douglas drauf dressing drum duck duo duration eagle eagles
45 earl earning earthquake eddie egyptian eighth einigen einsatz elderly electronics eliminate embarrassing embrace
45 emerged emerging emily emotion emphasis employer encouraging endless enfant ensuite entscheidung erklärt erreicht
45 erster escaped ethics euros evaluation evans examine excess excitement exclusively exhibit expanding expense
45 experiments explaining exploration farmer farming farms fastest fears fehler fence fever fifteen fighters fights
45 filling filming finest fires flesh flew flexible flights flip floating flows fluid folk forcing forme formerly
45 forming forty franklin française françois freund fruits fur furthermore fällt ga garbage gather gebracht gedanken
45 gefühl gehören gemeinde gemeinsam generate generous genes genommen gentle gentleman gentlemen germans gesicht
45 glasgow glauben gleichen gleichzeitig gm gop gospel grad gradually graduated grain grammar grandfather grandmother
45 grants graphic graphics gravity grid grosser grows grâce guter gutes habits habt hallo halloween ham handelt
45 handsome harbor harsh harvey hated hates haven hawaii healing heating heights helen herz hinaus hiring hiv hmm
45 hoffe holder holidays holland hood horn hosting hosts hp hung hunger hurry hält höhe hören icon identical
45 identification idk ihres illustrated immune imperial implement implemented imposed incidents incorporated
45 indicates indigenous infinite inflation influenced inform ingredients insbesondere insight inspection install
45 installation instantly instruction integrity intensity intentions inter interactions interface introducing
45 invented inventory invested investigated investigations invitation ion ios ipad iranian isolated jahres jake jam
45 jamie januar jealous jeans jennifer jeremy jerusalem jessica jeweils jo jose journée juan judicial juli julia
45 julie jumping jungen jungle juni justify keith kennen kent kenya kicking kidding klein knees knocked kraft kunst
45 kyle köln laden lag lakes landed langsam lap laser lass laufen laughed layers laying lazy leaf lean lease legally
45 legendary legislature legitimate lens lesbian liability libraries licensed liess lightning lions lip listened
45 liver loads logical longest louisiana lovers loyal loyalty lt lucas lust machte madison magical magnetic maine
45 maker makers males manche manhattan manière manufacturer mar marathon marc marcus marijuana marvel mason
45 mathematics matin md meals meaningful medication medien meilleur menge mentally mere meters metres metro
45 metropolitan mg michelle micro migration mills minded mindestens mines minimal ministre miracle mise missile
45 mississippi mitarbeiter mitte mixture modified monate monsters moreover morris motivated moyen mps mt murphy
45 muscles musst mysterious möglichkeit nail nancy nasty nathan nationale nato nazis negotiations neighbors neil
45 nerve nightmare nintendo nominated nonsense norman northwest norway notion nouvelles nurses nutzen nächste nähe
45 nämlich oak obligation observation occupation oktober oldest operational operators opponent opponents ordre organ
45 organisations orleans os ours overnight owns paintings papa parade paradise parfois parliamentary partial
45 partially participating patch patent patience patrol pearl peer pepper perceived perception permit pete photograph
45 physician pic picks pics pie pig pile piss pittsburgh placing planes plates platforms playoff playoffs pleasant
45 plug plutôt podcast poet pointing poland politician pollution popularity porter portfolio portland portugal poster
45 potter practically precisely preliminary premiere prend preserve presidency presse prisoner privilege proceed
45 proceedings produces productive productivity profession professionals programmes promoted propaganda proportion
45 proposals propose protests protocol provision publisher punk pupils putin qualify quarters queensland quietly
45 quoted québec rachel radar rage rahmen raid ralph ram ranging ranking ranks rap raum reaches react reactions
45 realistic receives reception rechts recipe reflection regards regulatory reich relating relatives releasing
45 remarks reminded reminds repeatedly replacing requiring reserved reserves resist resolve respective
45 responsibilities restore restricted retain retour reviewed revised revolutionary rifle rival roberts robinson
45 rocky rod roi rolled rolls rot rouge rs rubber runner russians sachen sacred sadly safely sage sah saints sait
45 salad samsung samuel sandwich sandy satisfaction scandal scenario schaffen scheisse schlecht scholarship schweiz
45 scientist scratch scream screening sechs secured securities seien selber semble sends sentiment serial settings
45 setzen shade shed sheep sheets sheriff shine shoe shorter shoulders shy sicherheit siehe significance
45 simultaneously sink sinn sits situated sizes ski skip slavery slaves slept slight smartphone smiling snake snap
45 soap socialist solely sometime somit sommer sommes sorgen sorts souls soup southeast sowohl speakers spiele
45 spieler spielt spirits sponsored sporting spotted sprache spray spreading sprechen spricht sri ss stairs stake
45 stanley staring stating statistical statue stealing stepped sterling sticks stole stored strain strangers streams
45 stressed strict strictly striking structural stuart studios stunde stuttgart stück subsequently substitute
45 succeeded suche sucht sud sue suggestion sujet sunshine supplied supporter surveillance suspected sustainable
45 sustained sweat swedish swift swim swiss switched switzerland syrian sûr tackle tactics tard targeted tasks tat
45 tatsächlich tattoo tbh teenage teenager teens tennessee terrain terre terrorism terrorists testament testimony
45 texte th thai themes theories threatening thunder tigers timeline titel titre tobacco tochter tommy torture
45 touching tourist tours toxic trace traded traditions tragedy tragen transaction transactions transit translated
45 trapped trauma travelling treasure treasury tricks trips trophy tropical truc trucks trusted turner tweet twins
45 twist tyler ugh ukrainian uncomfortable underlying unemployment unexpected unfair unis unity unnecessary unseren
45 urgent useless utah valve vancouver variable vegetables vergleich verloren verschiedene versuchen versucht
45 vertical vessels veteran vi vidéo viewers villages vintage violation visa vite vocal volumes vorher voter voyage
45 vue vulnerable wa wahrscheinlich wallet warned warrant warrior wasted watson weakness wealthy websites weise
45 weiterhin welcher welches welsh widespread winds wireless wohnung woke wondered workshop worlds worries wound wrap
45 wrapped wrestling wright wären xbox xi yeux yield yoga zahl zehn ziehen zones zoo zumindest école étant êtes
45 überall übrigens
46 aa abandon abord abraham abu accommodation accomplish accordance ace achievements achieving acht acknowledged
46 acquire activist activists adaptation addresses addressing adequate adjacent adjust adjusted administrator admiral
46 adorable adresse advances advantages advise affaire affaires affecting aging agreements agrees ahnung airline ait
46 alfred aliens alike allegations allegedly alleine allez allied ally alternate alternatives altogether amanda
46 ambulance ami amsterdam analyst ancien anderer angebot anglais animated answering anticipated anxious anyways
46 apology appearances appreciation approve apr ar arabia arabic arch architect arctic argues arkansas arnold arrange
46 array artwork ashamed ashley assess assisted assists associations assumption assured athlete athletic attraction
46 attributed audiences audit aufs ausbildung authentic authorized automobile autour availability ave avis avoided
46 avoiding avril babe bachelor backs backwards baden badge bail bailey ballot bankruptcy basin basket batteries
46 beard bedeutung bee beg beginn beginnt beijing beispielsweise belly belonging bend beneficial bennett bereit bett
46 bevölkerung bi bietet blanc blanket bleeding blessing blew blieb blocking blonde blows bmw bo boden bois bolt
46 bombing booked booth bord bot boundary bowling bradley brains brandon brass breach breakdown breed breeding bride
46 bridges bristol broadway brooks bros bruder bs btw buck bucket bud bugs burnt bust butler buyer buzz bürger cabin
46 cafe café cal calculated calories camping cannabis capabilities capability cared careers caribbean carol caroline
46 cartoon cease celebrities cemetery cependant certaines ch chains challenged chambers chambre champ championships
46 chan chancellor changer chapel chapters charm charming chasing cheat cheer cher chick chiefs chile christine
46 cigarette cigarettes circles circulation citizenship civilians claire clan clarke clearing cliff climbing clips
46 closet closure cloth cognitive coke col colin collar colony columbus comeback commented compact companion
46 comparable comparing competitors complaining completing comply compris computing concentrate concerts conclusions
46 conducting conferences confirmation conflicts connecticut conscience consciousness consensus consequence considers
46 consisting console consultation consulting container continent continental contractor contributing convert cooked
46 cookie cooling cope corners corresponding cos counted coupe courtesy cowboys crashed creepy critique crops crushed
46 cruz cult cum cups curriculum curse cycling cœur dairy dakota damages darin darling daten deadline deciding
46 declaration declare deer defender deficit deinem delighted delivering demanded demanding demi demon demonstration
46 denmark dental deployed derek derrière designers destroying deswegen detect detected detection deutscher deuxième
46 diagnosed diameter diana diary differ difficile dimension dimensional dimensions ding dip diplomatic disagree
46 disappear dishes displays disturbing dive divide divorced dix dm doesnt doivent doll donate donated donations dos
46 dot doug doute dozens dragons drain dran drawings draws dresses dried drill dritten droite droits druck dubai
46 dublin dump duncan durant durchaus dylan dynamics développement eager earliest easter eaten ebay echo edges
46 editorial editors edwards effectiveness ego eins einzelnen elaborate elder elect electoral elephant elevated
46 eleven eliminated ellen embarrassed embassy emissions emotionally emploi enabled encountered engaging enhance
46 enhanced entertaining entfernt entity entrepreneur entreprise entries envie environ erfahrung ergebnis erklären
46 erneut erreichen erwartet erzählt essays essence establishing eternal ethical eure europäischen eva evolved
46 examined excellence exceptional excessive executives exercises exhausted existe experiencing expertise
46 exploitation exploring exports extending fabric fabulous facial fairy faites faithful falsch fascinating fatal
46 fathers favorites feat februar fehlt feminist ferry fertig feu fiber fig filing filmed finances financing firma
46 fisher fitted fitting fixing fl flags flame flames flavor fled flies floors fm focuses fold folgenden forecast
46 forests fork foto foul frankly frankreich franz freak freaking freely freeze freezing freundin fried frustrated
46 frère funktioniert fusion fuss fussball gabriel gaining gambling garde gars gauche gedacht gefahr gefallen gefällt
46 gehe genannt genauso generic gently genuinely geschrieben gestellt gewinnen glorious gloves gmbh goodness
46 governance governing gps grabbed graduation grandma grands graph grief grip grocery grosses grösste grössten
46 grünen guided guilt guinea hack halfway handful hannah happier happily hardcore hardest harmony harold harper
46 harrison harvest hatred hats headline heal heated heck heels helicopter heraus herren hilft hint historically hm
46 hobby hohe hohen holmes homework honored horizon hostile households hub hudson hug hugh hughes hull humble
46 hurricane hurting hybrid hype hälfte häufig hört iconic identifying idiots ignorance ignorant ignoring imagined
46 immigrant impacts implications import importantly importe impose inclusion indem independently indicating
46 indication indoor induced industrie inevitable infected influences influential informationen inhabitants
46 initiatives ink inn innovative insist insisted inspire inspiring instances intel intend intensive interact
46 interactive interesse intermediate internationale intimate invention investigating investing invisible inzwischen
46 ip isolation italien ive jacques janvier java jesse jets jeunes jeux jewelry joan joins joking jouer journalism
46 judging juillet juin julian jung junk jurisdiction kamen kampf karen keen keeper kenne kennt kenny keyboard kicks
46 kidney kindern kleiner klingt knapp knights komplett kreis kritik kultur kunden kurt könig körper labels lacking
46 ladder laisse lamp lance laquelle lasted lasting laughs laughter laundry lawsuit layout lbs leak lediglich legends
46 leipzig lemon leonard lesser lgbt liberals licence licht lien lifted lifting lighter likewise limitations linda
46 linear lined lineup linie linux lire livre lloyd lo loading lobby locally locker lodge logan longtemps lords
46 lorsque loser loses louise lucy luft luis lung lyon länger lösung mache madame magazines magnificent mains majesty
46 malcolm malgré mandatory manga mannschaft manuel manufactured marche marché marco maritime markt martial massage
46 masse matching mathematical matrix mc meantime measurement measurements measuring mec mechanics mechanisms median
46 medieval mega membres meme mentions mer mercedes merchant mercury merde merit merkel mesure mice michel mighty
46 milan mild milieu mineral minus miserable mitglieder mittlerweile mixing mob mobility modest molecular momentum
46 monat monaten monetary monkey montana montreal mot motive motorcycle motors mots mph mud murders musicians musique
46 myth mêmes müsste nachrichten nahm nails nationwide natur navigation nbc nc nearest neighbor nen neo nest neuer
46 nevada newcastle newest nhl nicely nicholas nicole niemals nigerian ninth nochmal noir nombreux nomination
46 nonetheless noon northeast notable nouveaux novels nowadays nut nutrition nyc objectives obligations observations
46 observe obsessed occasional octobre offen olive omg openly operates opfer opposing optical orbit ordnung ore
46 organised orientation oriented origins orlando ouais outcomes outlook outta oven overview overwhelming owe owen oz
46 packing pairs pale palestine palestinian palmer panels paragraph parish parmi parole particles passionate passive
46 passport passt password pastor pathetic pdf peine penalties peninsula penis penny permanently permet permitted
46 pets petty peur phd phenomenon phillips physicians pill pills pilots pine pipeline pirates placement planets
46 planted plein plötzlich po pockets poems poison pokemon poker politically politiker politische politischen polls
46 poorly pork portable portal ports portuguese possibilities potato potatoes pourtant pouvez prayers precise predict
46 predicted preference premiers presenting preserved presidents presque pressed pressing presumably pretending
46 prevented preventing pricing prints priorities probe proceeds produit profitable programm projekt promising
46 pronounced propos propre prosecution prospect prospects protective proteins proves provider providers provinces
46 provincial provisions präsident pt publish publishers puerto pulse punkt punkte purchases purchasing purely
46 pursuit période qualities quantity quantum queens questioning rabbit rainbow raises ranch rand rang ranges raped
46 rational rats raymond rays rd realised realm reasonably rebel rebels receiver recherche rechte recognised
46 recommendation recreation rede reed reflected reflects reforms regel reicht reign reihe reject remainder reminder
46 remix rendre renewed rental repairs reportedly resignation resigned resolved respected responding restoration
46 restored resume retained retire retreat rev revenues rewards rhythm richmond richtige rider rides ridge riot
46 ripped rises ritual rogers roller rom rookie rope roses roster rotation rt russland ruth région safer sag salon
46 samstag santé satz savage saves scan scare schau schauen schemes schmidt scholars schritt schuld schwarz schöne
46 schüler screens sealed sebastian sectors seeks seemingly seid seized selfish sells selten semester sen senators
46 sensible sentenced sentences seo separately separation septembre sergeant serie seront servant servants servers
46 setup setzt severely sexually shadows shakespeare shaking shallow shanghai shark shaw shipped shitty shocking
46 shook shooter shorts shout siblings sieben sierra silk simpson singh sins siècle sketch skilled skull slam slim
46 slot smash smells societies socks soda sol solchen solved someday sonntag sophie sophisticated sortir sounded
46 southwest sowas soweit sp spam span specialized specified spectacular speeds spencer spite sponsor sr staat
46 staaten stack stamp stan stance starring starter static stern stimme stimmen streak strengthen strings strongest
46 struggles su submission subscription subtle subway succession suited sunny sunset superman supplement supportive
46 surfaces surgeon surgical surprisingly surrender surviving survivors suspicious switching symbols sécurité série
46 tablet taiwan tales tan tastes technically technological teilen teilweise tellement temporarily tender tends tent
46 terme thanksgiving theft themen thereby thermal thesis thoroughly threshold throne throws tide til tin tire tires
46 titled tl todd toe tolerance tooth tops tor torn tourists towers trades traditionally tragic transfers transform
46 transformed transparent traveled travels travis treatments treats tremendous tribal tribe tribes tribunal trio
46 troubles trouvé trunk tweeted tweets typ uber unbedingt unbelievable uncertainty underneath understands
46 unfortunate unhappy uni unlimited unserem unten unterstützung unterwegs urge usb vacuum valued vampire variation
46 variations varied vas venir vent verbindung verdict verein verfügung verlassen vermutlich verwendet victorian
46 viens viewing viral vitamin vivre voilà voit voiture voix wahrheit wallace warehouse warfare warming warn warner
46 warten washed washing wasting watches wears weder weekends wenige wenigstens whites wi widow wirst wirtschaft
46 witch withdraw withdrawal witnessed wives wochenende wont workout workplace worrying worte wounds wusste wählen
46 yelling yorkshire youngest yup zeiten zeitung zimmer zuerst zuvor âge ändern écrit époque états öffentlichen
47 absent absurd abused accommodate accordingly accurately activated acute adelaide admire adore adrian advisor
47 aesthetic af affiliate aktiv aktuell algorithm altered aluminum amber anal anchor andrea andreas annie août
47 apartments archive arme armée assurance asylum attitudes attorneys aufgabe aurais auteur autos axis banana barack
47 barn baron barriers bean begriff behave beitrag belonged bent bericht bernie berry besuch betting bewegung
47 bezeichnet bildung blair blogs bonjour borrow bounce br brady bras bravo brisbane broadcasting broader bruno
47 brussels bryan bullets bulls buses buttons cadre cannon canyon capitol carriers carte catalogue cathedral caution
47 celtic centered certification chairs champagne characterized chen chi chin circus civic civilization clash classe
47 claude clause cleaned clerk clown cluster cohen colonies compatible complained complexity complications compounds
47 comprendre confiance configuration confusing congrats considerably consistency contacted contractors convenience
47 cooler cord correction cottage cousins cr cracked creativity criticized croire crude cuisine curry cyber cylinder
47 dale dancer darunter dash deaf dealers debts decreased defended deliberately delicate demain demander demons
47 denial denkt dense deposits depot desires diamonds dictionary digging dignity disappointing disappointment
47 disclosure disk disposal distinctive diving dock doctrine documentation documented donation dragged drake dresden
47 drin drone décembre dürfte ehe ehrlich elegant encounters englisch ensuring enterprises enters enthusiasm
47 entscheiden entweder entwickelt environments equation erde erfahren ergebnisse erkennen erwarten escort esprit
47 espère evaluate evident exams exceptions excuses expectation expedition explosive expose expressing extends
47 extract facilitate failures faux felix fenster ff firmly flexibility florence flour flowing flüchtlinge folgt
47 formally fossil fotos founding frames freien freight freiheit freitag freuen fridge friedrich frost frustration
47 früh functioning furious février gameplay gauge gb gdp gebe gebäude gefragt geh gehabt generating geneva gesetz
47 gespielt gewalt gewählt gig gleiche glenn glücklich goat goddamn goddess gov graduates gruppen gründen guides
47 habitat hampshire han hannover harassment hazard helmet herbert hindu holders holdings honesty hut ideology
47 illusion immense inappropriate inclusive indie indirect infant infections ing initiated injection innings insects
47 insert institut institutional instructor instrumental insult intact interference interim interstate interviewed
47 intérieur intérêt investor irgendwann irrelevant itunes jackie janet jedenfalls jefferson jemanden jerk jin joel
47 justified kaiser kilometer kindly kindness kitty komm laisser lamb lame landes langue launching lauren leaked
47 lebanon lebens lebt lectures leeds legit lehrer leon leuten liar libre liga liking lily linken liquor locals
47 lottery lou luther länder ländern machinery magnitude mandate manque mansion manufacture martha matched mates
47 mediterranean meilleure meines messed messenger midi milwaukee missiles moderne modes monica monsieur moses
47 mouvement munich musician mussten nahe namely nashville neat nebraska needing negotiate nennen nennt nephew nerves
47 nhs nix noah norm notably noting novembre nsa nude null nummer observer offenbar offre offset ol oppose optimal
47 orchestra ordering organs origine ottawa otto outbreak outlet outlets oval packages pad pakistani pal parameters
47 participated paths peers pending perdu perfection petits ph philippe pi pigs pirate plaisir platinum playstation
47 pledge politiques pond portions possess posters practicing praised praying precision premises prescription
47 preservation priests privately prizes probability produits prohibited projected prophet proposition protesters
47 proving présente publicity pulls punished puppy puzzle qualifying qualité quarterly quebec questioned rapper
47 reasoning rebecca rechten recipes reconstruction recruiting recruitment referendum refuses refusing regarde
47 rehabilitation reid reise relaxed rencontre reporters resistant reynolds richter rico riders risque robots rockets
47 romans rosa ruby ruhe ruins rum rumors runde résultats rôle sack sail sailing salle sally salmon sanctions sanders
47 sara satan scheiss schluss schreibt schönen scout screwed scène secretly segments seller sensation shades shapes
47 sheer shelf shifts sieg siege silicon simulation sinne sinon sitzen skinny slice slipped smallest sneak solving
47 sonne sore sortie spa spark specially speculation spelling sprint spurs stakes stanford steak steep stefan stein
47 stevens sticking stolz straw struggled subscribe subscribers successor surveys survivor sympathy tab talents
47 targeting tee teenagers teile telegraph territories theoretical thumb timber tits toast touches toyota traces
47 traits travaux travers trek triggered triumph tumor tx tür uncertain universität upload upside ur urged usd
47 utterly vaccine variables vector vegan venezuela venus verdient verfahren verhalten verkauft verstanden verstehe
47 versuche veröffentlicht vienna vinyl violations visitor voici void voltage voluntary vorstellen wade wang weigh
47 wen werk westminster whatsoever wheat whip wicked width wifi wikipedia wipe wished wollten wolves wonders wrist
47 wwe xd zahlreiche zeichen zieht zombie zug zuletzt ähnlich
""",
    "devanagari": """
15 ke
16 hE meM
17 kI
18 Ora kA ko se
20 hEM
21 BI eka karA para
22 hI ho kara nahIM ne to
23 TA isa ki lie
24 Ahe gayA jo kiyA nAhI yaha
25 Apa garnuhos karane rahe sATa yA ye
26 BArata TI Te aba apane diyA karate koI kuCa kyA mahat rahA taka
27 Aja bAda bAta deSa hama hotA jI jaba kAma kisI mUlya nAma na rAjA rahI vaha vo
28 Adi AtmA PAila Pira agni apanI bahuta cayana dina do gardaCa garna hara huA hue jA jAtA kahA karatA kiMvA kzetra
28 lAgi lekina loga mEM nA nAva nahI pahale qAwA rUpa samaya sarakAra vAle va
29 A ARi Darma agara arTa bAra cAhie de deva dvArA gaI gaRanA gae hUM hogA hone hotI ina isake kaBI kaI karanA kareM
29 majakUra mana nirmARa pfzWa pitA prakAra ra saBI saMKyA sakatA taraha unake vastu
30 Apako BagavAn Ca Ese Gara SIrzaka Sabda aDika apanA brahmA dI dastaEvaja euwA garieko he huI jAne jAte jEse kAraRa
30 kArya kama karato kfpayA kramAMka le liyA logoM loka mAna me mere modI muJe nazwa pAWa pAsa parata pradeSa prayoga
30 puravato putra rasa sAla saba sabase sakate samAvizwa staMBa tapAIMle unheM unhoMne usa usake use uttara vA ve
30 yahAM
31 ADAra Apake BAratIya BAzA EsA KAlI Pala SElI SrI aBI aMtarButa akzara avEDa bAre bIca baMda bana basa devata dila
31 dillI doza evaM hamAre hote ise jAtI jIvana jahAM jaya jyAdA kAla karaRe kele klika kyoM lAgU lagA mAM mAhitI merI
31 navIna pravizwa qewA rAjya rAma raMga sTAna sarva siMha stara sva taktA tapAIM tuma tva unakI vAlI vara varza
31 vyApti yadi yo
32 Age AkAra AvaSyaka BAI BAga CEna Kuda Pakta Pilma SurU aMtarBUta aMtargata acCA alaga anya badala bahu bala banA
32 cAlU cala cunAva dene deto dinAMka donoM duniyA guru hameM hogI indra isI isakA jAe jisa jyA kAMgresa kAQUna kEse
32 kOna kahate karAyacI karAyace karake karmA karo kevala kyoMki lekara loqa mArga mAtA mAtra merA mila muKya oLa ora
32 pAnI pArwI pAsavarqa pUrI pUrRa patA pati pe prApta pradarSana priya pulisa punaH puruza sUcI saMdarBa sahI samAna
32 sirPa srota tA taTA taba truwI upalabDa upayoga usakI vAlA vikAsa yahI
33 ADIpAsUnaca Aheta Ama Ane ApakI AtA AyA BUta DaramA EsI KilAPa PAMwa SAmila Sakata SarIra SoDa WIka aSakya akzare
33 anta anukramaRikA anusAra ap araTahu astitvAta bAhara badalA binA brAhmaRa cAhanuhunCa dAKavA dOrAna dUra dUsare
33 da deKa dete devI dyA e ekA gAMDI gayI gfha guRa hATa hamArI hetu honA isalie isameM itanA jAegA jAnA jAnakArI
33 jArI jYAna jagaha juna kala kamI karU karaRyAsAWI karatI karata kare kareMge kelele kfzRa kozwaka kula lagatA liye
33 lokU mAMqaRI mEMne maDya maDye maMdira mahilA muni niScita pAWya pAkistAna pAna pUrA pUrva pada pariBAzita
33 parivAra parivartana pasaMta pattA prajA prati punhA putrA pyAra rAta rUpamA raTa rezA sAmAnya sAmane sTiti sUtra
33 saMpAdita saMvAda saNKyA sewa sirjanA strI surU surakzA suru tAlikA tIna te tumhAlA una unakA usane vApara
33 vAparakartA vahAM varga vastU veLa viBAga viSeza viSva vizaya vyakti yAda yajYa yoga yudDa
34 AI AdamI ApaRAsa ApaRa ApakA BAjapA BUmi BagavAna Bara BavAn CapAI Cowe Dana DyAna Gawaka ParkAuMCa Sahara Sakti
34 Sakya SikzA Siva aMtara aNga ahar arebika arre bAhu bacce banAne batA biMdU bihAra budDi cAhate cAra caraRa ce
34 cinha dakziRa dara deKA deM denA detA devatA die divasa fzi gAMva gati gawa gaye go guRaDarma hA hAlako hamArA
34 hameSA hindI hindU indriya isakI istemAla jAMca jAna jala jana janatA jawila jisameM jise kAPI kAgajAta kaba kahAM
34 kahIM kaha kakza karAH karRa karamA kie kramAMkana krama kumAra lA lAKa lAla laga lage lo mA mIqiyA mOta mUla
34 mUlye maMtrI mahAtmA mata mftyu milA muKa nambara nara nayAM nirdizwa nivaqA pApa pUre pUrvanirDArita paSu pahalI
34 parama paricCeda paryAya patnI patra pfTivI prARa praBu praDAnamaMtrI praTama pramARa prata pratyeka praveSa
34 qAwAbesa rAja raKA raha sAWavA sI sTApita saMbaMDita saMpUrRa sahita sakatI samAja samApta samaJa samarTana satya
34 senA sevA stamBa suKa subaha surakzita suta svahiM svayaM tU tapa tara taraPa teja terI tere truwi tvI usakA
34 uttama vAkya vIra vahI vana varRana wIma
35 AQaLalI AQaLale AdeSa Ae Apane AtI Ate BAva BU Baeko Bane Baya CAyA GusAunuhos ISvara KAna KaMqana Kela Pilwara
35 QAMcA SIrza Sara SuBa Upara WaLaka aDyakza aMtima acCI acCe ajYAta akza alAvA amerikA aneka anna antara ase avaDi
35 bARa bAla bIja bacata baccoM baje balAI banAyA bane bola cIna calA darSana darda deKane dfSya diSA div divya duHKa
35 eksaweMSana galata gareko garnuhosa gunA hAlAMki halavA hamane hari hasta hiMdI hoMge hokara hunCa hyA indrA isase
35 itanI itara itihAsa jAIla jAgA jAti ja jabaki jajYa janma jara jatana jilA jisake jisase kAlU kahAnI kahanA kappA
35 karItA keMdra kisa koSiSa koqa kriyA lAina lI lagI lakzya lene lete liKA mADyama mAMga mAMsa mAhitIkoSa mAsa mAtrA
35 mE maDu magara manuzya matalaba mile muKyamaMtrI nAhIta nAmA nIce naI naMtara nadI nagara nama nayA netA
35 niyaMtraRa noMda pAda pAsUna pEse pICe pUjA paNkti paScima pahile pariRAma parimARa pawwI pitta praBAva praDAna
35 pradAna prajApati prakASa prakfti pramuKa prasAda pratimA pravizwi prayatna prema rAhula rAzwrIya rUpaRa rUpata
35 radda rahatA rahate rudra sA sAre sImA sTApanA sUcanA sUrya sabE saha sake saknuhunCa samAveSa sampAdana sara
35 sarakArI sattva savAla skUla soca soma strota svarUpaRa tEyAra tala tapAIMko usI vAc vAloM vacana varRa veda
35 viDAnasaBA viDi vicAra vikalpa vitaraRAcI vizRu vrata wAkA yAdava yAtrA yeta yogI yojanA
36 ADArita Aditya ApaRAMsa AvaSyakatA AvfttI AyAta Aye Ayus BIma Bakti Bayo Bojana BrAtA CowI DIre GawanA Gna KAlIla
36 KAne Panwa SAdI SAma SAyada Seza Sira SrezWa SuBakAmanAeM TIM WarAvika WevAyace aDikAra aDyAya aDyayana aMSa
36 aMdara aMgrejI aSva agasta agra ahavAla anukUla anumati arDa arjuna asela avasTita bAbA bApa bAyAM bEMka bIjepI
36 bahana balki banI basavA batAyA bawana bijalI bindu brAhmanahiM cA cAhatA cAhe cAheko cI cOkawa cale cukA cuke
36 dAna dAyAM dAyarA dUsarI deKate deKeM deMge detI deta diS eMqa ekURa gaRa gardA garine garnakA griqa hAM hAla
36 hAyaparabolika hatyA hemA hfdaya hissA hita hoU iMqiyA itane ityAdi jAegI jAsta jAye jEsA jIta jagant javAba jile
36 jisane joqaRI juLaRI kAgajAtamA kAlAvaDI kAmanha kAnUna kAryakrama kaMpanI kaSmIra kamAla kanyA karatAnA
36 karateveLI karegA kelA kelI kesa kftI kitanA kitane kiye kona korwa kowi kuru lABa lagaBaga lakzaRa lenA logo
36 mAmale mAnA mAnaka mAnava mAra mArca mAyA mUtra maDIla madada mahilAoM mantra maya mhaRUna milI milatA mitra
36 mokaLI muMha mudrA mudraRa nAga nae nakA namunA nfpa nirdeSita nivaqa niyamita oLI pAMca pARqava pAhije pAyA pEdA
36 pUrvanirDArIta pahacAna pahilo pahuMca pakza pala parIkzA pasaMda prAraMBa prayAsa prayogakartA puQe puRya
36 purusahiM rAjasTAna rAtri rAzwra rUMdI rUpAMtarita rUpAntaraRa rUparezA raKa raTAI racanA rahane rakta reKA roga
36 rupaye sADu sAhaba sAmA sArI sImAreKA sTa sTira sTita sUta saBA saMBAvanA saMGa saMga saca sakriya samAvizwIta
36 samasyA sammAna sewiMgja sidDi sira slAiqa svIkAra svarga tAki tOra tapAsA tapAsaRI tayAra terA truwIH tulanA ucca
36 umra vApasa vAta vAyu vEse vIqiyo vIrya vahIM vajaha vartamAna viDAyaka viSvAsa viroDa vistAra vitaraRa vowa vyAja
36 vyavasTA yogya yuropa
37 ADI AKyA AMKoM ASrama Aga AlI Ale ArTika ArakzaRa Aropa Asana Ayojita BArI BAratI BIzma BUla Bakta BarA Barata
37 BasmA Bavizya Beda CowA DArA DAtu Danus DanyavAda GaMwe Gfta Gora I JAlI KAtrI Kabara Katma ParkAuMdaCa SAsana
37 SIrzareKana SUnya SaMkA SabdakoSa SakatA Sakate So SoDA SuruAta Tapa UMcI WAqo WegAnA aBiyAna aDikatama aDoreKana
37 aMta akzama alpa amAnya amfta anvita asU asalI astitvAtIla asura atirikta avasTA avasara bAc bAhya bAkI bAteM bAwa
37 bEWe bI banAe banane banda bareu behatara berIja bewI bolA bole cOqAi cakra calate cinhe citra dUsarA dala dalita
37 dama deKakara deKo deRe deha dera diKAI dilelyA dinoM dona dosA dosta dravya duherI dvija dyAH ekatra enwara fsi
37 ftu fzaBa gALaRI gIta ganDa garBa garCa gariekA giri golAkAra grAma graha gujarAta hAra hajAra havis hiMdU hoM
37 huna iMgliSa iMwaranewa icCA inakI inake jAeMge jAnate jAo jEsI jaldI janmA jaqAna jarA jarUrata je jisakA joga ka
37 kaMsa kaPa kaTA kahI kalA kappe karUna karanI kejarIvAla kelelI kelelyA kfsnI kimAna kisAna kramAMkAcI kunE kzaya
37 lAI laGu lagAyA lebala liMka mATi mAUsa mAnaharU mEca maDura madata mahAdeva mahAna mahIne mahatvapUrRa mara mela
37 milane milegA minawa miti moWe moqa muKahiM mukta muslima najara nakkI narA nareMdra nikAla nikala nirDArita
37 nirRaya nirdeSIta pA pAnA pAne pArSvaBUmI pArTa pAra pAtra pEsA pI pUrRAMka paMjAba pahalA pahilI pahilyA pani
37 paraMtu paramanha pasaMtIce pasu pavitra piCale pivowa poswa prAYc prAnahi prIti praRAlI prakriyA pramARapatra
37 pura pustaka puzpa qAve qara qigrI rAjanIti rAjanItika rAkzasa rAzwrapati raKanA raKane raRa rahatI rahegA rakzA
37 ratna relave roka romana ruMdI rupAta sADana sAmAjika sAta sTAnIya sTitI sUcImA saMbaMDa saMca saMjYA saMpAdana
37 saMracanA saMrezaRa saMskAra saMskfti saMyoga saMyukta saPala saPalatA sakiMdEna sakiena samUha sandarBa sarU sat
37 skrola suDArA sura svAkzarI svAmI svAsTya svarUpa svataMtratA tIrTa taBI tahata tama tapu tattva tejU traya tuJe
37 tumhAre ucita ujave unako usameM usase utpAdana uttami uttarI uzRa vAcanIya vAsa vEDa vajra vakta vastuko vfdDi
37 viBinna viJArqa vidyA vijYAna vijaya vipra vivAha viviDa viza wAipa wIvI wipaRRI yAdI yeTe yoni yuDizWira yuga
37 yuvA
38 AMdolana AcArya Adya AhAra Ajya AkASa Akara ApalyA AyAma BAryA BUmikA BandA BartI Bayu Bitra CAtra CAtroM Canda
38 DArmika Druva Dvaja E EjenqA GozaRA JAle KA KAnA KUba KUna KarAba KuSI KuSa Kule PAMw PAMwvarka PEsalA Paraka PelA
38 SAha SAstra SIta SaMkara SabdoM Sakra SarmA Satru Soka Sukra WUlo WaravA aDikArI aTavA acala adyAvaDika adyayAvata
38 aksara allAha amita anila annI antarA antima antya anucCeda anuvAda aprEla arko asalelyA asalyAsa astra asvI
38 bAhyareKA bAjAra bAteu bIra bIrayi baMgAla baca bali barAbara baranata barobara bayAna bedi bewA bewe bfhaspati
38 bisnu byAja cEnala cUrRa cakzus calI calatA candra carcA cehare citta cukI cyA dEtya dUDa dUrI daRqa daSamAna
38 dastaEvajAcI dastaEvajAta deKanA deSoM degA dekara dfzwi diKA divyU dostoM droRa durlakza dusare duvA dvitIya
38 ekerI ere esa fc gAyatrI gadA galatI gardE garinCa gariyo garnu gola grahaRa hAsila halkA hame hariyARA havA haya
38 hfd homa iMqeksa iMsAna inheM jAU jAyegA jIvita jYa jalda jamIna janahi jarUra jasakA jasamA jata jela jiMdagI
38 jina jisakI juLaRIcI julAI jvara jyAcyA jyotis kArqa kAryAlaya kAryAnvita kAya kImata kaLa kadama kahane kahatA
38 karAyacA karaRyAta karitA kavi kavitA kendra kft kfzi kiMmata kinArA kisAnoM kitanI koRatehI koza krikewa kroDa
38 kyArekwara kzIra kzaRa kzatriya lAMbI laKanaU lagAne lagAtAra lahAna leKana leM lebalsa letA liKa liNga liNka loha
38 mAgIla mAnasa mAswara mULa mUlI mUlyAsAWI maDyama maDyi mahArAzwra mantrAI manu mati mayA mewnuhos mfdu milakara
38 milatI modIjI muJase muMbaI muSkila mudraka nArAyaRa nArI nAve nIti nIvaqA nOkarI naMbara namA nambarako netftva
38 nfpA niDana nirDAraRa niryAta nivaqalelyA niyama nizkAsana noMdaRI nurUpa pARi pAdA pAe pAka pAnqava pApahiM
38 pArTiva paCi paMkti padA parIkzaRa parameSvara pardaCa pareSAna parvata patTara pattra pekzA pewa prATamika prApti
38 praBA praBAvita praSikzaRa praSna pracAra pradarSita prastuta pratIka pratiSata puMs qAla qAvA qAvIkaqe qabala
38 qijiwala rAmA rAvaRa rUpareKA raKate raNa rahanA raheM rakza reGa rekarqa riporwa rojnuhos rupAMtara sAPa sAWI
38 sAbita sAcA sAgara sAija sAmagrIharU sArA sEnya sItA sTAI sUtU saMSaya saMdeSa saMgIta saMgaWana saMjaya saMpAdIta
38 saMparka saMsAra saMvatsara saMviDAna sabako sadasya sakzama samAMtara samApti samAsa samBava samasta sambanDita
38 samiti samudAya samudra sarAsarI sarasvatI sattA sattvata satyahiM savitA seksa sidDa siswama slAIqa smfti sneha
38 snigDa so somahu spazwa srI suDAra suDAraRA suKu sunA suna svAgata svaMyacalita svacAlita svarUpAta svataH swAra
38 tEla tI tanu tarIke tela terso tulya tumhArI tyA tyAtIla tyasapaCi uBe uByA uGaqA uMcI uWA udaka ujavA ujavIkaqe
38 ummIda unase upAya upa usako vAha vAstava vAstavika vaDa vaca varuRa vastra vebasAiwa vfkza viDAna vid vistfta
38 vitaraRako vizayasUcI vyApAra wI wemplewa weswa wippaRI yUM yaSa yama
39 ADIca AKira ASA AdityA AegA Agata AhavanIya Ahuti Ajakala AnA AnaMda Ananda Ao Apale Aqave AqavyA Ara Arya AtIla
39 Atmaka AvAja Ayoga BAgahi BAvanA BAveu BItara Bale Banne BartA Bavana Binna Buja Cavi Cupe DArikA DImAn DaratI
39 Gftu Gozita Isvara KAte KojI Koja Kolnuhos KoqUna PUla PaMkSana ParavarI Pona Powo Prema SAMti SIGra SIwa SUla
39 SUra SarAba Sastra SevawI Sizya SrfMKalA Suci SudDa Sukla Sveta UrDva UrjA WevA WikARa a aBAva aBivyakti aKila
39 aMka aNgula aSakyaH adButa agale agrata aha akzAce akzarAMcI amara ambu amftA amla antarikza anuBava anukrama
39 anumAna anuprayoga anurUpa aparADa araData arabI are arka asA asTi aspatAla bAhera bAjUsa bAkasa bAkyata bAriSa
39 bAtoM bAvajUda bAyu bEWaka bIcamA bacanahu bacapana baccA bajrA balI banAI banAnA barasahu belA besa biDi bila
39 bilkula biprI boDisattva bolI bolate borqa bratata buDa bulewa burA cAhanu cAhatI cAya cAyanija cInI cUta calo
39 caru ciMtA cora dAnava dIrGa daDi dacCinu dakziRA darja dasa dastaEvajAce deheu desAI dilelA dimAga dis duHKu
39 duhitA duryoDana dusarI dvAra dvaya dvijA eksaporwa envelop fRa gAmA gAya gEsa gUgala ga gaMgA gaNgA gaja ganDI
39 ganDarva ganu gaqada garIba garne giraPtAra golI hAToM hAiparabolika hArdika hamalA hamale hinda hiravA hisAba
39 hitanha hoina hu iMca ilAja inakA jAeM jAkara jAta jIva jUna jYAnata jalahi janavarI jarUrI jarmana jinake jinheM
39 jinhoMne jitanA joqA jora juLavA judDa kAgajAtako kAhI kAlA kAra kArana kArayata kEsA kakzaharU kalpa kalyARa
39 kapAla kappyAMcI karAra karAvayAce karIba karaRyAjogI karaRyAsa karanahi karma karsara kawu keMdrIya kelelA kfpA
39 kinAra koRa kramAMkAce kramAMkAsa kramANkana kuSala kuYjI kyUM kzamatA kzetroM lAne laMqa lacCanahu lagatI leKa
39 leKaka lokasaBA lovarakesa mAJe mAnya mArA mAtrahiM mEdAna mIna mOjUda mOkA mOsama mUlyAMkana mUrDA mUrti maI
39 maRqala mahI mahasUsa maryAdA mehanata mfd mfga milate mobAila moha mokza mukti musalamAna myAkro nABi nAgAI nAhIH
39 nE nIMda nIvaqa naraka nehamI netAoM newavarka niLA nijI nikazAMSI nitya niyaMtraRe nowa nyAya nyUnatama oLIcyA
39 pAI pARqu pAWyAce pAWyAtIla pAkistAnI pAlana pAradarSakatA pAvara pUCA pUrvAvalokana paTI paTa padma pahilA
39 pahilyE parantu paravAnagI parimArjana patrakAra paya pepara pfTvI pfzWe pitAmaha praSAsana prada prakArya
39 pratilipi puQIla punyi purAne purI puwa puzwi qAUnaloqa qAunaloqa qijAina rAKna rASi rAcCasA rAga rAhata rAjaDAnI
39 rAjyoM rAstA rAtra rAuMqa rAya rUpAMtarIta raheMge raja rajata rana ranahiM re reKAcitra rela rikAme roja roqa
39 sADAraRa sAMsada sAhitya sAina sAloM sAmagrI sAno sArnuhos sAvaDAnatA sO sTAnI sUraya saDyAce saMBava saMDi
39 saMGarza saMcita saMsTA saMsada saMskaraRa saYcAlana sabdu sahAyatA sahayoga sakArAtmaka sakti samAcAra sama
39 samarTita samara sambanDa samma sampUrRa sapanA saplimeMwa sarIra sarakavA sarvasADAraRa sarvhara sattama sirIlika
39 sitaMbara sivU skripwa snAna sone spreqaSIwa sresWanha suBa suDArIta suhfd suviDA svIkArA svaBAva svarRa svataMtra
39 sweSana tAmra tAra tAta tEyArI tIkzRa tIvra tasvIra tatva taya tftIya tikta tumheM turaMta tvac tyAga ucAi
39 udAharaRa udaYc ulawyA ulwA upama upayukta utpanna vAhana vAra vArzika vIM vaMSa vaSa vahni varzoM vastuharU vasu
39 vatsa veba vega vfdDa vftta vftti viBAjaka viS viSAla viSizwa viSvavidyAlaya vicalana videSI videSa vimAna vinA
39 virAwa viroDI vitta vizama vyakta vyaktigata vyavahAra wrena yAnurUpa yAra yU yUpI
40 ADunika AMKa AMtarika ASraya AWa AcAra AdAna Adyanha Agama AheH AjAdI Akfti Apase ArAma AropI Arta AsAna Asa
40 AsapAsa Ata Atmaja Aya Ayojana Ayu BEyA BImA BImasena BIsmahi BUzaRa Badra BarI Barati Bava BedI BejA Bikzu Boga
40 BrazwAcAra Caha CandA CapAIyaMtra DAmA DAraRa DI DUpa Danata Dara DerE DftarAzwra Dvani Gana Gorahi GusAuna ISa
40 JUWa KAsa Kara Karca Kola KoldaCa KulA PAMwaharU PAyadA ParkAunuhos Parka Peri Pesabuka PilmoM PreMca SAKA SAnti
40 SIla SIw SUdra SaNKa SaraRa Sata Sevawa SiKara SikAra SikAyata Sikzaka SilA SlezmA Srama Sreya Tapnuhos aBra
40 aByAsa aDikAriyoM aDipati aDvaryu aMga aMsahiM aSoka adfSya aditi aja akwUbara alpahiM amerikI anala ananta antika
40 apaha aparicIta apavAda araba arajunAI ari asama asara asat astru asurata ati atiTi avaDI avaSya avalokana avayava
40 awa ayoDyA bAbU bAherIla bAkasamA bAlata bAnDava bAna bAsa bEWA bEWa bImArI baDAI bacA bacAne badalAva badalU
40 badalale bajAya bajawa balavAn banAkara banAye banDu banavA bicCeda bid bidyA bilakula bisI bisvanha bolane budDa
40 cAMda cAroM cAyanIja cCIrU cCayAI cIja cOkaSI cUranAI cacCus cakkara calane candana caturTa ceka ceta cikitsA cupa
40 dA dAha dAma dAnahiM dAsa dAvA dOra daSAMSa darasanahiM dastaEvajAcyA dastaEvajAtIla deKAunuhos deKI deKi dfQa
40 dfzya diKAyA diKa dinanha diye drava dravyAI dronA duKa duSmana dukAna dyuti ekApekzAjAsta ekaca ekaka ekala
40 ekarezIya ema fsaBanha gAlI gAne gEra gOrava gOtama gaMBIra gaRita gale ganDaka garAunuhos garaBA garera
40 garnuhunCa gira grAmIRa grIka graMTa guqa hAlata ha haMsa hada hamase harU hastI have heqara hfdayU hiMdustAna
40 hiMsA hiraRya hoRAra holI honI iDara iMpuwa iMqiyana iMwaraPesa ika ilAhAbAda inameM inavharsa inqenwa isIlie
40 isako islAma jAMBaLA jAla jAnI jAnatA jAyace jYAI jammU janapada janarala japavA jasale javAna jevhA jihvA jisame
40 jit joni juDisWira jyAsAWI kAYcana kAle kAryakartAoM kAryoM kAwa kEMsara kEsI kaMpyUwara kaPi kaWina kahatI kakzA
40 kalpanA kamala kapUra kapa kaqe karAne karAyA karaRa karegI kartA kazAya keSa keSava kelyAnaMtara kerala kevaLa
40 kfzRA kilomIwara kintu kitAba kosAina kramAMkAta kratu kurA kutte kuzWa kverI kzAra kzatra lAibrerI lAwa lagane
40 lagate lakzmI lakzmaRa lapavA latA lavaRa leMge liKI liKane liKe liNgA lijenqa lohI mAha mAhitIkoza mAlA mAlUma
40 mAlika mAmalA mAmaloM mAnANkana mAnI mAnanA mAnasika mAnate mAnuza mArPata mArane mAre mAusa mEne mI mIwara
40 mUlyAcI maDUna maDurA maMtrAlaya maRi mada mahAmati mahArAja mahatva majabUta mala manA mantrI manusyanha marane
40 marut masjida mhaRaje miLatAta miSra milegI mitroM miwwI mojaRyAjoge muPta mudde nATa nAgarika nAmaka nAraMgI
40 nArada nAvAcI nIla nO nakArAtmaka nakzI nakzatra namUnA narendra nava navaMbara navyA nepAla netra nfpati nigama
40 nija nikale nimitta nimna nirdeSikA nivAsI nivedana niyantraRa nukasAna nyAyAlaya o oja pAWako pApmA pArSva
40 pAraTahiM pArada pAte pAtranha pAvaka pAyaTAsamAsa pIema pUrvadfSya paScimI pahuMcA pahuMce paraspara parena
40 pariBAzA parivartanaharU parizada parne paryApta pattrU pawanA peSa pewI pewrola pfzWaharU prAkftika praTamAI
40 prajYA prajYApAramitA pramARe prasTApita prastAva prastuti pratisTApana pratyakza pravAha pravftti presa prezaka
40 purARa purAnI puraskAra puspi pustikA qAlA qI qiska qrAIvara rAGava rAha rAste rUMdIta rUpI raKI raKatA raKe
40 rahegI rahita rakAnA raktahu rasAyana rati ratnahi ravi reta roganha rojagAra rokane rupAMtarita rupae sATI
40 sAWavAyace sAWavale sAdarIkaraRa sAmanA sAra sArvajanika sEnDava sEnika sIDe sIwa sTAnako sTala sUcIbAwa sUkzma
40 saKI saMDyA saMKyAce saMKyAyIka saMKyeta saMgrAma saMgraha saMkalpa saMkawa saMketa saMrakzaRa saMrezana saMsTAna
40 saMsayeu saMskfta saMta saMvedanaSIla sabakA saciva sadA sadfSa sahAyaka sajA sakala sakinna samADAna samAhita
40 samAroha samaJA samanvita samasyAoM samiD sammelana sammilita sanAtana saptAha sarpa sarpis sesU sewaapa
40 sewiNaharU slAiqsa soSala socA sparSa stamBaharU stana suBUti suDArita suMdara sulaBa suprIma surAI sutA suvarRa
40 svahaste svara svaragu svasTa svasti svayaMcalita tAvAn tElA tIraTA taTAgata tanU tapAIMlAI tarka tattvA tevhA
40 tila toya tulyU tumhArA tumhI tumhe uBaya uDara uccAraRa udara udaya uddeSya udyoga ugra ujavyA unameM upacAra
40 usnahiM utAra utanA utsava vAdI vAnara vAsudeva vAwapa vEkalpika vEyaktika vI varIla varanA vargIkaraRa vargIkfta
40 varmA viBAjana viSlezaRa vicAroM vidyAlaya vijArqa vikasita vikrama vinASirzaka virudDa vistArita vivAda vyADi
40 vyAGra vyAkaraRa vyavasAya wAima waNkaRa yAcI yaSasvIrityA yakza yantra yasa yogadAna yuta
41 ABa ADAre AMKeM AQaLalA AQya ARA ARaKI ASiyAI AbAdI AdarSa Adara Adika AeMge AegI Agneya AjYA Ajyeu AkASI
41 AkAramAna AlA Antarika ApalI AqavA AramBa AsAnI AsamAna AtmajA Auwapuwa AvAsa AyAmika AyI AyuDa AyuzmAn BABI
41 BAgIdArI BAra BArayA BAskara BAzAoM BAzaRa BalA BaratA Bare BarosA Beja Bfgu BugatAna CUwa Can DUma DamakI
41 DanaMjaya DarA Denu EtihAsika GAyala GarelU Gawa Gawake GyA JAlA KUbasUrata Ka KaMqa KaRqa Kaqga KarIda KetI Keta
41 Ko Kolna Koqalele Orata Osata OzaDa PAilaharU PAinala PElA Pasala Peqa Pokasa Polqara PrI Puwara QAMcAmA QaMga
41 SApa SElIH SEla SIrzaleKa SUnyAcyA SahIda SaharoM Saka Sakale SakatAta Salya Sarma Sera SevawacyA Seyara SiPwa
41 SiSu SoRita SrAdDa SrImAn SradDA SreRI Srotra Sruti SudDi Suru SvAsa SyAma Tiyo Uru WAkura WevAyacI aBileKa
41 aBinetA aDarma aDipa aDvA aGi aKileSa aMtararAzwrIya aNguli aSvI aYjali acAnaka acCarata adalAbadala adyAvata
41 agAqi agodara ahaMkAra ajIba akele akzaya alI ambara amlA anaGa andara annAdya anupalabDa anuroDa anyaTA apIla apa
41 apayaSI apekzita apsara arTavyavasTA aruRa asaPala asakzama ataH atyaMta avasTeta avatAra awala bAMDa bAMRa
41 bAiMqiMga bAlaka bEnarI bIvI baDahu baMgAlI badalane badalavA badale balAtkAra bama banAte banDa bananA banatA
41 banegA bastra basu batAne batAo batAte be begA behada bfhat bihArI bina bis bisesi biviDa brAuja brahmacArI
41 bulewas cALaRI cAcaRI cAhiye cApa cCanA cCatriyA cODarI cOrasa cakrA calAne calatI calegA candrA caraRaoLa caritra
41 ceharA cinhita ciniyAM cintA citrA citrAleKa citrakalA citrapawa citteu corI cowa cunAvoM dAra dAruRa dAtA
41 dAyarAmA dEnika dEva dEvata dIdI dIkzA dIna dOre dUM dUMgA dUsaroM daSamalava dabAva dacCinA danqA darjA davA dayA
41 deKe deKie devadeva dfzyAspada diieko disaMbara dono duI durlaBa dvIpa dvaMdva dvayahiM dvitIyu dyAyacI ekatA
41 ekatrIta eksaweMSans eksaweMqeqa ekuRa etAvAn ftvij gAtra gItA gORa gaDe gaRana gaReSa gaWabaMDana galI gamana
41 gardEna garma garnalAI gele gfhapati gir grAPika grahU greqiaMwa grika grupa guRaharU gupta hAI hAlAta hAusa
41 haMgula hajAroM hala hanumAna harAI harza hastAkzara havAI hawA hawAunuhos hekJAqesimala hisse howala hoya hunCan
41 hune huye iMglEMqa iMqeks iMtajAra inako inapuwa indu jARAra jAnane jApAnI jAtIla jAvA jAyA jAyeMge jAyegI jEna
41 jIne jItA jItane jYAti jaMgala jagata jaja jamA jamahiM jammA janArdana jantu jasalAI jasanha jayapura jinakA
41 jinakI jinameM jitanI jogI juLata jvaranha jyAdAtara jyAtIla jyezWa kALA kAgaja kAhica kAhihI kAlI kAlpanika kAntA
41 kAnta kArI kArravAI kAryakartA kAryavAhI kArye kIjie kaMpaniyoM kaRWa kabIra kahe kali kalpU kamAI kamajora
41 kanPigaresana kapi kappyAMnA karAvayAcI karaRyAcA karaRyApUrvI karavA karavAyA karmacArI karmacAriyoM karnAwaka
41 keMdrita kfcCra kinAre kiradAra kisane kitI kopa kramabadDa kroDahi kulUpabaMda kuntI kyArekwaraharU lAKoM lAMba
41 lAgata lAibrarI lAiva lAlU lAyA lIlA lOwa lUwa laMbI laMbe lagAe lagAkara lambAi lava lebula lepa letI liMga loBa
41 locana lokapriya lokataMtra mAge mAhOla mAla mAne mAnyatA mArgadarSana mAruta mOke mULasTitIta mUzA ma
41 maDyapradeSa maMca maMgala maMqala mahABAga mahAsattva mahIpati maheSvara mahinA mahine majA majabUra manAyA manda
41 mandira maraRa matadAna matsya meGa meqikala mewna miSana mitrahu moWA mohammada mojamApa muLa muhUrta musalamAnoM
41 nASa nASana nEsargika naBaeko nambaralAI nambaramA namunyAtIla namunyAta nandana nayI naye neSanala niDi niScaya
41 nidrA nikalA nirBara nirdeSa nirdeSaka nirdeSana nivAraRa nivAsa nivaqaka nivaqalelI niveSa niyukti oGa oLaKa
41 okwala ozaDi pAMQarA pASa pAni pAnqu pApA pAraTiva pAradarSitA pArnuhos pAvatI pEra pIWa pIta pUCa pUjana
41 pUrRasaMKyA pUrvI paMcAyata paMqita paNktibadDa paRa pahuMcane pakva pakzI parabata paramARu paramAtmA paravAnA
41 parisTitI parva paryAvaraRa paryaMta patte pavana pawela pawwyA payata pfzWAce pfzWaBUmi pfzWako pfzWamA piRqa
41 pippalI pitAmahata porwa prARI prAcIna prAjYa prArTanA praBAvI praBfti praRAma prabaMDana prakASita prakAre
41 prasidDa prastutIkaraRa pratApa pratikriyA prativedana pratizWA pratyaYc pratyaya pravarga preraRA prerita
41 priyaMkA puQacyA puravito putrI qAvI qAvyA qe qirekwarI qispale qrAivha rAjIva rAnI rAunqa rAva rUkza rUpAMtaraRa
41 rUpAta rUsa raKeM raSmi racCa raho rigreSana rikAmyA rikta ripu riwarna ro rowI roweSana ruci rupAMtarIta sADaka
41 sAMsa sAkzI sAmAna sApaqalI sAstrahi sAtyaki sIDA sIKa sIema sIrIja sIta sOmya sTAnAMtarita sTAnaDAraka sTApIta
41 sUrA sUraja sa saKi saMKyAcI saMbaMDI saMhitA saMkalana saMkalita saMkula saMpatti saMrezIta saMvatsaranha
41 saNKyAharU sabake sadana sadasyoM sahaguRaka sahiteu sajAvawa sakA sakena sakinCa sakri salAha salamAna salila
41 samADi samAjavAdI samAyojana samIpa samaJane samaJate samarTa samarpita samatulA sambanDI sameta sammAnita sapA
41 sapane sarala sarvAta satra satru sattamahi seMwImIwara sfzwi sirija siwI skUloM skanDa smita snehI soarsa sokata
41 speniSa suJAva suci sunane sundara suno surUvAta svAdu svapna svarUpaRAta svayaMmajakUra swriNa tAla tAlikAko
41 tArIKa tAtahu tIcCnAI tInoM tIra tIsare taLa talASa talahiM tamAma tamila tanaya tarIkA tarPe tawa tejI tftIyA
41 tiTi tri triPalA trijyAkAra trivft truwiH tumane tumase tyAsa u uBA udakAI ujavI ulawa upakaraRa upasTita upasarga
41 upayogI urdU utaratA utpAda utpatti uttarAKaMqa vAQavA vAdA vAma vAparA vAparakartyAcA vArARasI vAyadA vESya
41 vEjYAnika vajana vaktra vapus varRAkzara varacI varizWa vaya veM vetana viBu vidvAn vijYApana vikAra vikewa vinASa
41 viparIta vipula virAmacinha vittIya vivaraRa vraRa vyAptimaDye vyAsa vyasta wU wUwa wikawa wvIwa yAnI yAna yAsaha
41 yAvAn yUnivarsiwI yahIM yajus yasalAI yatna yava yojana yuvAoM yuvaka
42 ABaraRa ADA ADyAtmika AKirI AMkucIta AMsU ASIrvAda AScarya AcArayI Adata AdivAsI Agamana AhArU Ahava AkArahi AkAsa
42 Akula AlocanA Anana Apad Apasa AratA AsramAI Asya AtaH AtaMkI AtaMkavAdI AtmAoM AtmahatyA Atmakata Auwa AuwagoiMga
42 Avaqela Ayatana BAMti BARqa BAgAkAra BAiyoM BAj BArtIya BImasenA BUktAna BUri BadrAI BaraRyAce Barale BavI Bft
42 Bizaj BopAla Brama Ceda DAnya DArI DAraka DArikece DAtA DIra DarmarAja Dfti ESvarya Endra GAtAMka GAwI GAwa GaroM
42 GawanAoM Gawdo Gawwa Goza GusAuMdaCa IdfSa IsAI JAraKaMqa KAdya KAma KAtA KUpa KaMqIta KarIdane KatarA Kelane KudA
42 KulAsA PAilace PAilako PAilamA PAilapAsUna PUwa PiravA Ponewika PyAksa SAMta SASvata SAnadAra SArIrika SElIharU
42 SElIlA SI SIrzake SItala SOca SabdaharU Sabdakoza SakalI Saksa SapaTa SarkarA Sava Sayana SevawacA SevawacI
42 Sevawace SevawaparyaMta SfNga SirzaoLa Siyara Sloka SoBana SozaRa SrImatI SravaRa SukriyA Sulka Suzka TAMbA TAnA
42 TapdaCa UraDvA Urj aBAvU aBaya aBinetrI aBizeka aDikAMSa aDikatara aDvarayu aKabAra aMtaraH aNgrejI abdula adAlata
42 adfzya agalI agnihotra ahA ahamada akAuMwa akabara akelA akzi ala amBa amIra amarIkA anIka anfta antaricCA apara
42 apariBAzita apekzA apekzIta apparakesa arDavawa arTAta arTI arU araRya araki ariMdama asAyalA asale asalelI asi
42 astitva avaDisAWI avyakta avyaya ayogya bAMDava bAMglAdeSa bAba bAherila bAhyaH bAinarI bArika bAwo bImA bIwA
42 bUlIyana baMsI bacAva baccI badalAyacI badalaRyAsAWI badalalI badalna badalnuhos bahasa bahni bahuviDa banAtA
42 banAunuhos banDana banakara barbAda barhis barunahu basA batseu bfcCahu bfdDeu bfdDi bfhant bfhatI bftti biga
42 bikrI bisayata biwavAisa boDisattvI bolanA bolatA bolo breka burI byADi cAcA cAha cAla cAlavA cAlavateveLI cArI
42 cAru cAvala cCatrA cOTe cOkonI caQatA calacitra calana cetAvanI cetanA cikawavA cino cit citraka cukIcA cukIce
42 cunA dAbA dAla dAnavu dAwa dAyarAko dIjie dIpa dIpana dIraGata dOrA dUraDvanI dUta daSaka dakza dalitoM danta
42 darBa deKatA deKiye degI dehI devaoMmeM deya dfSyAta dfSyamAna diKAne diSAdarSana dieko dilelI dilele dinAMkAcyA
42 dinCa dinadarSikA divAlI dobArA donadA dostI dozI drOpadI druma duKI dugDa dumaqA duppawa durayoDani duyyama dvAr
42 dviguRa dvijAti eNkara eSiyana ejenqA ekAi ekadama ekamAtra ekatrIkaraRa eksapreSana eksapresa eksaweMSansa ena
42 eppala eyara fdDi gAMvoM gATA gAmI gAnA gArhapatya gI gOrI gaIM gaWana gagana gahALa gajI ganDarabahiM garda garmI
42 garuqa garva gawAce geMda gema govA govinda grAPiksa grAhaka grAsa grIvA granTi gre guRAkAra guRana guRavattA
42 guYjA gulma guptaSabda gussA hAni hAya hEdarAbAda hU haMsI haTiyAra hamako harI hibrU hijje himAcala hima himavAn
42 himmata hoIla hotIla hunuhunCa iMwijara ilAke inwaraPesa iqA isaliye jAnu jApAna jAtAta jAto jAya jIte jagatI
42 janAba janaka janmadina japa jarmanI jasako jase javAnoM javaLacyA jawIla jiTe jimmedArI jimmedAra joqa joqalele
42 juLavaRI juRe jugata jyAta kASI kAgajAtakA kAlAvaDIMcI kAlAvaDIcA kAlAvaDIsAWI kAlavaDI kAna kAnapura kAryAnvIta
42 kAryAnvayana kAryaGawaka kAsa kAyU kAyama kIrti kOSala kOSika kOnteya kOrava kaMwrola kaSyapa kaTana kakzaharUko
42 kalka kamIta kamare kanaka kapila kappyAta karAyalA karUM karUMgA karaRyAsAWIce kariyara karniMga karoge kasAyA
42 kasama kawa kazwa kendrIya kfmi kftsna kiMtu kilo kiraRa kirkoLa klAsa kolakAtA konAce koriyana kowEMjaMwa
42 kozWakaharU krUra kramahi kramavArI kramavArita kuWalehI kumAUM kumArI kumBa kunA kvowa kyo kzamA kzetrAta
42 kzetramA lAibrari lAvA laGugaRaka laMdana laNkA lagAI lagAte lagegA lavani lawakate lebulaharU liKita lipI liswa
42 lomA lukAunuhos mADava mAJA mAMgI mATillo mAhitIkoSAkaqe mAkzika mAnane mAnusa mApadaRqa mArI mAraga mArkaRqeya
42 mAyAvatI mOlika mULasTitI mUlyAMcI mUlyAce mUrKa mUraDA maMtra maSIna maSahUra maTurA maddata madya mahABArata
42 mahatdvArA mahilAeM mahimA mahodaya majakUralA makAna mamatA mammI manohara manqala manyu marja martya masta meru
42 mewAuna mfgata miTuna milAkara misaLA mohA mohabbata mohana muJa muKyAlaya mulAkAta mulya mutAbika nAda nAka
42 nAmaharU nAmakaraRa nAqI nAsA nAvAcA nAvaH nAyaka nIca naKa naMtaracyA naSA nagarI nagari namana namaskAra
42 namunyAcyA namunyAtUna narmadA nasalyAsa nasela navA nayana neharU nemaRUka niBA niMdA niSA niSAnA nikAlA nikAlane
42 nikaza nirIkzaRa nirantara nirmAtA nirmIta nirmala niskASana nityA niyatakAlika nizkrIya noMdaRyA nyUja oLIMcI oQA
42 opana pAWamA pAWyAcI pAWyAsAWI pAWyAta pAYcAla pAdawippaRI pAgala pAla pAnAcI pAnAce pAnAvara pAraMpArika
42 pAradarSI pArka pArvatI pAtA pAya pEmAne pIne pItA pUrtatecyA pUrvadfzya pUrvaka pUrvatayArI pUrvavat paCillo
42 paMjAbI paNktibadDatA paNktiharU paYcama pacCata padArTa padData padaka padmu pahA palAI pappU paqA parAkrama
42 parAmiti parAyaRa paraMparA parataPeqa paravalIcyA paricaya parisara parivAroM pariyojanA parvA pasaMtI
42 patrakAritA pawala pfTu pfsWahi pfzWAMcI pitAjI pivaLA prAimarI prAraMBika praBAvIta pragatI pragati prakASana
42 prakAraH prakArace prakawa pramARapatrAcI pramAni pratApavAn pratibaMDa pratiyogitA pratyekI pravaktA pravara
42 progrAma puMgava pula punaHnAmAMkana punaHsurU punarukti purAnA puruzoM pustakaKuRa puwahu qAwAbesamA qUba qiqii
42 qirekwrI qivIeSana rADA rAjAkA rAjanEtika rAjapUta rAjyapAla rAtrA rAvanI rAyawara rElI rUpaye raTI rahIM rahakara
42 rahasya rakkama ramya ravivAra reKAMkana reKAharU reKAtmaka repa rezIya rezecA rezecyA riStA riSte rilIja rogI
42 ruDira ruj sADanapawwI sAJA sATiyoM sAhasa sAiqa sAlA sAmAgrIharU sAraTi sAvalI sAvitrI sEnikoM sEnyahi sImita
42 sOBAgya sTAlI sTAnoM sUcaka sUdrahiM sUla sUtraharU saByatA saDyA saDyAcI saDyAcyA saMKyAcA saMKyece saMSoDana
42 saMbaMDIta saMboDita saMdeSaH saMdeha saMgama saMkASa saMketasTaLAcyA saMniBa saMrakzita saMsADana saMyuta saNKeu
42 saNketa saPAI saPara saSarta saYJyAlaharU sabasewa sabaskripwa sadiSa sadoza sadyaHsTitI sahArA sahadeva sahamata
42 sahayogI sakdEna sakeM samA samAnU samAnatA samIkzA samarTIta samarahu samfdDi samudranha sana sandeSa saptama
42 saradAra sarit sarvaSrezWa sarwakawa sastra seMwara sela sevana siMgala silA sirA sirilika sita sitambara skrIna
42 slAIqaharU smArwa snAtaka socate somavAra sonA soniyA spreqaSIw sruc staMBAMcI starAcyA stoma suDAraRAkarItA suKI
42 sugrIva sukra sunakara sunate suniScita supara surA surakzIta surakzecI suruvAtIlA suvaranata svIkArale svaDA
42 svacCa svar svarUpAtIla svata sveda svetAI swArwa swEMqarqa swaMqarqa tAkata tAlikAmA tAmrahu tApa tArA tIsarI
42 tUne taLAlA taLaleKa taLawIpa taMtra taTya taha takanIka takte tantra tapaSIla tapasvI taraMga tarkAnusAra tejasvI
42 tfRa tirake trimitI tumako turkiSa tvacA uBI uBayi uWAne uWAyA uWa uccArAnurUpa udBava udGAwana udgAtA ulleKa umA
42 upADyakza upadeSa upamAI upavAsa ura utaratyA utaravUna utpala utsAha uttarIya vAQa vARI vAda vAjI vAlo vAparale
42 vApasI vAri vAtAvaraRa vEDatA vESizwye vEzRava vIryavAn vaNga vadana vagaLA vagaLalyAsa vakIla vakra vanaspati
42 varDana varacyA varca vargAMcI varlqa vartuLa varzA vasizWa vegaLyA verIyabala vfzwi viBAjIta viSezatA vicAraDArA
42 vicitra vidyuta vikarRa vimala vipakza virAma vistara vitarIta vitaraRace vyAKyita vyAjadara vyApaka vyAvasAyika
42 vyavasTApIta wAIla wAila wAkAH wEksa wIpA wakkevArI wikkara wviwara yAdItIla yAma yAni yOna ya yaSasvI yakIna
42 yamunA yeIla yeRA yeRAra yuD yukta
43 ABeu ADAraBUta ADe ADikArika AMtarIka ASaya Adine AdityanATa AgarA AjAda AkArasaha Akarzita AlPAnyUmarika AlU
43 Alaya Aloka AmatOra Amaya Anandi ApUrti AqavI AraMBa Araesaesa AsTA AstitvAta AtaMkavAda Atapa AttA AttAcyA Atura
43 Ayata Ayurveda BAgya BAjana BAnu BAratIyoM BAvI BAvanAoM BErava BIru BUKa BUti BUya Bagata BagavA Barnuhos Bavya
43 Bawwa Bewa Bezaja Bftya BicCu Boganha BogavawA BojanU BrAtfvya BrU Brazwa Buvana CAtI CAyAM CaH Cata Cidra CuwwI
43 DArikevara DArtarAzwra DAtrI DErya DanaMjayA Danya Darahu Darmase DftarAswra Dfzwadyumna DoKA DvanI GI Ganeu Garma
43 GawakAMcI Gusa ISAna IkzaRa IrAna IsahiM JAlyAmuLe JAlyAnaMtara KAlIsTAna KAlacI KaMqane KaroKarIca KataranAka
43 Katare KelA KeloM KojIne Kula KvAba KyAla PAMsI PAilsa PArama PEsale PaMkSansa PeMka PilmeM PrAMsa Qera SArdUla
43 SAstrI SOcAlaya SabdaleKana SaharI Sarad Sarta SikzakoM SoPa Sora SrIkfzRa SrIrAma SrotA Suka SvA TAMbavA TAka
43 Tara UMcA UMcAI Wosa aBivAdana aBrAI aBraka aDIna aDara aDaramU aDileKana aDiniyama aMjAma aMkara aMkita aMtaraRa
43 aMtarrAzwrIya aNganA aNgira aNka aPasewa aPrIkA aSI aSana aSeza aSlIla aSru aSuBa aSvameDa aYjana abe acyuta
43 adButanha adri agAU agnioM ahamadAbAda ahiMsA ajUnahI ajYAna ajaya akAla akzamA alPA alPAnyumerika alaMkAra amAtya
43 amala amitABa anDa ananti anilA anivArya antaka antarAla antargata anugraha anukramAne anusaMDAna anuttama
43 anuttara apAna apUrRAMka apUrRa apaheu aparADI aparyApta apatya arDyA arTapara araviMda arretIla asTAyI asaRe
43 asala asaleca asalele asamarTa asra asurakzita asvIkAra atyADika atyanta avArqa avaDikA avaDimA avamUlyana azwama
43 bAbI bAbIMnA bAdI bAharI bAhira bAinqiMga bAjI bAlwika bAnarA bArI bArahu bAremA bAsudeveu bAtacIta bImAra baQI
43 bacane baccana bace badalAMnA bahAdura bahAne bahumata bakarI bakavAsa baktrA baloM banatI banate batAI batAnA
43 becane behatarIna belAmA besika bessala bfttahu bi biBu biDAnA bijYAnanha bikramata billI binduharU biwA boDa
43 brahma brahmacarya briwena briwiSa budDahi budDimAn bulAyA byAGrahi cAcaRIcI cAinija cCAreu cOhAna cOkona cUMki
43 cUka caMda cakravAQa calAyA calanA camaka candrama caraRawipa caraRoM carmA caturaTa cennaI cetanha ciWWI
43 cikitsaka cinhAvara cira cunAvI cunOtI cune dAKavaRyAjogI dAhahi dAsI dEvahu dIvAra daSA daloM darAcI darSaka
43 darSakoM darSavilelA daramyAna dastaEvajAlA datta deKAuna dfQi dfswi diKatA dikkata dilI dinuhos dopahara dosro
43 dravu duBAgaRe duBAjaka duHKita durAtmA durgA durga dusa dvArU dvAre dveza dvijottama dyAvApfTivI dyAyacA eSiyA
43 egjAma ekatrita eksa ela enakripwa enimesana gAMqa gAtrahiM gAyaba gO gOra gaRanecA gaharA gaharI gamBIra gama
43 ganDakahi garIbI garaja garineCa gativiDiyoM gelA gewa girA gocara goda golqa gopAla goraKapura grAmA greqieMwa
43 greqiyanwa guMtavaRUkIvarIla guhA gulAma hAIparabolika hATI hAiparaliNka hArI hArqa hErAna haMjA halavale harA
43 hare hareka himAlaya hiranyeu hrada husEna iMdirA iSka iTe ilAkoM imarAna imporwa inca inhIM inhoMne isane istIPA
43 iwalI izu izvAsa jABA jAUM jAgaraRa jAma jAnavara jAoge jAstIta jAwa jInA jIvitanha jaMga jacCA jaga jalA jamAnata
43 janasaMKyA japAnI jarurI jarurata jastE jasto javU jawA jiMdA jiloM jisako jitane joDapura joki joqaRArA juta
43 jvAlA kAMgo kARqa kAYcananha kAgada kAgajAtaharU kAhika kAnUnI kAnti kAraRAstava kAraRoM kAraka kArobAra kAryace
43 kAryakAla kAryakramoM kAryarata kAvya kAwane kAzWa kIjiye kOravya kaTita kabjA kahakara kaheM kaho kakzako kakzamA
43 kalAkAra kalama kamalA kameMwa kamewI kampanI kappyAtIla kaptAna kaqUna karAyacyA karaRAre karaRyAADI karaRyAcyA
43 karatAMnA karja kavaca kawuka kelyAne ketu kfta kftya kiSora klaba kleSa koRI koSa kojyA kone korileSana koriyA
43 kosikeMwa krAMti krAMtikArI krIqA kramavArIta kuSa kusWa kusalahi kusuma kuttA kvATa kvowsace kyUMki kzOdra
43 kzetrAce kzetrIya kzetraH kzetre kziti lAiPa lAyaka lIjie laMbarUpI lacCmanahiM lagAnA lakzAta lakza lakzaveDaka
43 lambI lambe legA liKanA liKate lihA limiweqa linIyara lipi locanA lohita lokaoMkA mADyaMdina mATAsamAsa
43 mAhitIkoSAta mAlya mAmA mAnanha mAnatA mAno mApa mApana mArganirdeSaka mArutahiM mAs mETilI mETuna mEseja mOna
43 mUlyANkana mUlyAsa mUsA maDyaBAgI maDyamAI maMda maNgala madU madana mahInoM mahala mahattvapUrRa maheSa mahirapI
43 majAka majjA malu mandeu mani manoraMjana manuja marAWI mastizka matsyU meDA meda melA mele mewdaCa mewro mfta
43 miSrA milanA mileMge mocCI mora muJako muKarjI muKyAI mud muddA muddoM mukeSa mulAyama mumbaI myAnuala myAsinwoSa
43 nAgarikoM nAmAMkIta nAmAMkana nApa nArAja nArAyana nAradeu nAvAce nAvAta nAwaka nIlU nItISa naBa naParata nacCatrA
43 namaka namune namunyAcA namunyAcI narADipa nepAlI netrA nftya ni niBa niSAna nideSaka nikalI nikalane nikawa
43 nimittahi nirASa niraMtara nirgamana nirmita nirvAcana nivaqalele nivftti nivvaLa niyaMtrita niyamoM niyukta
43 nowabaMdI nyA nyU ojahu oma osaDi ovara pAWakA pAWalAI pAWyAcyA pAWyAsa pAnAmA pAneu pAradarSaka pArasvata pArna
43 pArwiyoM pEkI pUraka pUzA pa paCAqi paNktimA paQne paYcamI pablika pad padoM pahala pahuMcAne pahuMcI palawavA
43 parASara paramparAgata paratIcA pareSAnI paricIta parikzaRa paripakva parivahana paryanta paryawana patAkA patraka
43 patrikA pavitru pawaka peja pfzWAMvarIla pfzWaharUko piksels pinqU plAna plaga ple plesaholqaraharU pohacale
43 poswaskripwa pozaRa prAYjali prArUpa prAraMBIka praBAvAI praDAni praSAMta pracAlita prahAra prakaraRa prakzetra
43 pramARapatrAce prasAraRa prasava prastutikaraRa pratiBA pratidina pratijYA pratiniDi pratiprasTAtA pratisTApita
43 pratizWApana pravizwI premI preta proPAila protsAhana pukAra punaHprApti punha purAtana purIza purUza puravA
43 puravale pure purohita puroqASa putraoMmeM puzkara qAlane qAuna qAvIkaqUna qAwAbesale qAwAcI qevhieSanacI
43 qiswrIbyUSanace qrAivharapAsUna rAGavata rAKnuhos rARA rAgA rOdra rUpAMtara raKakara raKatI raKo racanecA rajanI
43 reKAko rejolyuSana rekarqaharU rikAmI rogoM rohita romA roza rujA ruka s sADanA sAMpa sAMskftika sAWavaRe sAdara
43 sAgarahu sAhasra sAiwa sAle sAlo sAmUhika sAnti sApaqata sArqiniana sAyaka sEleu sIli sIwoM sTAnAvara sTAnaDArake
43 sTUla sUcCmahu sUkta sUparasewa sUrata sUwa saKta saMKyecA saMKyecI saMKyelA saMcAlana saMcAlita saMcAra saMcaya
43 saMgaWanoM saMjayA saMkarAI saMketasTaLa saMkzipta saMlagna saMniDi saMsadIya saMtAna saMtati saMvid
43 saMyogacihnAMkana saMyojana saMyuga saPeda sabUta sabakI sabsiqI saccAI sacce sacina sadfsU sahA sahAya sahaja
43 sakrIya samApana samAptilA samAsaH samAyojita samBavahu samaJOtA samaJe samanvitI samarTaka samatala samayahu
43 sampad samparka sampuwa samyaksamboDi samyaksambudDa sandarBaharU sarBara sarapahi sarapis sarbiyana sarga sarvara
43 sarvocca satI satata savAra savana savya sekyuriwi setu sewiNa siKA siKa siMhahi sidDahiM sikeMwa sinDu sinemA
43 sisyAI sivA skela slAiqavara slesmA snAnanha spesa srImAn sraj sreyahiM srotamaDye sruti sruva staMBAMce staMBe
43 strotASI suDA suklu sunAI sunavAI suraBi surakzAbaMda surakzecA surakzece suruvAtIcI suviDAoM svABAvika svAda
43 svIkArya svaBAvA svana svarana svarityA svatantra svayaMrUpaRa swArarAyawara sweqiyama swewa syAluwesana tALameLa
43 tAlikAharU tArI tArkika tIsarA ta taTAgatAI takanIkI talAka tallo tamilanAqu tanAva tana tapoDana tarIhI tarIkAle
43 tarIkoM taru tasvIreM tatvaharU tfpti tftIyasavana tfzRA tilaka tilu tiryaYc tivArI toyU trElokya triviDa trizwuB
43 tulasI tuwaka tyOhAra tyo uGaqU uGaqaRe udAra udarahiM udayahiM ugrata ummIdavAra unhIM unhe unhone unnata upAyu
43 upaBoktA upalabDi upanyAsa upara upasTiti upayogAta urPa uru usame ustE utara utpAdoM uttarAKaRqa vAcanAlaya
43 vAkyaracanA vAparalelI vAparalele vAparalelyA vAsI vAsava vAwaRI vAyarasa vESvAnara vESvadeva vESvika vEdika vEdya
43 vaDU vaRij varacA varzAtIla varzIya vasA vastUce vastumA veLA vedanA vedi vegaLe veriyansacI vftra vfzRi vi viMqo
43 viSezatAharU viSvAmitra viSvAsarha vicAraRA vidura vidyArTI vidyamAna vidyut vigraha vihAra virAj vismaya vyApArI
43 vyAyAma vyaktitva vyaktiyoM vyasana vyavasAyika vyavasTApaka vyomA wAimsa wAkAyace wAkato weliPona wipa wipaH wre
43 wreqiSnala wyAba yAcA yApekzA yAtrI yOvana yUpa yasamA yeRArayA yeTUna yoDa yogyarityA yogyatA yuktavAdAMcyA yukti
43 yuniPAiqa zazWa
44 AIpIela AMSika AMwI APrikA ASI ASis ASu AWavaqe AcArahiM AdikU AgAmI Agneyanha Agraha AhAta Aji AkArAta AkAraH
44 AnanI Andolana ApalyAlA AratI ArayI Ardra ArkawEMjaMwa Arogya Arti AsrayahiM AsyAI AtaMkiyoM AvaDika Avaha AvaraRa
44 Avedana AyaqiogrAps AyatanU AyuDA AyusmAn BAMqavalI BAgI BAgavata BAnqanha BAradvAja BArgava BUkaMpa BUpati
44 BaRqAraRa Baga BaginI BaktoM Bakza Barane BarapUra BayaMkara BeMwa BedaBAva Bejane Beje Bisaj BogavawyAcI CAMyA
44 CAyAMkita CapAIjogI Cattra Cuwa CuwakArA DAma DArikecI DUla DUmI DanAtmaka DanI DanvI Danvantari DaraRI DyAnahi
44 EndrA GAlAyacI GAta GAtalelI GaMwA GawakAMnA GeRyAce GowAle Imela JukA KAlacyA KAyA KEra Kare KaroKaraca Kelate
44 Kele KolA Kowa KulI Odyogika OlAda OsaDa PAIla PAMwace PAMwakA PAMwamA PAMwsa PAilIta PAilakarItA PArma PIwa PUloM
44 PaMkSanacI ParjI ParkAine PikA Pilwarsa Pinlanqa Piwa Puwa QAMcAko SAka SAna SIwcyA SOka SUwiMga SabdAMcI SabdAcI
44 Sakato SaktiSAlI Sakuni SakyatA SamBu Sama Samana Sarada SiKA SiKaRqI SiPArasIya SikzaRa SivAjI SivarAja SivasenA
44 Sivira SmaSAna SoBA SoDAvayAce SoDana SrIlaMkA SrImAna SrfNKalA Sruta SukravAra SurUAta SuruAtI TAMbale TAi TAne
44 UMcIta Uraj WAkare Warale Waravilele WevaRyAsAWI WikARI WikARaH aBimanyu aBimuKa aBinaya aDikAroM aDikfta aDipU
44 aDyApaka aDyAtma aDyAyahu aDyakzatA aMDere aMSieMwa aMSu aMdAja aMgrejoM aMrtaBUta aMtaHsTApita aMtarBUtIta
44 aMtarikza aMtyawIpa aNgAra aPagAnistAna aPasara aRu aSA aSmA acUkateparyaMta adA agnihotrU agnizwoma agrya ahama
44 ahi ahile ajamera akAryAnvIta akzarAMevaQI akzarAMmaDye akzarAMnA alpasaMKyaka amAvAsyA amBA amarIkI amarU ambareu
44 amitra anAja anIkeu anaMta aniyata annA antaHpura antyamA anu anuga anukUlana anukramaRIkA anumAnita anumatita
44 anurAga anuzwuB apaharaRa apamAna aparADiyoM apriya apsarI arAti arRava arSa araTI aranyeu arha arhant arpita
44 arreMcyA arrecA aruci asADya asaMBava asaRA asaRArayA asalelA asalyAmuLe asamarTIta asatAnA asatAta asatIla asfj
44 asita asta atri atyaDika avaDiharUko avakASa avara avyaktI awI awi ayuta bADA bAdaSAha bAdala bAga bAhyarezA bAika
44 bAloM bAmahu bAzpa bEMkoM bEWI bEWakara bEna bEsya bIsa bIta baMDana baQottarI bacco badalAH badalAMmuLe
44 badalAyace badalUna badalaRe badanAI badanAma bahU baha bahula balA balaoM banAo banArasa banAtI banAuna banDahi
44 banavU bano bapus baracu basapA basisWAI bastI batAe batAeM batAtA bawaRa bayahu beca bekAra belajiyama beswa
44 bfswi biMdUcI biMdu bidvAn bikArata bilva bipulahi bistarahiM blEka boJa boliviyA brAMqa brAUja brAhma braMqa
44 brahmAoM brahmavarcasa branA buka buniyAdI bure byAsata byakta cAhAnuhunCa cAhanuhunTyo cAhata cAlaka cAlavaRe
44 cCetra cEna cOTA cOka ca caMdra caQatyA cakravartI cakriya calakara calie camU camasa cara caraRaleKa carama
44 caranI carca carita caturBuja cayanita citralipI cukIcI cuna dAKilA dAdA dAlana dAri dAru dAruna dAyarAharU dIcCA
44 dIjiye dIkzita dIpaka dIrGavftta daSaaMSa daSama dabA dacCanha dahana dantI dantata darSavilelyA darabAra
44 daramyAnacA dastaEvaje deKaBAla deRyAcA denI dena devanAgarI devatAoM devayAnI dfSyAtmaka dfzwIkona dfzwikoRa di
44 diSene dilAne dilacaspa dile dilyAnaMtara dilyAsa dinAMkAparyaMtace divAkara divasAMcyA divasAtIla divasIya
44 divasahiM donhI drORi drumahu drupada druti duBAgA dunduBi durGawanA durUsta durbala dusarayA dviviDa dyUta eSiyAI
44 ehasAsa ejeMsI ejeMwa ekAcaveLI ekAdaSI ekAnta ekApekzA ekSana ekakAta ekameva ekatara ekawA eksaponaMwa
44 eksawenSana embeqa enakripweqa enkripwa eqa eriyA esI esiyAlI esosieSana evaMviDa fta gAnDArI gAyatra gaDA
44 gaMBIratA gaMdagI gada gahana galA garBavatI garIboM garama gari garinu garnuBayo gfhIta gfhasTa ginatI girAvawa
44 girane globala goLA golA gopa gotra grAhakoM grahanahi granTa griqakaritA guLaguLIta guMtavaRUkIce gujarAtI gulAba
44 gulmahu guptA gurU gurudvArA guwikA hAiparaliMka hAyaPeneSana hIro haMsA haMsate haPte hakIkata haka hakka halake
44 halavilA hantA hanumant harakata harasanha hastakzepa havI havya hawAne hft hi hiMda hiMdustAnI hiNgu hinduo
44 hindustAna hissoM hoMgI hosA hotAta huIM huMqIsAWI hubehuba huneCa i iMdOra iMgrajI iMjIniyara iMjIniyariMga
44 iMjana iMkAra iMpresa iMqeksesa iMwaraneSanala iMwaravyU iMwijarsace iTiopika icCita ijjata ikAI inakAra inase
44 indrapara inpuwa inwaranewa inwijara islAmika jAdU jAmata jAneM jAnie jAnuhos jAraRa jAtaveda jAtiyoM jAvAn jIvahu
44 jYAta jaSna jahAja jajus jamAne janAradananha janamejaya jananI jantrata jarie jatna javAnI java jayaMtI jikra
44 jinako jiyo joKima joSI jojanA joqaRe juD juhU jyAkarItA jyesWA k kAMgresI kAMsya kAYjika kAgadAcA kAhIhI kAi
44 kAlAvaDImaDye kAlameM kAleja kAmanA kAraRale kArmuka kAryAcA kAryAcI kAryakzama kAryapadDatI kAsu kEbinewa kEda
44 kEmarA kEmare kOra kOravahiM kUpana kUwa kaLaPalaka kaLavA kaMwrols kaMwrolsa kaRa kaSmIrI kaWora kaca kadala
44 kahAniyAM kaheMge kakzAMcA kakzAMce kanWu kanda kanekSana kanwenara kanyakA kappyAcA karAvayAcA karAve karI karIla
44 karIta karaReH karaRyAcI karavAne karmAse kartavya karu karza kasA kavara kawukA kehI kelyAvara kesava kfSa kfcCrA
44 kfpa kftIH kfti kftsneu kftyA kile kimI kirIwI kismata klipa koPisiyanwa koRatAhI koRatIhI koca komala konAsAWI
44 kopA kora kowA kowEMjawa kramAMkaH kramAne kramavAri kreqiwa krimi kuRqala kuWalAhI kuYjara kuttoM
44 kyArekwaraharUko kyU kzetrAMcI kzetrAMkaritA kzetrAcI kzetrAsAWI kzetrAtIla lAgUkaraRa lAibrarija lAiseMsa lAmo
44 lAyabrarI lIga lIjiye laMbA laMbarUpa lagAunuhos lalAwa lapavilele laya leKA lejeMqa levala li lihAyace lihIle
44 liniara lipIMce lokaDAtu lokapAla mADyamika mAMgane mAPI mAPa mAcCiku mAdrI mAhAtmya mAhitIcI mAhitIce
44 mAhitIkoSAcyA mAhitIsAWI mAlI mAlamattecyA mAnaharUle mAnanIya mApanayogya mAsUma mAsika mAska mAza mEcoM mEna
44 mEtrAvaruRa mEtrI mEtreya mIla mOjUdA mOlAnA mUlyAMce mUlyAcA mUrCA maCalI maDusUdana maDyAMtara maDyaBAga
44 maMdiroM maMjila macA mahA mahABAgeu mahAdevahu mahant mahendra mahesvari mahinyAtIla mahotsava majUkara majadUra
44 majakUrace malika manAne manamohana marana maratya mardana marmA maryAdIta mastI meDya meGahu meKalA medinI menyU
44 meraWa mero mfttikA milAunuhos mirca mitiko miwA moWI mojaRyAsAWI moqyula mubAraka muddala muhUrata muhammada
44 mukAbalA mukAbale mukadamA muktA muzwi nAgara nAhItara nAmako nAmanirdeSaka nArA nAsananha nEtika nItiyoM
44 nIvaqalelI nIvaqalelyA nOsenA naMgA naSe nakula nala namUnAko namUnAmA namo nandananha nasalyAmuLe navI navambara
44 nemaspesesa niDani niS nidAna nigarAnI nijA nikAya nimaMtraRa nirdeSAMka nivaqale nivaqalelA niyaMtraRAnA nizWA
44 nizka no norve nud nyAyADISa nyUna oGu oLIcI oLIta oLacI olaMpika olqa pAMva pAWavA pAcana pAeMge pAkIwa pArI
44 pAsavarqacI pAsavarqasaha pAsavarqsa pAsi pAtI pAta pAvana pAyarayAnusAra pAye pEroM pEsoM pODe pOra pOtra pUCe
44 pUCo pUrRatva pUrRimA pUrvaniScita pUrvanirDArItaH pUrvasTitimA paNktibadva paNktiharUko paNktiko paRqita paScAta
44 paTya pakkA pakvI palASa pannaga parAYc parAkramI parRa paraMtapa parabA paramparA pariDi pariRAmAMce paridfSya
44 parigraha parikramA parimARita parisTitiyoM parityAga parivartita patana patrakAroM patre pavamAna peMSana
44 pfTivIpati pfzWAcI pfzWAta pi piCalI pica pipAsA pitApara piwAI plIhA plIja poswara prARAyAma prAivewa prAjApatya
44 prAjYI prAramBa prAya prOdyogikI praBArI praBAta praBava praRava praSAsaka praSAsanika praSaMsA praTA prabaMDa
44 pradAtA pradIpa pradUzaRa pragata prajAti prakAsA pramARabaDda pramARabadDa pramARita prasAra prasArita prasaNga
44 prasanna pratiBUtiko pratibaMDIta pratikftI pratilipIta pratiniDitva pratisAda pratisTApanA pratisWA pratizWApIta
44 pratyASI pratyacCa pratyayeu pravartita pravizwiharU prayAga prayAsoM prayojana priyA proPesara projekwa puRe
44 purAnAI puraMdara purnaHmAMqaRI puruzottama pyArI pyAre qA qAirekwarI qAlI qAle qAwASivAya qAwAbesacI qAwAlA
44 qewApAilawa qiswrIbyuSanacI qiswribyuSanacI rAPela rAhIla rAhaRAra rAjakumAra rAjanetA rAjanya rAjasva rAjyasaBA
44 rAmAyaRa rAswru rUcCa rUpaRacA rUpaRakaritA rUpae rUpameM rUpareKAko raNga raRanIti raSiyana raTaMtara racanetIla
44 rakama ramyA rasAyanata rasaoMko rasmi rava reqa reqiyansamaDIla reqiyansamaDe reqiyo retA rewa rigreSanacI
44 rijalwa rimowa risarca risewa roSanI roSana rohiRI rokA romAniana roma ronA sADanAcI sADane sAWA sAWavalelyA
44 sAhiba sAikila sAjiSa sAmI sApI sApaqalA sArAMSa sArasvata sAreu sAuTa sAvaDAnatAH sAvana sIDI sIKA sIKane sIbIAI
44 sIne sIweM sOmyi sTAnAMcI sTAnAMtarIta sTAnaharU sTAvara sTAyI sUcIbadDa sUcIpAsUna sUnu sUtaka saMGahiM saMKyAH
44 saMKya saMKyesAWI saMbaMDoM saMdarBAtIla saMgrAmi saMkramaRa saMniBeu saMpAdaka saMpAdanajogI saMpanna saMsTAnoM
44 saMsTAoM saMtoza saMyutU saNga saPalatApUrvaka sabEBandA sadEva sadI sada sadara sadya sahAyyaka sahamati
44 sahatvatA sakCa sakalA saknuhunna saktu sakya salilA salyA samAptIsa samAptice samAptiparyaMta samAptisa samBAra
44 samaJOte samaJanA samaJatA samaJo samagra samakza samarTakoM samastAI samayako samayamA sambaMDita samfdDa
44 sampattiko san sapanoM saporwa saraLa sarakAroM saralIkfta saranahiM sarkamaPleksa sarvADika sarve sastA
44 satrakaritA sattra savAloM savyaM sawIka senApati sevAeM sevAoM sevaka sfNga siMcAI sidDAMta signiPikansa
44 simapliPAiqa sinhA sirillika sitA sivila skeliMga skora slAiqja smaraRa socane socatA soco sonitu soqUna sparSikA
44 sparasahiM srAdDA srotakaritA srotrAI stomeu stotra stuti sudDi sumana sunI surUvAtIlA surakzesAWI suravAtIlA
44 suravAtIpAsUna suravAta suruAta suruvAtIce susTIta susaMgata suviDAeM suwa suwwIce suyoDana svADyAya svAkzarIH
44 svAsata svadvArA svapasaMta svapnA svarA svarUpita svayamBu sviqana swAragaRita swArapratimA swepa swrIMgamaDIla
44 tAMtrika tAdfSa tAi tAlcA tApamAna tEnAta tIla tUPAna tahasIla takalIPa talako talavAra tantu tapAsUna tarkaharUko
44 taruRa tatkAlIna tatkAla tatvoM teke tfnahu tippawa tira tirape tomara triguRa trijyA tu tulA tvaoMkA tvarita
44 tyAMsa tyAcA tyAcyA tyAsAWI tyahAM uBerityA uMgalI uWI uccatama udAharaRakA udAsa udBavahu udaDi udyAna ujAgara
44 ujavIkaqUna ukTa ulawe ullaMGana ulleKanIya ulwo unnati upADi upADyAya upaBoga upahAra upasad upekzA uraga utTAna
44 utTa utanI utkfzwa v vAcA vAcanaKURa vAcatA vAja vAraMvAra vArtA vAruRa vAyarala vEdehI vEjYAnikoM vEra vEsA
44 vakratA vanaqe vapA varRanakartA varUna varatI varqa vartI vartmA vastUMnA vastukA vastulA vasuMDarA veDa veLI
44 veSmA vegaLI velA verIyebala veza vfza vfzya viBAgAcyA viBAjita viDavA viJArqacA viSArada viSezajYa viSvakarmA
44 vicCeda videSoM vidyArTiyoM vidyamAnakzaRI vijArqale vijetA vikzepaka vilaya vinASana vinaMtI vinaya vinoda vipAka
44 viparyaya viqiyo visPowa vitaraRAcyA viveka vizayAMce vizayoM vyAKyA vyAjAcI vyAptI vyAptimaDIla vyAptitIla
44 vyAptita vyarTa vyaya wAkaRe wAkalA wAwA wEMjawa wIpa wUrnAmeMwa waMkaleKana wakkara wakkevAri wana wicakI wopI
44 wrEka wraka wreMqa wriggara yAMnI yAce yAdIta yAmaDIla yAmuLe yAsa yAtriyoM yAvara yUropa yajYakA yojaka yojanAoM
44 yozit yuktisaNgata yunikoqa zazwi
45 ABAra ABAsa ABaranAI AIwI APno ASvAsana AcCAdana AcaraRa AdivAsiyoM AgAra AgnIDra Ahavahu AhvAna Ahvaya Aie
45 AkarzaRa Akarzaka AkulA AmaMtrita Amira ApadA ApasI Apta Apti ArmI AsA AtaMkavAdiyoM Atma AtmavAn Atreya Avft
45 Ayasa AyatAkAra Ayojaka BAgaDeya BAminI BArahi BAratavarza BAskarA BEMsa BIKa BIzaRa BOtika BUDara BUsanAI BUtake
45 BUyAI BUyizWa BaMga BaNga Bae BaekA BaepaCi BagavAnkI Bajana BaradvAja BarapAI Bavanahi BayAnaka Besaja BfSa
45 BiKArI BikzA BinnatA BitrI Boja BrAtfvyi BramaRa BuvanAI CA CApA CApa CEnaH CU Cardi Coqna DAna DAnyahiM DAra
45 DAraRA DAratarAswru DIrA DanvA DaramarAja DaranA DarmoM DfswadyumnI ElAna Esvarayahu GAnA GAsa GAtI GAtaka GUma
45 GaMwoM GaRwA GawanAeM GawiyA GrARa GusAieko GusAunakA IcCanI Ida IdfsahiM JAMsI JIla JaMqe Jalaka JawakA KAI
45 KArija KaRqamA Kadira Kaga Kahu Kalva Kanana KitAba Kolane KolatA KyAti Odumbara OkAta OpacArika OzaDi PAyade
45 PESana PElAne PEla PIsa PIsadI PaMqa Palaka PalaoMko Palguna ParCyowa Parma Pawa PiSara Plipa Porsa PraMwa Prenca
45 QAI QAMcAbadDa QAMcAharU SAlI SAli SAriputra SAsaka SAsita SAyarI SOrya SaSI Sakft Sakla Sani SanivAra SarIPa
45 SatAbdI Sataka SayyA SeKa SiSira Sikzita SivA SlakzRa Soza SrInagara SradDAMjali SudDatA Sulba TAI TAlI Taka TapCa
45 Tapna ToqA UM Una Wulo aBiDA aBiDAna aBinaMdana aBiprAya aBrakU aDUrI aDama aDigrahaRa aDvara aGillo aMbAnI aMkIya
45 aMkala aMqe aMsa aNgada aNgiri aNguzWa aRqa aSani aYjananha abda acCi acalata agalA agnID agravAla ajA ajina
45 akwala akzako akzaraharU amAtyu ambA ambuda ameWI amitA anATa anAdi anAgata anantara anaquh anarTa anfti anitya
45 aniyamita annaoMkA antapara antarAtmA antawippaRI anuBAva anudAna anuja anupayogI anusUcita anusaraRa anuttamata
45 anuzWAna anyatama apAnata apdvArA arDavirAma arGya arTAt aravinda arcana arcis arizwa asanA asesu asranha asvameDa
45 ata atirAtra atyAcAra avAstavika avaDiko avarudDi avasTAmA avataraRa avi avidyA avyayanha aya azwamI bAI bAMkI
45 bAbara bAhirI bAhyu bAinqiNa bAjA bAlA bAlikA bAnkI bApU bAri bAsI bEWane bEka bEsnavahi bIkAnera bIrayavAn bIte
45 bOdDa ba baMdI baNgA baQatI baQdo badalI badalakara badalatA badalate badaldaCa badana bagEra bagala bahAra
45 bahanoM bahumeM bajA baka balidAna ballebAja banAeM banAeMge banDanu banaspati baneMge banegI baqI baraDanA baragu
45 barahis base bastu bela berojagAra bevakUPa bftrA bicitri bijayeu bimAnA bimaleu binAsahu bisama bistara biwa
45 blaka boDi bosa botala brAhmaRako brahmARqa brekiMga bujurga byomA cAMdI cAraRa cArja cAwa cCOdrA cEnaloM cIPa
45 cIra cOkIdAra cOqAiko cOra cUkA candramAI caramA caryA caturTI caturviDa catuzwaya cetana cezwA ci cihna cinhaharU
45 citi citrapawako cudAI dAMta dAdI dAmana dAqima dAyAMmA dAyI dAyarAle dAyitva dInata dIpanu dUranha daMqa daMzwra
45 daSaraTa dahI daheja dakziRI darSAtA darSI daraBahiM daravAje darpa dasyu davAI deKAieko deharAdUna derI devakI
45 deveSa dfSyako dfSyamA dfzwAnta diKAnA diKAte diKane dilA dinaharUko disambara dizwi dohoryAunuhos dozakI
45 drazwavya drazwavyaharU du duA duHSAsana dubArA duniyAM durAsada duralaBeu duzkara duzkarma duzwa dvArakA dviguni
45 dvijottamahiM dvipa ePa ekIkfta eksela ekwa eyaraporwa ezI fju fkza fzioM gAliyAM gArahapatya gItoM gOtamA gaWita
45 gaharAI gahare gana gara gardECa gardana garnuBaeko garnuparne gehUM gfDra giraPtArI giroha golaka gomaya grAPiks
45 grAmya grAvA grIna grasta greqa greskela griqalAinaharU guRako guRoM guda guhya gujara gulAbI gvAliyara hAIkorwa
45 hAsya hIM hIrA hIraka haMgAmA harAyA haraRa haridrA haridvAra harita hasIna hasana hastAkzarita havirDAna hawa
45 hiMduoM hila hindu hinduoM hitoM hiwa hota huM hunu hunupardaCa hutASana isu iwAliyana iyat izwi jAUMgA jAeMgI
45 jAgI jAlahiM jAnanA jAnavaroM jIBa jItI jIvanakAla jUniyara jUpata jUte jYAnI jaGana jaNGA jaNgama jabaradasta
45 jagA jagahoM jalAne jambIra janana jannata jarAsaMDa jariye jarura jaswisa jewalI jihAda jinase jisma joDA joSa
45 jubAna jyotiza kAMqa kASa kASyapa kAca kAhe kAka kAlo kAmakI kAmayAba kAmyA kAnana kAryakzamatA kAryapraRAlI
45 kAsWahu kEkeyI kEpiwala kIborqa kIrati kIwa kOnteyAI kOsikahiM kUla kUpa kaMpaniyAM kaRqU kabra kacarA kahAniyoM
45 kakzaharUmA kalAkAroM kalaSa kalkeu kalyAnanha kamtimA kanAqA kanIya kanakeu kapilA kaqI karAI karAla karAnA
45 karuRA karuna katAra kawOtI kendrita kevalahu kfsnA kftAYjali kftrima kfzRakA kiMnara kisako kisma kitAbeM kiyat
45 klAsika klesU klipaborqa kohalI kola kore korsa kozWa kramamA kramika kraya krikewara kukzi kumBu kurAna kursI
45 kurukzetra kvATA kyApsana kyoki kzama kzati kzuD kzudra lAWI lAe lAika lAiwa lAnA lAta lEjAnuhos lIka lOha lUM la
45 lacCmI lagAye lageMge lagegI lahara lajjA lejeRqa leke lena lewa liKakara loBA loara lokapriyatA lokela lona lule
45 lupta mAI mAMgA mAMge mAgaDa mAlyAI mAnakA mAnako mAnasikatA mAnavIya mAnavatA mApadaRqasaMga mArakanqeyahiM
45 mArakara mArapIwa mArgadarSaka mArgadarSakaharU mAro mAtAdvArA mIwiMga mUlaBUta mUlyoM mUrati mUvI maDuka maGavA
45 maMjUrI maMtriyoM maRipura maca madra mahApurARa mahAsaciva mahAvIra mahAvidyAlaya mahaMgA mahaMgAI mahaja
45 mahinAko mahizI majadUroM maje makara makasada maleSiyA manIzI manIza manaoMko manoja manorama marIci marIja marda
45 marica mataBeda matadAtA matimAn mayUra meDAvI mehatA mejara meqala mewAuMdaCa mi miSraRa miTilA miTunata milCa
45 mildo miliyana miniwa miqiyA misAila misa miwAne miyAM mo morcA mowara mowe muKaoM muKiyA mumakina muniko
45 myAkroharU nATu nAdA nAkAma nAla nAmoM nAre nAriyala nAsAI nAsikA naKahu nadiyoM naga nagarieko nagarnuhos nakalI
45 nakkalI nandI nanda narADipAI naraoMko nasya natIjA navahi nayanAI niBAne niSAne nibaMDa nikAle nikalatA nirgata
45 niroDa nirvARa nisA niscayanha niveSana niyaMtraka niyamahu niyantraRaharU nowisa nyAsa oMkAra odana ozaDI pAMqe
45 pAMsu pAWaka pAWyakrama pAYcAlA pAdapa pAegA pAkara pAnAharU pAnAko pArita pArivArika pAtAla pAtaka pAyI pAyalawa
45 pAzARa pEdala pICA pIqA pOrRamAsI pOruza pUCane pUCatA pUCate pUMjI pUrRata pUranA paNkaja paSuoMmeM pacCI padAti
45 padDati pahalU pahana pahuMcate palAyana pallava parAmitiharU parAyanU parCa paramaoMko paramezWI pardA pare
45 pariSrama paricita parijanoM parisTiti pariyojanAoM parokza paruza pascimanha pawa pawu peSakaSa pena piSAca
45 piksela plAswika plewa pola porwala pozaka prARakI prATamikatA prAkfta prAnI prAsAda prAvaDAna prAyaScitta
45 prAyaScitti pra praSikzita pracalita pradakziRa prajApara prajanana prakArako prakAryaharU prakAryako prakopa
45 pralaya pramadA prameha prasTa prastAvita prastara pratIkaharU pratIta pratiBUtikA pratipad pravartaka prayogahu
45 premA priyadvArA pro prowIna puMgavu pujArI punarAkfti purA puroqAsanha puruzadvArA pyArA pyAsa qAka qAlo qIjala
45 qerA qewAko qrAivara qrAmA rADe rAKI rAhu rAiwa rAiwara rAjakIya rAjanATa rAjarzi rAjasUya rAjeSa rAkeSa rAmadeva
45 rAmapAla rE rI rIti rUma raTaoMkA rahIma rahana rameSa reKAharUko resa riStoM rigresana rikArqa rilAyaMsa rocaka
45 rola rote ru ruDirI rukma rulara rupa sADanata sADya sAJedArI sAKA sAMsadoM sAheba sAkzAtkAra sAlI sAmAnyi
45 sAmrAjya sAradUlanha sAsa sAsananha sAsvatA sAtmya sAvaDAna sAyakahu sIjana sImAnta sImAntamA sOmitri sOra sPuwa
45 sTAnaH sTAnamA sTUlAI sTavira sTiru sUKe sUcIkfta sUnyeu sUtaputra sUtrI sUtrako sUtroM saKya saM saMBAla saMGAta
45 saMGI saMdIpa saMdigDa saMgata saMhAra saMjYaka saMkAsanha saMkzepa saMnipAta saMnyAsa saMsADanoM saMsAreu
45 saMsTApaka saMsad saMtApa saMtulana saMvEDAnika saMyama saMyojaka saMyugahiM saNKyAko saNKyAmA saNgraha saSakta
45 saSastra saUdI sabjI sacamuca saccA sadasyatA sadiyoM sahAre sahana sajja sakeMge sakinnaH salAma samAgama
45 samAhitA samBrama samIkaraRa samIpA samalEMgika samasyAeM sampanna sampatti samrAwa sanAtanu sanI sanatkumAra
45 saptadaSa saptamA saragA sarakarA sarca sarvajYa sarvisa sarvottama sarwiPikewa sasWa sasura sataha satanAma
45 sattvaoMke satyakI satyavatI savarRa savyasAcI sayanu sekaMqa sekwara senAnI siKAyA siMhanAda siPwa sidDArTa
45 sikatA sipAhI sitanha slAIqako slAiqaharU snuhI snyApa soBanAI soPA soTo somaoMke sonI soqA speSala spena spina
45 spreqasiwa sramA srotamA stamBako stamBamA stananha starIya strIoM suBAza suBaga suDI sudarSana suganDi sugrIvU
45 sunIla sune suparaskripwa sureSa suruko suskahiM suvrata svA svAhilI svaDarma svaMya svacCatA svaka svasA
45 svataHpAWa svayaMsevaka svedi svikAra svizwakft swArarAiwara swUqiyo t tAjA tAko tAlAba tAlU tAlaka tApasI tApya
45 tArIPa tAraka tIrA taRqula taTApi taTyoM tale tamannA tantrA tapase tarkako tarpaRa tatpara tavarale tayArI
45 tejadvArA telaMgAnA tfsnA tretA tridaSa tuJa tumula tvarA tvazwA tyohAra uWAkara uWAte uWe udDaraRa uda udayapura
45 uhI ujjEna ujjvala ukta ukti ulkA umara upadrava upapatti upayAma urA utarI utarate uttamameM vAM vAcana vAcoMkA
45 vAhinI vAjapeyI vAkaI vApisa vAraRa vArqa vAstavikatA vIRA vaMcita vacA vahA vakza vanya varAha varaoMmeM varnA
45 vasti vastuoM vasuDA vatana vedoM vfkodara vfzaBa viBIzaRa viDAyakoM viDeyaka viDikA viGna viMqoja viPala viSvasta
45 vidyADara vidyAlayoM vijayI vilaMba vipakzI virAsata virUdDa viroDABAsa vitarita viz vizayaH vrIhi vyUha
45 vyavasTApana vyavasTita wEga wIcara waNkananha warma weka wikara wippaRIharU wonara wrampa wyAnjenwa yAjyA
45 yAtAyAta yUTa yUwyUba yaTArTa yadu yadyapi yasako yati yayAti yi yodDA yogapara yu
46 ADipatya ADmAna AGAta AKya AMDI AMDra ASvina Ada AkramaRa Alama AlayAI AmAI Amayu Ana ArapAra Arati Arka AropoM
46 AtapA AtiTya Aturata Ayakara AyeMge BAgamA BAgane BAjaka BAzAkA BagavAnoMko BakzaRa Bakzya Balla BarAva BavAndvArA
46 Bavizyako Bawaka BayadvArA BerI Bftyahi BoktA CApemArI CAtrA CAtrAoM CEnan CIna Canowa Caqke Cidru DImI DizRya
46 DonI GUmane Garama GawAunuhos Gawahu GosA ImAnadArI ImAnadAra Ina IrAnI IrzyA JUWA KAM KAda KAkara KAmako KAsakara
46 KUbasUratI KabareM KarIdA KelanA Kowe OratoM PArAma ParkAinCa Pena Pera Pilqa PilwaraharU PiratI Premako QUMQa
46 SAlA SAstroM SEtAna SIlA SUnyako SabdaoMmeM SamI SarAva SaradvArA Satakratu SatruGna SimalA Sirapara SivaliMga
46 SrAvaka SrIko SuBra Suc Syena TAma UMce UzmA WaMqA aBayanha aBimuKU aBinava aDizWAna aMgreja aNgakA aNkura aSvaoM
46 abala acyutata agastya agniswomata aharoMkA ahasAsa ahita ahorAtra ajIrRa ajita akAdamI amerikana anAmaya anAvftti
46 anDaka anDeu anaSana antaki antaraoMko anuSAsana anugrahanha anukramaRikAmA anupama anuttarata anuyAyI anvaya
46 anyAya apaqewa aparAjita apatyahu aranava aratni aruna asatya asru astitvamA asu asuBanha aswamA atIta atiSaya
46 atula avaSeza avaroDa azwAkapAla azwaka bA bAhanahi bAhune bAki bAlI bArzika bAsavahu bEMkiMga bEkwIriyA
46 bEsvAnaranha bEsvadeva bEwarI bIBatsu bIbI bIcako bUbsa baBru ballebAjI banarjI bandI banij barAbarI barAmada
46 barPa barakarAra barasAta baratI barbAdI barelI bartana batAtI bawanamA bebI becAre bedanA bewiyoM bfsni biBAgA
46 bicako biduri bidyut bigrahahu bijanesa birAj bisvAmitra bittA blU bolakara brahmacaraya brahmahatyA buKAra bulA
46 burAI byUro byasaneu cAMdanI cAhA cAhane cAwane cCiti cIKa cIjoM cOTI caMdramA calAte capala caturdaSI caturguRa
46 cirA ciwWI cyavana dAraka dAve dAyarAkA dAyara dIvAnA dUtahi daPtara daSakoM dakziRIya dalahu daridra darpaRa
46 davAoM deKAparyo deSI deSaBara desI devIdvArA devarAja devatAoMko devatya dfS diKAe diKAo diKe diSkA dilIpa
46 divyaoMke dosto drOni draviRa duHKaoMke duHKiteu duHsaha dukAnoM dulhana durDarza dusarA dvApara dvIpA eca ekajuwa
46 ekasATa ekaviMSa eksaponenSala ereko esiqa euwE fRAtmaka gAna gAraMwI gAyaka gAyatri gaRadvArA gagananha gala
46 garAuMdaCa garta gavarnara gayo geMdabAja gfhake girI gobara gomeM goptA gosvAmI grAhI grAha grAmIRoM grAuMqa
46 grIzma greqiyanwako guPA guRA guRavAn guggulu guhAra guptacara guqUcI gusse hArwa halke hamaloM haqqI harItakI
46 havAle hawAuMCa heM hegjAqesimala herna hernuhos himahi hirAsata hoSa hola hrAsakawwI hrI huyI iSArA ijAjatapatra
46 ikawWA imAma imArata impresa indriyake inwigrala isapara isvAsA iz izwakA jAgarUka jAgarUkatA jAnatI jAtaka jAyeM
46 jOvani jYAnaoMke jabarana jahara jamAnA jamakara jameM janakI jayA jayadraTa ji jida jindagI joradAra jukti jyoti
46 kAkutsTa kAmI kAmayAbI kElASa kElAsa kUda kUrma kaMsola kaRwaka kabje kadAcita kalaha kamAna kamAne kamISana
46 kamara kampyUwara kanekwara karRaoMkA karameM karanevAle karavAI kawi kawwara keka kesarI kesara kfpu kftavarmA
46 kfteu kfzRAjina kisakA kise kitAboM koriyAlI kowiharU koyalA krUrI kuRqa kulaoMmeM kusata kusumahu kzema lAGava
46 lAMca lASa lAhOra lAja lAo lOwA lOwane laMkA lagAinCa lalita legI lenI liMksa lohe lohitahu lokatAMtrika mADavu
46 mATibAwa mAmUlI mAnakara mAnavADikAra mAriza mArkewa mArksa mAtfBAzA mAtuluNga mAyane mIrA mOlavI mUlako maDumAn
46 maDyakI maMgalavAra maMqI maNgali mahAdvIpa mahAtmAkI mahi majadUrI manAte manasvI manoraTa mantrameM maramA
46 maryAdita mastaka matadAtAoM mayakA medahiM meha mfgayA miWAI milAuna miwa miwara motI mowA mowI muJameM mudrita
46 muhabbata musala mustA myAMmAra nAgapura nAgarikatA nAmaMjUra nAmamAtra nArAca nAte nIMva nIlA nIma naBeu naMbarsa
46 nagna najadIka najikako nakta namaoMkA narama naramadA natIje nema newa nfSaMsa nfpaoMkA nigraha nikAlI nikalate
46 nimba nirantaratA niyata niyojana nyAyika obAmA oqiSA pARqavakA pARqura pAWA pAWaharU pAdakA pAilawa pApIya
46 pApapara pAraMparika pAraga pAramitA pAyegA pIwa pUrti pUsA pUti paQna paTyA padArToM padameM pahanane pahane
46 pakzoM palita parAmarSa paramesvarahiM parayantAI pariRAmaharU parijana parikramaRa parimArjita pariveSa parjanya
46 pasaMdIdA pataMga patimeM pativratA pattrI pavanA peSevara pfTA pfTivImeM piyA prADikaraRa prAMta prAjApatyU
46 prApaka prAtaHsavana praKyA praRAlImA prabala prahlAda prakASaka prakzepaRa prasaMga prasavahi pratIkzA pratizWita
46 pravAsI pravAsa puRyake puna purIsata purogama puswi putraka pyAja qAMsa qAlakara qelwA qrAIBara qrAiBa qrAiva rA
46 rASana rAjamArga rAje rAkzasI rAmakI rAvata rAyapura rEMkiMga rOdri rUpale rUpya rUwa raMgIna raMgoM raTaMtarahiM
46 raYjana rahUMgA rajju rakzaRa rakzaka rasendra ravAnA rayi revA rucira rupayA sADA sAMKya sAdI sAhAyya sAhasreu
46 sAiMsa sAmarTya sAmya sArTaka sArTavAha sAraRI sAtaveM sIna sIriyA sItalI sOMdarya sOMpA sOcahi sOdA sPawika
46 sTAnaharUko sTAnika sUci sUcita sUtapara saBya saMBAvita saMgaWita saMjYita saMkAya saMsarga saNgU saYJyAlamA
46 sabaka sabakuCa saccI sad sadBAva sakASa sakI sakarAtmaka sakdaCa salAhakAra samAvesa samBu samarpaRa sambanData
46 sammuKa sampattIko samudrI samyaksambudDanha sandarBako saplAI sarAsara sarad sarbiyA sardI sarjarI sarvekzaRa
46 sarzapa sastI satISa satkAra savArI savanahiM savyU seMwrala seWa seksI sekyulara selPI sevI sfYjaya sfjana
46 siMDiyA siMDu siMgApura sigarewa sindUra skanda skrolapawwI snAyu sradDA sravanahu sroti stamBA stamBaharUko
46 stanya suKako sukU suparRa suruAtamA sutaoMke svAhA svIkfti svIqana svanahu svarAja swAila tAja tApasa tAvaka
46 taTAkaTita takra tanayA tapasyA tirayaYc toha trElokyA tridoza triswuB triviDi tuza uKA uWAe uWAnA udDAra ukTya
46 ullU unmAda upaBft upajoqaharU upakaraRoM uttAna uttaraoMko uttaravedi vAhanoM vAmana vAmapaMTI vAtaoM vErAgya
46 vIrane vIryakI vaktA vallaBa vamana vanadvArA varRaoM varadAna varzaoMke varzo vasanta vastuharUko vastusTiti
46 vasudeva vfttAnta viBAgoM viSezADikAra viSezaRa viSvanATa vicakzaRa vikfti vikretA vistAraharU vivaSa viviDatA
46 vizAda vizRuoMko vyAhfti vyAna vyaMgya vyaTA vyatIta wAigara wAilsa wAyala wUwe wamAwara wemplewaharU wilqa
46 wreniMga wrigara wripala wu yAcikA yISu yUniyana yUropIya yajamAna yasale yogaPala yugala yugma yuvarAja yuvatI
46 zoqaSa
""",
    "bengali": """
18 kare
19 evaM nA o
20 Teke ei haya janya karA
21 Ara ekawi era karate tAra ye
22 Ami have
23 AmAra e eka hayeCe ki niye sATe tini
24 AmAdera AmarA Apani Cila haye karuna kiCu kintu kona maDye samaya tAdera yA
25 ACe ApanAra aneka diye ekawA hacCe kaTA karAra karena naya nei sava se tArA vA yAya
26 Suru eKana ekajana ewA hate hiseve kACe kAja mane nAma natuna pAre para praTama sei tA vaCara vale yadi
27 Age BAlo Seza TAke deKA dina emana ewi geCe kareCe kareCena ke keu nirvAcana paryanta rayeCe tAi tAke tEri tave to
27 vAMlAdeSa vaqa vyavahAra wi yaKana
28 Aja AvAra Kuva cAna dike dite dui eKAne jAtIya jana karaCe karave kari kena kono mADyame mAnuza mata mato pare
28 prati sanniveSa sarakAra taKana tumi upara vanDa veSi viBinna wAkA yAve
29 Arao Aro Cilena Cowa Dare SuDu aMSa aTavA anya cAi cale deKate deSera deya hala hale halo hayeCila jIvana kAraRa
29 kAraRe mA mAna mAnuzera nijera nirvAcita pAoyA pArena parivartana prAya praDAna puliSa ra sAle sAlera saMKyA saNge
29 sakala savAi savaceye seKAne tAMra tAhale taTya tomAra vAMlAdeSera valA virudDe yAcCe yArA yAra
30 Ala AmAke AntarjAtika BAla CAqA Cavi Daranera Pale QAkA SikzA Wika anuzWita cezwA dala dalera deKe deSe deoyA deyA
30 diyeCe dvArA ekai gata hAjAra hAte haoyAra i jelA kI kama karavena kzetre mAJe nAme nArI paqe prakASa qAwA
30 sADAraRa sAmane samparke sarakArera ulleKa vAMlA vaCarera vartamAna veSa viSeza yeKAne yemana yena yete
31 ApanAke Ase BAi BArata BAratera BAve Biqio Cele DanyavAda GozaRA KArApa Kavara Perata Pire TAkA TAkate TAkave
31 aBiyoga anyAnya arTa avasTAna cAya ceye dakziRa deKuna deSa dena eKano ekawu ese ete evAra giye grahaRa hAta haoyA
31 hayani karaCena karale kemana kiBAve leKA mAne mAtra mftyu muCe nAki niScita nite oi praDAnamantrI pradAna
31 pradarSana prayojana rAjanEtika sAhAyya sadasya saha samBava samasyA samaye sewA sundara suyoga tAlikA tina tule
31 ucita uttara valate valeCena valena viSvAsa vizaye vyApAre vyavasTA yAna yAoyA yoga
32 ACi ASA Aina AlocanA AsaCe Asale BAratIya BAzA Bula Ceqe GawanA KAna Saharera SeKa SuDumAtra TAkAra anuyAyI
32 avaSyai calaCe dAvi darakAra du dvitIya elAkAya erapara esava eseCe eta gela gurutvapUrRa hana hatyA hoka isalAma
32 jAnate kAje kaKano karAna kara karaCi klika koTAya kowi loka mArA mArca mArkina mUla meye nAmera netA nihata
32 nijeke nirDAraRa nirvAcane pAWAya pAWya pAlana pAni pAravena pAri parIkzA parivArera praSna prakASita rAKA rAKate
32 rAte reKe sTAnIya saMvAda samayera sarakAri savAra sidDAnta svADInatA upajelAra vAire vAqi vAra vAsa vAvA vanDu
32 vera viSva viSvera vyakti wA yAoyAra yAte yAyani yadio yudDa yukta
33 ACena AgAmI Agaswa Agera Ahata AlI ApanAdera ApanArA AsA Baya Bowa CAtra Cilo E Gara Gare GawanAya Gawe KAvAra
33 KelA KuMje Kuvai PAila Pele Pona Puwavala Sahara Savda SeyAra Seze SiSu Sikzaka TAkena Tekei akzara anyatama
33 avasTA avasTAya cAlu cAra cintA dAyitva deve dinera diyeCena druta duwi eKanao egiye ekavAra eke elAkA emanaki
33 eprila gAna gAqi galpa gaqe gele grePatAra guli hAmalA hAra hAriye haleo hayato hayeCena hisAve jAnA jAni jAyagA
33 jIvanera janapriya janye kACa kAjera kArana kAro kAryakara kAuke kaWina kalAma kaleja kareCi kareCila kata kayeka
33 kendra kevala kiCui kinA konao kzetra lABa lAKa lAina mAnera mAsa mAse maDya mftyura mukta mukti musalima nAi naTi
33 namvara neoyA ni nice nijedera nirApattA nirdeSa opara pASApASi pAkistAna pArave pAya pUrva paCanda paTa pakze
33 paravartI paricita parimARa parisara parivAra pete pfzWA prATamika pratiwi prayoga puliSera puro rAta rahamAna
33 rakzA rekarqa sAmAjika sArA sAveka sTAna saMrakzaRa saMsada saWika sakAla samparka sarvocca savAike sepwemvara
33 serA sfzwi skula strI tArapara tAriKa tama te tomAke truwi unnayana upajelA upare vAMlAdeSe vai valaCe vartamAne
33 vase veSI vfdDi viSvavidyAlayera vidyamAna vinyAsa viroDI vistArita viye vizaya vizayawi vuJate vyavahfta yini
33 yogAyoga
34 Agei Ahameda AkAra AlAdA Andolana AoyAmI Asala Asate Asave Awaka Aya Ayojana BAga BArate BAzAya Binna Bule DAraRA
34 DAraRa DarA Garera KolA Kuna PalAPala PelA Pesavuka PevruyAri SElI Sahare Sakti SatAMSa Se SikAra SironAma SuBa
34 TAkale aDikAra aPa akwovara analAina anugraha anusAre apekzA arjana atirikta ava avajekwa cAliye cawwagrAma
34 cihnita coKa dAma dIrGa deKAya deKi deoyAra deyAra dicCe dika dine divasa edera edike ekamAtra elAkAra ema erA
34 ewAi grupa hAtera hato itihAsa iuniyana iuniyanera jAyagAya jIvane janma jaya jelAra julAi juna kAlo kAryakrama
34 kareCilena kayekawi kendrIya krikewa kzamatA lAge lIga lIgera lakza lakzya leKaka mATA mATAya mAmalA mAsera mAyera
34 mUlya mahilA mana mantavya mantrI mate me mohAmmada movAila mowa muKa muKe nAmaka nazwa neyA neya nijasva nirRaya
34 nirvAcanera niuja niyantraRa pA pAMca pASe pAkistAnera pAna pAoyAra pUrRa paTe pariRata paricAlaka parikalpanA
34 peye pfTivIra prArTI praBAva praTame pramARa pratizWAna presiqenwa punarAya puraskAra puruza qAna qAwAvesa rAKAra
34 rAjya rAjyera rAstA rAya rAzwrapati rUpAntara reKA sAMvAdika sAmarika sOdi sTAne saBApati saMsTA saMyoga sadara
34 sahaja sakriya samarTana samasta sampAdaka sampAdanA sampUrRa saqaka sarAsari satya satyi siwi svAsTya tAlikAya
34 tAriKe tAte tora tui uWe ucca udDAra upAya vAda vAma vAqite vaCare vadale valAra vece viBAgera viSvavidyAlaya
34 vicAra vienapi vienapira vikri vimAna vizayavastu vyApaka vyaktigata yAdera yAi yOna yuktarAzwrera
35 A AGAta Aguna AhvAna Ajake Ajakera AkrAnta AkramaRa AllAha Andolanera Arava AsAra Asuna Avedana BAzAra BUmikA
35 Barti Bitti Caqiye Cavira DIre Darana DarmIya Darma DvaMsa GawanAra KAledA KelAra KuSi Kule PAMkA QAkAra SAnti
35 SIrza SahIda SaktiSAlI Sata Silpa WikAnA aBiyAna aDIne akAryakara antata anumati anumodana anuzWAna anuzWAne
35 arTanEtika astra atyanta avasTita cAile cODurI calaccitra ceyAramyAna citra coKe cukti dAo dUre deKAra eBAve eCAqA
35 eCAqAo ekA ekadina ekaka esa eto gaWana grAma grAme grAmera greptAra gulo hAmalAra hAsapAtAle haka halena havAra
35 inwAranewa isalAmI ityAdi jAnAna jAne jAnena jAniyeCena janagaRera janera jawila juqe kAra kIBAve kaKanao kala
35 kamiwi karalAma karava karavo karmI karmakartA karo kartfka kavi kazwa kewe kiMvA kzati lAla laqAi mACa mAlika
35 mAnuzake ma mahAna majA mene mfta miTyA mile miniwa nAgarika nAnA nArIdera naBemvara naM naTira naTite nija nije
35 nina nirApada nirDArita nirdizwa nirmARa niyamita niyeCe niyoga pAtA pAve pAvena paScima pade paqA paqate paqeCe
35 parera paricAlanA paricaya parizkAra paryAye peyeCe pfzWAra prAktana pradarSita prastAva prastuta pratIka
35 pratidina prativAda prativedana praveSa prayukti priya qAyAlaga qalAra qijiwAla qisemvara rAKe rAjA rAjaDAnI
35 rAstAya rakama re rePArensa riporwa sAri sUtra saMgaWana saMgraha saMyukta saPala sahAyatA sakAle samADAna samAja
35 samAna samBavata sammAna sampanna santAna sarakArI sarvaSeza sevA sewa sewi silewa sirija slAiqa sunirdizwa suviDA
35 svADIna svAmI svapna svayaMkriya tAMdera tAMke tAderake tErI temana tftIya tinawi tomAdera tomarA upasTita utsa
35 utsava vADA vAhinI vAhinIra vAjAra vAki vAsAya vAtila vAvAra vala valaCena valalena valeCe varRanA varaM vastu
35 vayasa veqe vi viBAga viSAla vidyut vikzoBa vipakze vizayaka vyAMka vyApAra vyarTa vyavahArakArI wAkAra wiBi
35 yaTezwa yata
36 ADunika AdAlata AdAlate AdarSa AdeSa AllAhara Alo AmerikAna Amio AnA Ananda Anate Arekawi Avu Awake Bavana
36 Bavizyat BeNge Beve Bittika CAqAi CAqAo Cavite Caya CilAma DArA EtihAsika GaRwA GanwA GaweCe Gure KAdya KAli
36 Karaca Kete Keye PAMSana PAilawi Pala Pelate Pesavuke Piriye SAsti SikzArTI Sramika Sunate Sune Surura Surute
36 aBinaya aBiyoge aMSagrahaRa aYcalera ajAnA alpa aneke anekei antarBukta anucCeda anuroDa anusanDAna anusaraRa
36 anyadike aparADa apasAraRa arTAt asADAraRa avEDa avaSya cA cApa cInA cIna cInera cUqAnta calave ciWi cihna cikitsA
36 curi dAMqiye dEnika dUra daKala dale de deKAno deva dile egulo enqa erakama gACa gAQa gaBIra gaRanA garama
36 gatakAla gavezaRA geCena gelo giyeCe giyeCila gopana gurutva hA hAsAna hAsinA haWAt haoyAya hata hatyAra hayata he
36 hindu hisAva hosena humaki hyAM iMreji icCA ina isalAmera jAnAya jAniye jAniyeCe jAnuyAri jAti jAtira jami janyai
36 jaqita jenArela jene jinisa kACAkACi kAhinI kAla kArAgAre kArane kalejera kamiwira kampiuwAra karAya karala
36 karalena karata karei kareni kavitA kiCuwA koTAo kompAni kumAra kzamA kzetrera lA lAgave lakzye lamvA loqa mAWe
36 mAdaka mAmalAra mAmalAya mAnasamUha mAnava mAtrA mUlata majAra maqela meyara meyedera meyera miliyana miqiyA misa
36 muKomuKi mudraRa myAca nArIra nIla nadI nadIra nena netftve nicera nijei nirvAcanI niu niveSanera nizidDa oWe
36 pAWAno pAWa pAi pAliye pAnira pAra pArwira pUraRa pUrve padDati pakza paqAra parAmarSa paricAlita parisTiti
36 parisarera parivahana parivartanera pariveSa parizada pavitra peCane pitA poSAka poswa prApta praSikzaRa pracAra
36 pracura prakalpa prakfta prakriyA pratiniDi pratisTApana pratizWA prayojanIya qa qawa rAjaDAnIra rAjaSAhI rAjanIti
36 rAna rAzwra raM rakta reKAra roga sAMskftika sAdA sAla sAmAnya sAraRi sAta sTApana saBA saMKyAra saMKyaka
36 saMSlizwa saMkrAnta saMskfti sakzama samAjera samarTita sampada samprati saptAha sariye satyii savasamaya savuja
36 senA si skule svABAvika svADInatAra svIkAra swAra tAMrA tadanta taruRa uWeCe ucit uddeSya uddeSye udyoga ullamva
36 unnata upAdAna upalakze uparera vADya vAMlAra vAjAre vArtA vESizwya vaNgavanDu vahu vaktavya vali vastura viBAjaka
36 viKyAta viSvakApa viSvavidyAlaye vidAya vindu viparIta viyera vomA vona vyAKyA vyaktira vyavahArera vyavasA
36 weksawa weswa wevila yAke yAtrA ya yehetu yekono yesava yudDera yuktarAzwra
37 Ai Ainera AmAya Apa Aravi Asalei Avdula BAlovAsA BayAvaha BeNe Betare Bittite Caviwi Darate KAoyA Panwa ParmA
37 Peluna Pula QAkAya SAha SiSudera SikzArTIdera SilpI TAki TAnA aByantarIRa aDika aDyApaka aPisa aTaca anuvAda ati
37 avaSeze avyAhata calate camatkAra coKera dAna dAruRa daSa dayA di dila dive dya eisava ekADika ekasATe ene gaqa
37 gola grupera hAlanAgAda havena itomaDye jAnAno jAnAte jIvita jYAna jala jamA janAva ji jora kalAmera kame karAte
37 karalo kariye kartfpakza kendre keno kfzi koqa lASa lAgaCe lokajana maDyei masajida mi miyA muhAmmada nAmvAra
37 nAwaka nirBara niryAtana niyama orA ora pArTakya pArwi pUrvanirDArita parIkzAra parizadera piCane praDAnamantrIra
37 prakalpera prasTa pratiyogitA putra qAktAra qi rAtera raNa sADAraRata sImAnA sTAyI saMKyAyana saMsTAra saMskaraRa
37 sadasyadera samAlocanA samparkita sandeha satarka sewiM skulera syAra tIvra tela tomAya tyAga uBaya udvoDana ukta
37 utpAdana vANAli vAkse vAqira vArzika valaCi vijYAna vijaya vivecanA vriwiSa vyasta vyavasAyI wrena yAcCena yAka
37 yeBAve
""",
    "gujarati": """
17 Ce
18 karo
20 mAwe naTI
22 ke kiMmata
23 A Tayela ane laKARa nAma ne tame
24 Ape Co aTavA dAKala mAhitI pasaMda
25 SuM dastAveja e hoya karI karavA nahiM para sATe saMKyA
26 BUla badalo ja kAQI kozwaka mAMgo umero vistAra
27 PeraPAra SakAya ayogya baMDAraRa dUra je jo karIne lIwI maherabAnI prakAra qewAbeJa rIte rahyA staMBa tArIKa
27 tarIke te vastu
28 PAIla PAila SElI SIrzaka akzaro baDA cAlu eka jagyA joqARa karela kzetra mApa mULaBUta pAnAM pAsavarqa paCI
28 saMgraha to vAparo vaparASakartA
29 ADAra Ave SarU aMta akzara baMDa banAvI banAvo be gaRatarI gaRe haroLa jyAre kare koI mAM mAMTI nI nIce na naMbara
29 nakala paheleTI raMga sTApita saMdarBa samaya strota suyojita upara vartamAna
30 ApameLe Apela Apo Gawwa Kaseqo Pakta ParI Peravo SIwa SakAtI SakAtu SakyA bAju batAvo cakAso cokkasa dara ddArA
30 deKAva dvArA gaRavAmAM jUTa jenA jenI joIe kaqI kiMmato klika kramAMka krama mAtra mAwenI mekro muKya nA nAMKo
30 nahi nakkI navuM no objekwa pAnuM pahoLAI parimARa pasaMdagI praTama rAKavA sAmAnya sTAna saMgraho samAve
30 samAvizwa samAvizwo saranAmA spazwa srota stara suDAro suDI surakzA tyAre vaKate vastuo vitaraRa vyAKyAyita
30 wempalewa yAdI yogya
31 ADAraBUta ApoApa Avftti BAzA KAlI Ponwa Porma Sake Sako SoDa TAya TI TaI akza alaga are arebika astitva bjekwa
31 cihna guRaDarmo heqara imeja jamaRe jarUrI karatAM karoH lAgu lIwIo laKARanI mAnya mahattama mokale navI nikAsa
31 nuM pUrRAMka pahelA pahelAM prakriyA pramARaBUta pramARapatra praveSa qAbe rAKo rada rajUAta rekorqa sTiti sUtra
31 sakriya staMBo surakzita suyojano tamArA upalabDa vacce viDeya vitaraRanI vyasta wa
32 ADArita AleKa AyAta BAga BUlaH BegA CApo CeH IcCo Inapuwa KAnAMo KAtarI KURo KareKara PUwara ParITI Sa SabdamALA
32 Sakya SoDo aMgrejI ahevAla anukramAMka baDI badalavA banAvavA bawana biMdu cihno daSAMSa dastAvejane diSA
32 eksawenSana goWavaRI goWavo hAlanI haroLo jALI jARakArI jamaRI jemAM jyAM kI ka karavAmAM karavAnuM kinArI
32 kramamAM kriyA kula kzetro lAvI lIwInI maDya maTALuM madada mowA nahI navA niyaMtraRa nizkriya paRa paTa pahelATI
32 paravAnagI pivowa prAkftika pramARe prinwara qAunaloqa qa sImA saMkara sahI speniSa tene vAMcI vaDAre viJArqa
32 vikalpo vistfta yuropa
33 AMtarika AgaLa AqI AvaSe BAgo DarAve GaRI Kolo Pilwara QALa SElIo SIrzareKA SUnya Sabda Saru aDoreKA aMtara aMtima
33 ajYAta anukramaRikA avataraRa bIjA badalAvo bahAra barAbara biMduo cakAsaRI cala darSAvo daramyAna dastAvejamAM
33 dastAvejanI ejanqA goLAkAra hAyaparabolika jAte jarUra joie kAraRa kAryakrama kOMsa karatA karavAnI lAvo la lebalo
33 mAusa mULaButa mUko maLI maLe nAM nAmo naTIH navo pACI pAnA pAqo pAradarSakatA pUrvadarSana pawwI qAbI
33 rUpareKAMkana saMKyAnI saMbaMDita samAna saravALo sarvara siswama slAiqa spreqaSIwa tIra tUwaka tamArI tenI varga
33 vikarRa vyAja vyAjano
34 Aqu CellA KAnAM KolI PAilane PakarA Puwara Sabdo SarUAta SreRIo UBI UBuM UMcAI amalamAM anukrama astitvamAM bAhya
34 bAjue bIjI baMDAraRamAM baMDabesAqo badalI cAInIJa calAvI corasa dareka dastAvejo grIka hAjara hAlanAM hatI
34 imejane jawila joqaRI kAma kArya kaMi karavu kendra kiMmatane koqa kozwako kramAMkane lAla laKARamAM laKARane
34 laMbAI lakzya lebala mAhitIne mAhitIno mAweno nAnAM nIcenA oCAmAM pAnAnI pAsavarqane paqaCAyo pariRAma parimARo
34 patra praSna prati prayatna punarAvartana qirekwarI romana sTApana saMBavita saMKyAne saMgrahavA saMpUrRa saMvAda
34 samApta samIkaraRa samUha samayagALo saranAmAM suyojana tamAre tevI tyAM umeravA upayoga vAdaLI vAparI vaDu vaKata
34 vaqe viSizwa vistAro
35 ACo AMkaqA AdeSa Avela Baro CApI CIe CellI CoqI CupAvo GaRA InwaraPesa JAMKA KAnuM PAIlo PakarAnI PakarAo Pekasa
35 PeraPAro PeravavA Perave SakAI SakASe SakAto SakAyu Sarata SaruAta SoDI Tai UBu UMcAi aMtamAM aMtarAla akzaranI
35 akzaronI anya asara avagaRo bAhyastara bIwA baDu badale badaloH cUkavaRI calAvo calaRa cihnita citra citrakAma
35 dabAvo dastAvejano devAmAM divasa do ekaja ere ewale gALaka gORa gaLaRI gayuM hAMsiyo haMmeSA hatu have hoI hovI
35 jAMbalI jayAre kaLa karatI kavara kozwakane kramAMkamAM lAIbrerI lIlo laGuguRaka mAhitInA mApI mAwenA maDyamAM
35 nAMKavA nAnA nIcenI niyamita opanaqokayumenwa pACu pATa pAnAMnI pUrti pUru paSrcima punaHsuyojita qrAIvara rahyu
35 reKIya saraKAvo sarerASa selyuweSana suDArI svIkAro tEyAra takatI tamane utpanna vEkalpika viBAjaka vinA
35 vistAramAM vitaraRanuM wippaRI
""",
    "oriya": """
19 gowie kara karantu
20 nAhiM pAiM
21 ehi
22 evaM mUlya
23 nAma saMKyA taTya
24 ki ku praveSa sahita vastu
25 ApaRa PAila PerAiARa SIrzaka aCi dalila kORasi karivA kimvA pAWya pfzWA ra reKA weksawa
26 Bartti akzara dayAkari karivAku kevaLa kzetra pUrvaru parivarttana prakAra re tume wevula
27 AramBa SELI Seza TivA WikaRA awe dvArA eka heva hoiCi nUA pari parisara saMyoga samasta stamBa svayaMcALita tAriKa
27 upara vilopa yadi
28 AkAra SreRI cAhuMCanti ehA kAryya mULa pAriva piriaq praTama qAhARa sTAna sUcI saMketa samAna samayare sfzwi truwi
28 upayoga vyavahAra
29 AvaSyaka BAvare DAqi DAraRa ParmAwa PerAi avEDa cALaka cAhuMCa gaRanAkara hevA hoi manonIta namunA nuhaM nuheM
29 osAra pare prayoga raNga sAraRI sImA saMKyAra saMrakzaRa saYcaya samaya sewa tAlikA taLa tfwi upalavDa vAma vindu
29 vitaraRara
30 BAzA Cowa PaRwa Prema aDika akza antara anulagna anya dalilaku hoiTivA karaH kariheva koRa koza krama mUlyaguqika
30 maDyare miSAa mudraRa nUtana paMkti paTa paricCeda prati ru sTApana sUcanA saMKyAdevA sampAdana sewiNgaguqika
30 stara suDa taTyADAra upayogakarttA utsa vACantu vanda vaqa varttamAna yAYca yAhApAiMki
31 ADAra ARa ApaRaNkara ArAvika BUl Parma WAru aBileKa adyatana akzaraguqika amAnya anupAta apasAraRa cArwa caLita
31 dalilare darakAra duiwi ekamAtra gAQa gaRanA guqika hAipar hoipAriva jawiLa kari kariTAe klika mAkro mUKya
31 nirddizwa nirmARa niyantraRa pUrvanirdDArita parivarttita qyAsa rUpAntarakara reParens sADAraRa sTira
31 sUcIpatraguqika saMKyAku saMskaraRa sakriya samarTana surakzA tadanta teve uccatA ucita upare upayogakArI
31 vAhyareKA vastuguqika vikaLpaguqika volik vyaktigata wi yAhAki
32 ARantu AharaRa AmadAnI ApaRaNka BANga BUlamva CAyA GuYcAa PAilaku PaLAPaLa Pilwara SELIguqika Sezare anumati
32 avasTita cAinija cayana cihna dfSya diAhoiTivA dviguRita gaRanAkarivAku golAkAra hevAku karAyAiCi karuaCi
32 kozaguqika kzetraguqika lamvarUpa mOLika maDyama miLunAhiM nakala namvara niScaya niScita pAdawikA pUrRRasaMKyA
32 pUrva paravarttI praSna qiPalawa rUpAntara raKantu reKANkita sUtra saMketaku saMpAdana saMpUrRRa samarTita
32 sarvADika sirilika siw slAiq spenisa stamBaguqika surakzita swARqAq taTyasaMcaya taTyasaYcaya uijArqa upasTApanA
32 vAhya viBAga vikaLpa vitaraRa vizayavastu yAhApAiM yekORasi yeuMTireki yoga yuropa
33 ADArita AramBare Ayatana BUsamAntarALa BaraRa Binna Bula Kolantu SUnya Savda aTavA ajYAta antaradevA anupUraka
33 cAlu citra daSAMSa dalilara darSAntu deKAa dfSyamAna diantu diga dina eWAre ehAku ekADika grahaRa guqiku hAlukA
33 hastAkzara heuCi hoinAhiM iMrAjI jeRw kAraRa kAryyakArI kAryyasUcI kanaPigaresana karAyAipAriva karantuH
33 karipArive karuCi kendra kendriya lAwina lakzya lamva mAnaka mUlyaku mUlyara manonayana manonita mudrA nILa niveSa
33 nizkAsana nizkriya pUrvadfSya paScima patra pfzWAguqika pracaLita pradarSana prayogaku punaHsTApita pustaka
33 reKAguqika sAhAyya sTApita sUcIpatra samApta samBavyatA samUha sampUrRRa sarvanimna savu savuja sehi sewaapa
33 svIkfta tuma vAtila viSeza vinduguqika vinyAsa viparita vivaraRI vizaya vyAKyA vyatita vyavahfta yAhA ye yeteveLe
33 yogya yoqa
34 Bitara Bitare DAqiguqika DArA KAli Kojantu PyAksa SIrzawikA Sara Savdaguqika aDyAya agrasara akzaraguqikara
34 anukramaRikA cihnita citrANkana daSamika dakziRa darakArI devA dvitIya epala esiAna grIka granTALaya guRa
34 guptaSavda hevAkuTivA hisAva hoiTAe jABA jAla kAgaja kaWina karAyAiTAe karAyAiTivA karRRareKA kare karive kiCi
34 laPApA lamvA liNka loqa mAcinatoSa manonitakara mela nAhiMH nAmaguqika nAmaka nAmapawi nimna nimnaliKita nirUpita
34 nirddeSa nirdizwa nyAyya pUrRRa paMktikaraRa padDati parisarare parivarttanaguqika pfzWaBAga prATamika pradatta
34 pramARapatra prastuta pratizWApita priRwara punaHnAma puraRa rahiTivA rahiaCi raptAnI riporwa sTitavAna sTiti
34 saMKyAre saMracanA saMyukta saNketa saWika sahajAta sajjikaraRa samazwi samparka sandarBa sarBara saraLa skrola
34 svacCatA taLaku taLe uiRqoguqika upAdAna upakaraRa uttara vACa vadaLAntu vanDanIguqika vfdDi viBAjaka viSizwa
34 virAma vistAra vistArita viviDa vizayare vulewa vyAKyAhoiTivA wippaRI wyAva yAa yeuMWAreki yogAyoga yugma
35 ARivAku Agaku Agaru Aravika Barttikarantu GawilA KolAdalila PAil PAilaguqika PAilare Parmaguqika PerAiTAe PereiARa
35 SELIH Wika akzararUpa alagA antarALa antavarttI antima anusAre apaqewa arntaBukta atirikta avasTAna cAhuMca cayita
35 deKAntu digavaLIya fRAtmaka guRaguqika hANgula hArAhAri haM jinizara kaLA karAheva karAyAinAhiM kariva
35 kozaguqikara kozaguqiku kzetrara lakzaRa mApa mApayogya mAusa meLa moqa mora mowA namunAre nirApattAra nizpAdana
35 pAWyaku pAdawIkA pArSvasajjA paWanIya parIkzA parisaraku parivarttanaSILa pawi pemeRwa pfzWAguqikare pfzWAguqiku
35 prakfta prasTAna pratiCavi pratizWA pratyeka pustikA qijAina rahita rajju reKAra rigresan romAna sAmi saMKyaka
35 saMrakzita saMyojaka saNketaguqika sajAa sakzama samAntarALa samudAya sarviAna sew svayaMcALitaweksawa taTyaku
35 tantra taraNga upAdAnaguqika vargAkAra vilopakara viparIta vrAuja yuktAtmaka yuktiyukta
""",
    "telugu": """
21 yokka
22 I nu saMKya viluva
23 ledA mariyu
24 koraku mIru nuMqi oka peru
25 ledu niluvu pAWaM varusa
26 Abjakwu PEl kotta ku lo patramu pawwika puwa
27 KALI anni dattAMSa dayacesi eMpika istuMdi kAdu mArcu mAtrame modawi qAwAbes tedi tolagiMcu vAqukari viluvalu
27 yiccunu zIw
28 PElu SIrzika ara civari dozaM dozamu e eqama iccunu kuqi pE prastuta qAwA saMKyanu
29 Abjakw AkftIkaraRa SEli anukonucunnArA anunadi coppiMcu digumati jAbitA kramaM mI muMdu niluvuvarusa pAWamu patraM
29 pawwi praveSapewwu raMgu sUci saMkIrRa slEq to vaqqI veqalpu viluvanu vyavaDi
30 SElini akzarAlu akzaraSEli aprameya aralanu arebika baMDaM cellani ceyumu cinna dAcu dAni gIta mAdiri maDya mottaM
30 naMdu nakalu parimARaM patramunu pawwI pejI pewwubaqi poqigiMpu prajaMwezan rakamu reMqu sTAnaM sTAyi saMKyIkaraRa
30 saMketapadaM sariceyu sfzwiMcu swAr taruvAta viloma voka yippawike
31 A Dara Pilwar SreRi aMtargata akzaraM akzaramulu amarikalu cUpu cesina ceyi ceyu cirunAmA cukka dAnini daSAMSa
31 dattAMSaM deni diguva diguvasUci dorakaledu eguvasUci ettu gA gaRiMcunu griq iccina jarupu kAryakramAla kiMdagIta
31 koRamu kramamu kzetramu la lanu leka liMku lu mArcumu mArcunu mAswar mottamu mugiMpu nIvu namUnA ni nikziptAlu
31 pAWa pAWamunu pAWyamu pEna pIWika pUrti paMpiRI pawwIlu pawwikanu pedda prAraMBa rakaM rikArqu sADAraRa
31 saMKyayokka spAniz taniKI ulleKanaM unna vale vaqapota veroka vijArq vistfti
32 ApAdiMcu PyAks aMdubAwulo akzamu akzara akzaramu anukuMwunnArA aqqa aqqagIta aqqu atiparAvalIya bAhyareKa bahuLa
32 cEnIs cercumu ceta cihnAlu dAri doza dvArA ekkuva erupu gaRiMcavalasina haddu iMgliz idi kAlaM kI kaligivuMdi ki
32 klik kzetra kzetraM lEn lEnu lopala mArpulu mUlADAraM mUla mUlagA mudraRA munujUpu namUna niluva nirvaciMcina
32 niyaMtraRa pEgIta paMcukonu parimARiMcabaqina perunu peruto poqavu poyiMdi prameyaM qAwAnu qOnuloqu rakzaRa
32 reMqava roman sUcika saMBAvyata saMKyagA saMKyalu saMketapadamu samUhaM samUhamu samagramu sarihaddu sirillik
32 svayaMcAlaka svayaMcAlakaMgA unnadi upayogiMcu vadda vaddu vanaru varaku varusalu viluvala viluvalanu vivaraRa
32 vyApti yUropu yistuMdi
33 BAza SElulu SoDana acetanaM adi amarcipewwu amarcu amarcumu amarikalanu aqquvarusa arala ayite bIwA besik
33 biMduvulu biw cArw cinnaakzarapu citraleKana civara codaki dAyumu eMpikaceyi egumati es gItalu gala garizwa
33 hEparbolik ivvabaqina jata jataceyi kAledu kaMwe kadupu kannA kiMda krama kuqiki lakzaRAlu lekkiMcunu lekuMqA levu
33 loni mAp mArcabaqinadi mArpu mIku mUlaM mUsa maMdaM muMdugAne mudraRa mudriMcu nA nIqa navIkaraRa niMpu nikziptamu
33 nissAramEna nizpatti open pUrRAMkamu paScima perA prATamika prAmARika prAraMBaM prAraMBiMcu praveSapewwaMqi
33 praveSapewwina praveSapewwumu qAkyumeMw qesimal reKIya reMqiMtala sTAnamu sTalaM saMKyala saMketapadamunu sahaja
33 samiti sparSa tUrpu tappaka taruvAti tarvAta tirigi tolagiMcumu uMcu vAstava varusala varzan vere vistariMpu
33 vistruti vuMdi vuMqAli vunnadi vupaBAgaM yAkses yedurEMdi
34 Abjakwulanu Abjakwulu Abjakwunu Akupacca BAgamu Dana EcCikAlu PAram PaMkzan SIrzikaleni adanapu akzaramula
34 akzaramulanu anumatiMcu aprameyaM arabik aralu atyaDika biMduvu caduvuwa cakkadiddu cawraM cellanidi celliMpula
34 cellunawuvaMwi cetanaM ceyavalasina cukkAni dIniki dattAMSamunu dfSya dozamuH dozapu eMpikacesina eguva eksuwrUjan
34 guMqrani guMqulu gurtu ilA jAbitAnu jataceyumu kAni kAvalasina kUpan kavaru kiMdi koRaM konni koq kriMdaku kriMdi
34 kriya lAwin lEbrarI lebul lebuls lekka lekkistuMdi mAkro mArpulanu mOs maDyama mekros muMdugA nivedika nokkumu
34 okawi pAta pEki pani patra patramulu praSna prameyamunu prati qijiwal qiskripwAr qiswribyUzan rUpakaraRa raddu
34 reKa rewu sAramu sTira sTiti saMKyA saMtakaM sagawu saha samAcAraM samAcAramu samAnamu samI sardubAwu sariceyi
34 svayaM swriMg taggiMpu teliyani telupu tolagiMcAlani upayogiMcina varusalo vetuku vilomaM virAmaM vistarita
34 vistftini vistrutini vunna vupayogiMcumu vyatyAsamu yeMpikaceyumu yippuqu
35 Akfti AlPAnyUmarik ApAdanalu AsTi Asti CAya EccikAlu EqiyogrAps PAramu PArmAw PArmulA PalitaM PreMc TAy UdA
35 aMguLaM aMwe acetanamu ade akzarakrama amarikala anuguRaM anumati anusaMDAnamu appawike aqqavarusa atiparAvalaya
35 atyalpa avasaramu bARaM bARamu bAhya bolqu bottaM cArwu cUpumu carya cawra ceMdina celliMcAli celliMpu cesi ceyunu
35 ceyuwa ceyuwaku cihnamulu dAyi dUravARi dakziRa darSanaM diSa diguvasUcinu dravya eMcu eMcukunna eqamaku fRa gAmA
35 gaRistuMdi grIku graMTAlayaM iccuno inpuw itara japanIs jarman kUqA kadupumu kaligivunna kalupu kanabaqaledu kow
35 lAg loqu mArcuwa mUlapu maDyana mekro nIlaM nalupu niluvugA nirdeSiMcina nirmiMcuwaku padamulu perulu pramARamu
35 prameyamu pratima pratyeka pravaRata punaHsTApiMcu qewA rEwar raMgunu saMtakamu samAcAramunu sare sfzwiMcumu skrAl
35 tIsiveyi uMdi uMqunu veLlu vetakaqaM vfttAkAra vfttamu vizayasUcika vyavasTa wEpu yitara
""",
    "kannada": """
21 oMdu
22 I annu
23 hiMdirugisuttade
24 aTava mOlya nIvu paWya saMKye serisu
25 Ayke hAgu hesaru hosa mOlyavannu yAvude
26 dattAMSa doza illa mAqu mattu vastu
27 IgAgale SIrzike aTavA baLakedAra badalAyisu dastAvejannu dayaviwwu hesarannu kozwaka puwada sADyavAgilla
27 sADyavilla saMKyeyannu torisu vitaraReya
28 aLisu aMtara bage bayasuttIre dastAveju datta dinAMka ellA guptapadavannu hoMdisu keLagina loq mAqi mAtra
28 mOlyagaLu mUla mele modala naMtara pUrvaniyojita paWyada puwa sAlina
29 KAli agala akzaragaLu amAnyavAda apqew arebik bala cihnegaLu dattAMSavannu dattasaMcaya eMba eqa eraqu gaRisuttade
29 ge iruva joqi kaqata kaqatada kaqatavannu koneya kozwakavannu laMba laMbasAlu mAqalu maraLi melina modalu namUdisi
29 nimma pUrRAMka paWyavannu sAmAnya sTaLa saMKyeya saMpAdisu saMpUrRa samaya uLisu varga vinyAsa vyUha
30 ADAra AraMBa AykegaLu Sizwa SreRiyannu aMcu akzara aqqa astitvadallide baLasu baRRa bolq dastAvejina eMdu hesarina
30 huquku inpuw kevala koSa koSagaLannu laByavilla laMbasAlina mAqalAda mOlyavu maraLisuttade muMdina na namUne oMde
30 prasakta prati rUpAMtarisuttade racisalu sAlu sTAna saMparka vastuvannu vastuvina viloma
31 Akara Amadu Arisi SEli SEliyannu SiroleKa SreRi aLate adannu anvayisu aqiakzara aqqagere aqqasAlu baLasi bere
31 cEnIs cOka citra cukki daSamAMSa dozaH ella gAtra hAku hasiru hiMdina hoMdide hoMdiruva idakke illi kAryaBAravannu
31 kaMqubaMdilla kaqatavu keLage keLakke kes kona mAqida mArpaqisu mOlyada mOlyagaLannu melakke melakzara nIli
31 niyaMtraRa odalu pawwi reKe reKeya sUci sUcipawwi saMKyAanukramaRike sarAsari svayaMcAlita swAr taqe tegeduhAku
31 udda vastugaLu viLAsa
32 ADArada AMtarika AvaraRa AyAmada Igiruva SreRiya aLisabeke aLisalu aLisi aMSasUcakagaLu aMdAju agatyavide akza
32 akzaraSEli akzaragaLannu aneka anumati aqagisu aqigere aqileKa badalAvaRegaLannu badalAyisalu badalisu bageyannu
32 balakke baqqi beMbalisuvudilla beroMdu biMdu cOkawwina dAKale dastAvejinalli dattAMSada dikku eqakke ettara
32 gAtravannu garizWa garizwa guMpu hALeya hIge haMta hiMdirugisabekAda iMgliz idannu ide idu itare jAvA jarugisu
32 kApi kAryavannu kIli kanizwa klikkisi koSada kozwakada kzetra laMbasAlannu lyAwin mAdariya mAhitiyannu
32 mAnyavallada mAquvAga mArga mAswar melinagere miSrasaMKyeya miti muMduvareyalu myAkro myAkrogaLannu namUneyannu
32 naquvina nirdizwa odagisalAda owwu pUraka prastuti pyArAgrAP qOnloq racisi racisu saMKyege saMparkavannu saRRa
32 saha sahi serisalu serisi sidDategaLannu sidDategaLu sirilik spyAniz svayaM svayaMcAlitavAgi tegedu tere tirugaRe
32 ulleKa vastugaLannu vitaraReyannu vizaya vizayagaLu vyApti yurop
33 Akaravannu Apal AraMBisu Avftti Badrateya Pilwar PreMc PyAks SEligaLannu SoDaka aMtya akzaraSElikAryada
33 aqileKavannu astitvadallilla ati bAhya bAri baRRavannu badalAyisalAgide beMbalitavAgilla cOkajAla cihne dara
33 dattasaMcayavu dinAMkada doqqa dozavu ekeMdare fRa gAmA gaLannu gaRisabekAda hALe hEparbolik heccuvari hinnele
33 hoMdike iMda jAruPalaka joqaRe kAryaBAra keMpu klik koMqi koSagaLa krama mAdari mAnyavAda mAtrave mUlaka maDya
33 mudrisu myAkiMwAz nalli nallina neraLu niyatAMka nowa pAradarSakate pariSIlisi pawwigaLu pawwiyannu praDAna
33 prastuta puwagaLannu puwagaLu qAs rEwar ra raPtu roman sAMpradAyika sUcisi sUciyannu sUtra saMKyA saMcita
33 saMracanA samanAda saraRi sari sarihoMdisu spreqSIw uLisalu uMwAgide vakra viMqos vinyAsavannu vistaraRe
33 vistarisida vyAptiyannu yu
34 A Adare AraMBada ArgyumeMwgaLa Aykeyannu BAze BAzeyannu Dana GanavAda KacitavAgiyU PalitAMSavannu Ponewik SEligaLu
34 SEliya SIrzikerahita SIrzikeyannu aMcina ajYAta akzarada akzaragaLa ale amAnyavAgide anvayavannu apraDAna
34 aqagisalAda aqqasAlannu aqqasAlina aqqasAlugaLannu avaDi bARada bIwA baLasikoMqu baRRada badalAyisabahudAda
34 badalAyisi badalAyisuH bageya beLakina bekAda bele calisu citrada citravannu dakziRa dattasaMcayada dinAMkavannu
34 dina dinagaLa gAgina geregaLu gereya grIk guMqi guptapada guptapadavu gurutu hALeyannu hAkalu heccina
34 hesarugaLannu hiMdakke hiMtirugisuttade hoMdilla hoMdisi hogu horagina horareKe iMqeMw icCeya idara idariMda innU
34 innoMdu jAga jAla kAryaBArada kAryavu kanizWa kappu kaqatagaLu karRareKe kelasa kelavu kke koSavannu kone kriye
34 lAgaridam lAk laMbasAlugaLannu laMbasAlugaLu lakowe lebal lejeMq loyar mAhiti mAnadaMqagaLige mAqalAgide
34 mAqalAguttide mArpaqisalAgide mOs mUru mi motta mudraRa munnowa nARya nIqike nakze nakzeya namUdisiH namUnegaLu
34 niScita nimage nirIkzisalAgide nirvahisalu nowavannu otti pUrRAMkagaLa pUrva paScima paWyakke padagaLannu
34 prATamika pramARapatravannu pratyeka prayatnisi puwagaLa rIti rUpAMtarisu sADyavAgillaH sAkazwu sAlannu sAlugaLu
34 sTaLAMtarisu sTaLada sUcisuttade sUkzma saMBaviside saMKyegaLa saMketagaLu saMpAdisi saMparkasADana sami
34 saraLIkfta surakzatA tALeyAguttilla tArkika tereyalu torisuttade tudiya udDaraRa uttara varadiya vastuvu viDAna
34 viSeza vicalane vistaraReya vistaraReyannu vistarisu vitaraRe vizayagaLannu yAvAgalU yAva
35 AdarU Astiya AykemAqu GAta PalitAMSa SoDakavannu aMSa akzada anukramaRike avaDiya baLasalAguttade badalAvaRe
35 baqqiyannu beMbalavilla biMdugaLannu cAlane calAvaRe cukkigaLu dattAMSavu eRike ellavannU enU grAPik hALegaLannu
35 haLadi haLeya haMcalAda heccu hoMdARike hoMdida hoMdikeyAguva horareKeya innazwu irisiko kAryasUci
""",
    "malayalam": """
21 ceyyuka mA qe weks
22 I mUlyaM oru tirike
23 te
24 Payal cerkkuka eks ka nIkkaM nalkuka
25 M ku laByamalla ma ni ninnuM pawwika putiya qokkumen r reKa saMKya vastu
26 a alleNkil dayavAyi eRRaM ellA ins l piSak s sADyamalla tA talakkeww u viBAgaM
27 aTavA akzaraNNaL ce e enna in mAtfka n nIkkuka nilaviluLLa nira o pu rUpareKa vIRwuM zI
28 A Pa SEli anukramaRika awikku gaRikkuka kAlAvaDi kaRakzan nAmaM nalkuM nalkunnu objakw paliSa parivarttanaM pej
28 per sADAraRa saMKyayuwe svayaM tANkaLkk tIyati tiraYYewukkuka tu vewwi vitaraRattin
29 Adyatte SreRi akzaraM avasAna bik ceyta ceyyAn mAtraM mukaLil ns pa parAmI sADyamAyilla sTAnaM sajjIkaraRaNNaL sel
29 teraYYewukkuka uLLawakkaM valiya viwaM vuM
30 GawakaM KaRqika akalaM akkamiwal amarttuka avasAnaM bi cArww cEnIs eqi grUpp hEpparboLik i inpuww inve irawwa
30 kUwutal laByamAkkuka lis mAkro mUllyaM mUlyaNNaL maRqalaM mu nirakk paramAvaDi paranpara pariDi pejin prakriya
30 prin rIti rahasyavAkk samayaM sarwwiPikke sellukaL sfzwikkuka si staMBaM tANkaL tiraYYewutta uLppewuttuka
30 upayogicc upayogikkuka vari visArq ykkuka
31 Antarika NNaL PAks Pilwwar PoM SIrzakaM SezaM anavaDi asADuvAya awivara awutta bawwaR ceyyunnu ceyyuvAn
31 ciwwappewuttuka ellAM kI kawwiyuLLa kkuka klikk kramIkaraRaM kuttaneyuLLa lEbra liNk muKya naMbar nampar niNNaLuwe
31 nirddizwa niyantraRaM nuM pUrRRa pariSoDikkuka parimARaM peril pivoww pravarttana qA qAz raRw reKayil sUcika
31 sUkzikkuka saMsTApita sajjamAkkuka sfzwikkAn sis skroL slEq spAniz svataveyuLLa tAL tannirikkunna tayyA tte vIti
31 vivaraNNaL vyApti yU yUsar
32 Ake Aksis AvaSyamAya BAza EcCikaNNaL PILq PaMNzan PaNzan PalaM Pil PreyiM SElikaL SarASari Sari anvezaRa arik
32 awisTAna bA bAr bindu boLq ceyyaRo ceyyeRwa cihnaM cihnaNNaL daSAMSa gaRikkeRwa greqiyan griq iMgliz illa ippo
32 jAvA kA kARikkuka kaRwettAnAyilla koRaM koq lA laBikkuM laByamAkkunnu laByamAkkuvAn laval lezan mArggaM mAtrame
32 munp neratte nilavililla nilaviluRw ninnuLLa nuLLa oppaR oro paScAttalaM paranparayile parizkaraRaM pawiYYA
32 pawwikayuwe posi praveSanaM prayogaM qORlow qaya qoww reKayuwe sTalaM sUkziykkuka saMKyayAyi sajjIkaraRaM
32 sajjIkarikkuka saplimen surakza taraM teraYYewutta upaBoktAvin uyaraM vara varikaL vastuvin vinqos vitaraRaM
32 vizama webiL ya yaTArtTa yojikkunna
33 AppiL AraMBa Argyumen Ayi GawakaNNaL PaMgzan Payalil PoRw PoRwvarkk PormA SIrzakamillAtta Sramikkuka alla anekaM
33 anp atinAl bEna bindukkaL buLLa ceyyukaH ceyyunnatinAyi cila citraM citraracana ddAkkuka dfSyaM divasaM divasaNNaL
33 envalopp ezyan grIkk iMporww inqan iviwe iwatt iwuka kARikkunnu kARiykkuka kAlAvaDiyile kaRakw ki kkumati ko
33 kowAnjan kramIkarikkuka lEsans lIniyar logaritaM mAccintoz mAtfkayil mUllyaNNaL mUlya mUlyattin me mejar moq nega
33 nilavil nirRRayikkeRwa nirakaL nirttunnatinAyi oppaRoPIs ore org ovarlEn pakarpp pakze pariSoDiykkuka parimARa
33 pawwikayil pintANNunnilla pintuRa pintuRaykkunnilla poyin pravarttikkunna pravftti qayagaRal qrEvar rItiyil rne
33 sAdDyamalla sTiramAya saMBarikkuka sekyUri sellukaLuwe sidDAntavumAyi skvayar slEqukaL spreqzI staMBa tANkaLuwe
33 tiraYYewukkal ttin tuwaraRamo uRwAkkuvAn vAcakaM vE variyuwe vastukkaL veRwi veriyabiL vila vistIrRRaM vivaraM
33 vivaraRaM viwa vizayaM
34 AReNkil Adya AraMBikkuka EcCikaM KaRqikayuwe PayalukaL PoLqar Preyimin SEliH SariyAya SreRiyuwe YYa aBiprAyaM
34 aLakkAvunna akzaM akzaraNNaLuwe bAhyareKa bI banDappewwa eka eksporww en gAmA gaRikkeRwat iLaM iwatte kAraRaM
34 kUppaR kaya kramIkaraRa kramaM kuttane kwa lEn lebal mAkros mEnar mOs madDyattil nILaM nalkunna ne nereyuLLa
34 niGaRwu niNNaL nirRRayikkuka nirayuwe nizkAsanaM oP oppa owwomA pAsverq pUrRRasaMKya pariSoDana parizkarikkuka
34 pokuka praDAna pradarSippikkuka prakASa prasan praveSippikkuka prayogikkuka punaHnAmakaraRaM q rPeyis raRwAmatte
34 reKakaL sADyamAyillaH sAmi sAnpiLin sTiraM saNketapadaM saviSezatakaL speyisiN svakArya tALin tAratamyaM tuka
34 tuwaNNunnu tuwakkaM tuwaraRo upaBoktAv vAkkukaL vaLare valatt valippaM vare vev viSezata viSezatakaL
35 ADunikarikkuka AlPAnyUma Astiyuwe AvaSyamAR BAzakaL Payalin PoRe PoRqin SariyAyi Yc accawi accawiyantraM
35 adfSyamAya akkaNNaL akzara akzarattin alEnmen antima anvezaRaM aparicitamAya asADuvAR awaykkeRwa awaykkuka
35 awisTAnaM awisTAnamAkki awisTAnattil bULLa boks brAkka cE ceyt ceyyumpoL ceyyunna codyaM cuvapp diSa egrImen eksal
35 enkrip enn eppo eviwe iYc ippoL it jarman kUwwaM kaRRi kaRakwar kkan koRil koww laGUkariccat laLitaM lebalukaL log
35 loqu mAkrokaL mAnuval mEkrosoP mUlyaSozaRaM mUlyanirRRayaM maRqala melvilAsaM merj mukaLilUwe munna mutal nIla
35 nalkaRaM nekkAL nirttiyirikkunnu nirttuka nirvacikkuka oR onnumilla opse pAT pE pawwikakaL peppar probabili
35 qayalog qigri qiji qisEn qiskripwar qokumen sE sandeSaM skrip svayamAyi tALukaL talaM tanne trimAna valatte
35 valattoww varuttiya varuttuka varzattile viBAgaNNaL viBajanaM vizamasaMKyayuwe wEl
""",
}

NGRAMS = {
    "sanskrit": """
-50 cC zW
-48 tF zw
-47 H> Rq aM am
-46 An
-45 aN as vE yA
-44 <J AN aR aS aT ak al an sT
-43 > aB ad aj ar at sP ya ye
-42 <b Ah Am M> UQ ag ah ap av jJ rJ vA va ve yE yu
-41 <B <k AR AS Al At RW a> ac brAh dD uH vi
-40 <v AB AQ Ag Aj As Ayv aD aG aP ab aw fQ iz kf m> rI uK uz vI vf yo
-39 <C <P A> AD AG Ac Ap BU Bi HK aJ aK ez i> iB iK iS ik mA rA rE rT ra sO yO
-38 <D <p <s AK Ar Av TA YC aq ay cE e> iR id jj mU ma nF nI re ri ro tA tI ta uJ ud ul
-37 <G <K Ak DU MS Mq NG NK YJ Yj aW dB di fN ft fz iD iG ij il in lI mb me nD nE ni o> og rO rj rv sa uB yU zR
-36 AT BI DA DI IQ Ms PUtk RA RE RI RQ SC SlaT Su TE Yc cA dA db ed iH ic ih kA kE kO ll mB nA na oP oQ pA pa rG ry tT
-36 to uq ut vO vo vyf za
-35 <c Ad Aw Di Dy MG SA Sa Sv aC aY ca dG dI da fT go hA hE hI iM iN ib ig im ip iq iv ko lA mE mI mO mf no od oz rB
-35 rD rU rb sA sI st t> tf tu ub ug uj uk ur uw zA ze
-34 AM AW AyI Ba DE Du Ng OQ Ra Re Ri Ry SE SO Se Ti Ul aH cI cc dE dO df dg du dv eR et gA ho hu iP jy lO li oD oG pO
-34 pra qQ rR sE so tP te ts ty u> uN uR uS uc uh um up zu
-33 <Q <j <n Ab BiH> Bo DO Do I> Iq Ky MD Nk O> Rw Slez Sy TO Ta cO eG eh fj gO hO hU iY jE kI ke la lbiz le n> nO nU
-33 nt nu oj pE pi po rg sf su tU tp uD uG un uv zI zP zo zy
-32 <m Aq Ayu Ayy BO Be IW Im Iv Mg Mh Mk OG SI Te To Up co d> dd do ey fd fg fh gG he hy iT jY lP lo mi mp nT ne nv
-32 oB oc ol oq pI plIh prA py qU r> rC rc rh si tk uP yI yy zi
-31 <f <t AC Az BA BE Bf De ETil Ek Ez Hs Ic Il In Ip Iy KA Ka Ko MB MC Mb OSey RO RR Ro Ru S> Ty We bElv brah ce dU
-31 de dr eK eQ eS fR gI gf gu iC ir iw iy jA jI je jo ka ku nf oJ oR oh om op pe pf rm rz s> tE ti uM ww y> zE zp
-30 <F <N <O <h AyA AyE Aya Ayi Df EH Eby HS IH IS Ij It Iw KI Ke SEne SF SlAG So Uj Ur Uw WI WO Wa az bD ci dF eD eP
-30 en eq erzy gE ge ha hf is jF kz ly mo nb ny otaA ow pekz qI rd ru se tK tO vv wi zv
-29 <U <q <u Da Eq GE HP Hp Id Ih Ik Ir Iz KE MK MW Md Mp Mt TI Uh WA YA dy fC fS fc gD ga gg jU kT kU ki kmiR kt lE
-29 lu ml my nd ok ot pF sU us vyA wA wP wa yi zU zumR
-28 <Sf <Sl <d AyU Ayo By Ce Dv Hk IG IM IR Ib KO Mj Mv Mzwr Puw Sc Si Sl Tu Uc Uk WE YE YS aQ bahU bazW cU cy eH> ej
-28 er fq gnO hR jO kUzm ky mP muRq uW vrIh vyE vyO vya wI yf zO zk
-27 <A <E <Ips <Sr <l <yiy AJ AP AY> AYC AYS AjYy AyO Aye Bu CA Crut Dr Druv E> El Ga Gn Gu IB ID IT Isfp MQ Mc PU SU
-27 Sulv UJ UT Um Un Ut Uz Wo bB bI bU bahu bb bfM bu cu el fjIz gB gU gy hi hv iBfy iJ ja ju loDr nB nG nJ nk nm np
-27 oW ob or pU prE pro pt pu putr qE qa qg qu rK rN rp sF snig tJ tv uC uWAr uY v> vu wo zm
-26 <I <SO <SU <a <gO <gl <i <w <zAq Br CU Ca Co Cr EP GA Gf IY OY Oh Or OtUh Oz QO Qy SUrp TU UK UR Ud Uq Uy YO Ye
-26 bAnD ba bimb bj bruv eC ep fD fTiv fk gOta it ji jv jval kiNk lU mu ng ns priy qA rCit rQ rS tuRq wE wO we wu
-25 <SE <Si <Su <T <W <e <gf <go <yU CE CI CO Cu Dn ED EK EkrA Enik Er GU GaRw Go IK IN Ig Is Mzi> Oc Ol Oq Osal Pa Po
-25 QE SfN Sn Ujit Wy aF bO bahv be bi bo dm eN eg ev ew fB fBR fkzE fp gb gi gj gmuH gugg gv hIzy hm jfmB kF kk koki
-25 krUr lb lp mm nK nP nh oH oN piMq pre qO qo qq rl rt sPaw sidD taRq tn uqUc vye zoqa
-24 <So <Y <gU <hiq <lel <r <yO Ci ES EqUr Ge Gr Ki MP MT Ml Mm Oj Ok Otuk PA PIt Qe Qo Ruzv SaNK Seku Sf Sliz UH UP
-24 UY aMzw bArh bE brU brav cARU cEHS cUq daRq eByo eSva ek fMh gmur hl hr huH> iGfk iW jr jvAl kl kp lk lm lv oS ov
-24 oy pP plAv prOg qi rk sm sneh spoz tmik vy> vyU vyo vyu wiM>
-23 <SA <SI <gu <iDm <o <oM <oN <yu EN Es> EwaB GO GUrR Gy IP NN OS Okik Ot Ow PO QA Qa RU SUdr Sazp Sulb Ug Ya c>
-23 cUrR eT em fkR gd gm gni gr hiDm hn ikzU ilbi jaYS ks leBe mn oK oT oY on pC pUj prI prO ps qB qe qy rf sKal sp tr
-23 ttv utrO vU vfSc yitn
-22 <End <Sm <iMd <rEB <teB AYc AYj EG ETun Eh Et Ev Ew EyAG Hz Ku Mkoc Ml> Mw OD OR Od Odum Om PAlg PUrj Pe Rm Rv
-22 Sulk UB UM Uv Y> YI ajYu bIj bd cY cihn eB eRa> fY gups iQ kC kOnt kP kc meRQ muK pl rn sk sv tm trE utUh uyu vrIq
-22 wk
-21 <R <Sa <gr <icC <ijy <unm <z AH AH> Cf Cl Cv DIyI EB Em En Erf Est GI Izom KaRq Mz NNa Og OzaD Pow Slak Sr TARu Wi
-21 Yi Yo bAzp bUdv bahi bf cogr eBya eW ec es fb fs fyaj gl hrad igaq itF k> kS kUrm kled kuzW lB lUK lg lmaz lubD mR
-21 mh mr mv nj nn oC os ovE> pEtf pUg pp spaz ss syA syE tUzR tb ttU uT vR vr wU wr wy
-20 <Se <Sv <g <gA <unn <zaq AY AtrO BR CIG ER Ed Edeh Eg Er> Fn Hzaz IC My NGri Nm OSal OSik Obe PE Py QI SiK SoP SrI
-20 UMz UNK US Uvu bA badD banD bfha ceki cenm cf cijj cyut daMz emR fG fl fm fv gmus gne guzW hlAd hriy iSrE izic
-20 jImU jYA jYE jYI jYi jYo jvar kUrc kUw kleS kupi kv kvAT laNG mG mS md mg mj mk nS orRu psit pudg qb qv riMS riMd
-20 sAMK sr sy ttO tta wv yitv yv
-19 <etE <ga <leh <ugr <ukT <ya AhmI Card CfR Dm EC EMD FY Gi Jaz MniB Mr OH OK On Onte SaNk SfM SudD TUR TvI U> UrC
-19 UrK Us Wu af ajuH bAl brUt brUy by catu ciMt dOrg eMd goDU hfl hiMk idfk itnu jYa jYe klIb kno kukk kzO lips lmAz
-19 lmIk ms nr piYj prOQ puw rElo rokz saMC saMG saMK saMh saMm saMn saMy siMh smft sn tG tS tiM> tri tte wf wup> yitu
-18 <DOm <M <S <drO <ekI <gI <gir <ikz <ind <itT <miT <mri <oG <tIv <tej <yA <yE <zaw <zaz <zoq Aloq Armu BUrB Badr
-18 Ball CvAs Cy ESC EW Edik Ep Ern FP Gv IrgG Ji Kaqg Mny Mrab Op Os Pi Qr Qu RmAs RmUt SUl Sabd Sm SroR Srot UD UG
-18 URah akrE bAQ baDn baMD boD brUh buD ciC dAqi dGAw eQr ec> ecc evi> fMg fSIM fTag fkod fw g> gR gfh gnI gny hUrt
-18 hiMs imfS irJ itO itf j> jiG jugu kElA kaMW krO kupy kutU l> lbaR lh liMg lump mC mUtr mc muvA nQ nnf osal pIW pfT
-18 pucC rAzw rkk rokt rtT saMB saMb saMj saMl saMp saMr saMv sarv snuh spf sv> sy> sye tB tQ tc td tj trI tt ttA tti
-18 vraj vuBO wW wp zveq
-17 <Sn <Sy <fdD <ftU <ftu <ity <ujj <waN <yo AhRe BAk> BEkz Braz Bugn Buj EMd EcC Erb Erl Ey FM FRA GOG Gaw Goz Ihiy
-17 Ja KU Kalv Kew Kil Mnah NN> NmuK OB OM Ob Ojas OrK Oruz Ov Ovan Pu Pul RaM> Rmay SArN SIG SOc SS ScA Slok SmI SuRW
-17 TUl Tagj UzRI aspo bAD bG baBO barh biq cew cezw cill dfQ dugD eY ecC ekIB fM fdn fhIt fhR fn fnm galB girO grIv
-17 guR gupt guq itA ity jaG jaW jyot kUb keci kesa keyU knu krI kra kre kroS kuW kvaT lEb lgun lmuk loqy lozw luW mD
-17 mud mujj nC nc nemi oM oqAS pIlu piW pihi plav pnot ppal pru qf qj rmm rpp rtvi saMD saMg saMk saMs skan srE stOt
-17 suMD svI> svIk sva syU tftI trA tre ttE ttf tto ttr uyo virD wc ws wtri zOdr zpaP
-16 <aRu <aml <arG <dU <fzI <fzi <gE <ivo <jug <lO <mil <tIk <ulU AdeH AgrE ArSo Asfg BIps Bn BuY Byo> CfN DiM> Domu
-16 Eci Ekey Eney Hsft MkAS N> NkiR Nn Okm Pull Qi Qv RU> SUn SUrA ScE Sce Sco SfR SoT Tn Tokt UC UTap Uyiz Yu aDfk
-16 annO arUT bIBa bden cint cumb deh dev ena> etoH fDr fk> fll fy gOq gUQ gaC gaMD gn gnID goku hAGo hiN hikk hrAd
-16 hras iPal itE jIv kK kits km kr krIq kriy kro kru ktAP kuT kube kzI mUrC mUrK mlec moG mumo nmIl nna ociz ogaG
-16 oqaS pApm paMc paYc pfC pipp pm pn pnu qarI qr rcas rdUl sUc sUry saMc sarp sfY syO tg th tmIy tmy tra viKy vl
-16 vrat vyUQ vyom wC wS yUN yarT zK zv>
-15 <Anf <EM <IS <Idf <PaR <aMS <dro <dru <dyO <dyU <etA <eta <ete <geh <gn <hE <hf <leK <sto <tIr <ten <tez <y ANGr
-15 Ahft Aska BAsk BAzi BfN BuN EM ES> ESv Eb Eny EpAy Es Evo EzRa GAw IDr ISva IrG Isut MnAh Mni MyAj OBad OdrE Okas
-15 Okti Omy OvI PAw QuM Rikp SAbd SEb Sci Sibi Silp SoB SrUz Sray Srey Tv UN Ub Ukzm aAp akzE artF azAy azaw bAh bdo
-15 bodD bv ciki darS dn dyUt eps evo eyuH f> fDn fRv fTak fmB ftsn ganD gna gno hRan hasr hfd hotf ikit imfj indU
-15 irIw irf itt iwS iziY jf jigI jihm jm kAzW kN kR kaP kaRW kiw kkuw krOY kubj kzi kzm kzu lAGy latT lazi leK lezm
-15 mK mbIr mbaz miSr mokz mriy mt muc mumU nUpu ndDe nfSa nl nn> nnA nnE nne nokt oMk omUt onm pIq plu pnuy prIt prep
-15 qupu ronu saMS saMd saMt sfj sfzw syo tEj ti> tmA> trUn truw try ttu tyUc upC uyA vfTA viMS vyUh w> waNk wuvu yUT
-15 zIke zawk zawp zaws zawt
-14 <GrA <Kow <dOh <dv <eBi <ek <fju <hr <hy <iC <iq <itI <lo <miS <nIc <rO <taR <tad <uvA <uzR AjaY Aq> AsO> Ayik
-14 AzAQ BAMq BUri Bajy Bart BerI Bizi Boj Cinn Crit DUli Denu Dunv ESc Ec EdU Ej ErB Erd EstE Eva> EzWy FR Fns Garm
-14 Garz Gor IMz Jo Kyey MniD Mpuw OBAg OGE Ovar Pal SIl SUk SacI SarI Sark Sigr Smi SmiB Snut SrAv Srez Sru TagB Ucu
-14 Umip UpiR UrR UteB WU Yey aHk aHp agyo ajIj bAR bARE bal bilv buBu caRq cakr cinm dEty dIrG dOrb daMq dahy ddAl
-14 dfS dumb eMdr eREv ejo emn eti> fRAl fSni fTv fYj fkk gUh gacC garB gnA grah hRAt hem hvay iTun iped ir> irn ita
-14 ite ito jAhn jagm jaq jihv kIrt kIw kaRw kliz koW krA kroD kukz kunt kusu kzA kza kzo kzy lS laMk limp lipt loh
-14 lpE luN mbik micC mpil ndr nni nule oRit odum ojJ ojjv ovAc pAzA penm pfzW prek prem prer puN q> qD rBiR rend rnf
-14 ruG sEM sUy sakT sarg siDy smE> sude sudf sudu suhf svA sve sya tOj tej tezA tfde tfr tfzv tiT tigm truG tv> tz
-14 uYj uber ugR uggu viRm vraR yenm yumn zOh zOm zazW zevi zmI zu> zvev zz
-13 <AC <Dar <aMg <df <du <hov <ivA <lep <lih <oj <rAG <rOk <rUk <reK <rju <ska <suG <taT <tat <til <toy <up <utk <yaT
-13 <ye ADvI ANgU Armi BARq Baje Bakt Bfgu Buv CaMd Cand CarI Casi Ced DaM> Darm DeH DidE DrIy ESy ETu Erh Erup Eza>
-13 Ezaj Ezwu FMS GAMs GfR HSAs HSil IPa IrR Kow MKy MkAr Mn Mnip MrU Myog Myuk Ni Np OKy Pawi Rwak SEl SIvi Sakn SeP
-13 SiSu SiT SnAt SrO SrOz SrU Suzk TAlI TaMc Takp TivI Uba Umr UrdD Win Yy aH> adrU aquh asmI bUna baBr biB bind bru
-13 caMd cinv citk cm cull dDyE dOH dagD deS dq duhi dvIp eDI> eRev eci ehin evit fkp fks fnd gaNg gnIz gner gney gozW
-13 grAh grAm haW hiR hnO idre irB irb irhr irl itT itr itv izid jIrR jUM jahr jal jay job juhv kEw kOw kW katT kiY
-13 kirI kj kliS kozW krim kury kuw kvac kze laNk lep lf lihy lpo mET mUrc mUrt mfq miMl moh muY mun nIke narn ndoB
-13 niM> niyu nojY nukU nut> nyon nz odDu oky omuK onO orDv otP otT owI pOtr pUr pabf pakv pari plut pno prok psay
-13 ptaK ptyE puna purI qily ql rRR rSin rSit rbB rbb rcA> rgG rgg rlaB rpir rtf ruH> runD ruq ruv sAMn sapt sicy sirA
-13 smIB smi smiY sre srot sru suzu sya> tEl tezv tf> tfb tfv tro tseD ttI tty tvo uMga uNKE ub> udIc ukUl ukm umic
-13 undD up> uqm usum uwum uyAj vInm vfko wSU wkAr z> zetr ziR ziY zicy zomI zudr zvaT
-12 <AK <ESv <Op <Uzm <aB <aD <aMt <amf <anU <anf <anu <arT <arc <dE <de <jf <nIl <naz <nf <rAj <rom <syu <tU <tac
-12 <utp <uts <utt <yad <yaj <yoj AMl AU Ahli AkUt ArSv Azwr BASu BAgE BAge BAv BOm BUD BUv BiGA Bikz Bize Bv ByAM CUd
-12 DOt DUs DmA Edy EkAh EkEk EnaM ErG Erg Erm Erv Eti> Ety EvA EvEn HKit Hsu> IBat Iha> Ilot Ipik Iqit IsAr Izm KArt
-12 Kadi Kadu Kec Kyo> MSen MjY Mll Mmat Mnad Mvat Myut NB Ne Nguz Nkit Nl No Nu Oba Odg Odr OhiR Opy Palg Papi Pen
-12 Pur Qum SOry SUra Saky SarE ScU Sca Scu Siro Sma SmaS SrAd Srad Sram SuDy Svin TOl Tak> Tun UcI Uhal UmO UrD UrcC
-12 Wik Wit YayA Yiy aHs aU aYc ajur awot azw bAhu bAhy baBU bdA ber bl buj bunA ciY cicc citp cokt dBut dDem dIkz
-12 dfzw didf dizu drOR drum dvEp eM eRet eTAH eb ehi> ejas eke eran esar evE eveB eyur fSur fSy fday fdro fgay fhAR
-12 fjad fnt fpE fvy fzaB gAQ gIT gnIn gneH guY gul guwi hEh heto hetu hetv hizI hutI ibe igru ipp irDU isP isf its
-12 jan jfm jit> juho kANk kOS kOra kOs kaH> kaw kilb krAm krAn kuMB kuY kumB labD lgu lipy lky lmal lpe mBit mEtr mIQ
-12 mOkt mUrD maMq mayU meG meQ miT mimI muk mus nUb nfp niyo nno nuhI nulo nvE> nyUn oBan odDU odit okT or> os> p>
-12 pAMq pAW pArS pIT pS pUy paBo paNk pahU pitF pitf poT prEz prIR puM pumA qd qm qqI rQy rUp rcay reps rido rmiR
-12 rpaR rvv rzwi sEnD sK sUn sUt sevi siY smAd smE smiM smin snA sra sukf suki svE svo syu tD tO> teSc tezu tfB tfs
-12 tfy tib tis tl tmaj tseS tukA tvA ty> tyf uSal uYc uhUr ulP umul urIz urho uvAc vahn vfdD voQ wK warU wotk wuB wub
-12 yUh yarc yizy yokt yukt yuyu zIR zUR zak> zaq zep
-11 <AQ <Atm <Dan <Den <Od <Urj <aSv <aYj <anv <ap <arD <dI <do <dra <ev <fza <ge <guw <hiN <him <jv <lAN <lIl <laG
-11 <liK <liN <lu <mET <mO <mU <mf <naK <raT <rec <rip <roz <tas <ucc <vIR <yoD <yog <yon <yoz AHs ASu> Abj Ad> Akfz
-11 Ani> Apno Apnu Aqy ArGy ArN ArUQ AtmE AvR AvU Aw> BAgy BAz BAzy BEra BIru BUB BUzi BiS> Bimf BrAt Byud Byup Cann
-11 Cid Cidr Cil Cizw Cuc DArm DAtU Dey DuG Dvaj Eja EnDa Enam Endr Erev Erj EvE Hf ITI IkzR IrT Irit Iry JI Jit MSit
-11 Mci MnA Mna MtAp Mtoz MvAd NGay Nh ON ORi Orav Pura QU RAji RUn RarU SASv SArd SIrz ScI Seze SnIy SoR Soc Sp SrUy
-11 Srav Sre Sri Srit Srut TArU UBf Ujay UpI> UpeR Urv Yapt YjIt Yo> Yop aHS aWar adfc ahID ahvI ajuz avO> azaz bil
-11 boj budD cand catv cel cid cikI dUz daMS drOp driy droR dyOr dyum eNK eSen eSo> egE ege ekAd ekAg ekAh ekE ekEk
-11 eka ell eme> endr etor evA eva eyo> ezu> fSI> fcam fgv fjat fmi fpt fr gOr garb ggul giri glAn gnAv gre groD guhA
-11 hAvr hOj hft hma hmaR hmac hni horA iMna iTy igIz ijot ilaz iqaN ird irv istI itk iwap iww izeD izec izek izev
-11 jAtI jaNG jag jezy juh jun karm kazA kfd> kn kovi kow kri kuRq kuq kurv kzmy lOh liK loB loky lol lpab lupt luty
-11 mBIr mN mard mbU mbus mili minp mju muh muhU mup mutT mutp mutt myah nADf ndus neh netr nlo nq ntv> nug nw ny>
-11 oBAd oQu okil olU olb omIy pEti pary pc pfS piRq picu pipI piw puMg puMs puR puRy puro puz puzp qUry rGAy rOQ rOY
-11 rSan rUR ranT rciz rjun ropy ruR ruc rvok ryaw ryeR ryy rzer rzig sEny sOB sOK sUnu sarj sinD sj skft smAc snu
-11 spat srA sro steB suK surE svAD svin syop tC tEs taM> teH tekz tftv tiH> tma toy tuM> uDir uDiz uSrU ubj ucA> ugup
-11 ukT uqq uraN url urmu usUd usal uvi> uy uyAt uyoD uzmi vapn venm vokt vrAt vy vyAG vyoz wol wt wvA> yOg yUK yoH
-11 zRey zRu zUd zaDE zipe zipt zipy zmiM zpE zvAk
-10 <AnI <Bik <DIm <MS <Sig <Uc <UrD <aK <alp <amb <ark <ati <azw <cA <cO <cec <co <dA <da <di <ftv <hAh <he <hiM <hir
-10 <ho <hut <jI <jyo <kEl <laN <mEt <mIn <meG <nag <nar <ned <nyU <pic <rA <raY <roc <rog <ru <ruD <ruc <rud <tAq
-10 <tan <tap <tf <tiT <toz <ud <ull <yAj <yAv <yUp <yen <yuy AMq AMs Adi Akin AlaK Apm AqI Aqay ArQ Asu> AtmI AyaR
-10 Ayin AzAR BAgi BEza BUd> BUt BaNg Bakz Bats Beza BfT Bfg BiBU BiSc Binn Bog Bokt BrU BrUR BuH CAmy CAvA CoR DUm
-10 DUrt DizW EH> EO ET Eken Ery Etad Ete Eve EziR Gft IBUt IGr IcI IdfS Iqan Iqay Iqy IriR Irz JA Jy MbU Mbo Mkft
-10 Mllo MmAr Mnar Mnik Mrak Myam Myat Myu ND NE NI NO Nc NgE NgI Ngi Ngul Nj Nkaj Nkol Ns Nv ORq Ocam Odan Ogan Oly
-10 Orb Otam PavA Paw R> Ruy SAlm SAmy SET SOn SaMs Saly SanE Sca> Scy SiSi SilA Sizw Sizy Soz SrAn SuSr Sukl Svet
-10 TAly Tarv UKal UlaP UmAv Uni> UpaM Upo> UqA UzA Uzit Uzm YAtv YB Yjik aBru aYj abIj acaH alpy aqB aqg awol bAz bda
-10 bg cidd cidg citr cv dDfd dUrA darB ddiz dfM diSy divy dolA doz duG dund dvez dyE dyO eSe> eSm ee ei eko ekz erit
-10 evI eyaM fRm fRu fTu fgAl fhad fhap fpaR ftIy gAnD gArh gDE gaR gatO gdo gfD giR gir gniM gry guhy gvaD hAP hAb
-10 hApu hAvI hEma hEq hUM harz hasp him hno huy iBiH iMh iSAc iTil iYce ibir icAr if igD inty irU irj irmu iroB isr
-10 it> itIy iti itp ituM izP izRu jAmb jape jarA jaw jawA jih juhu juno jyez kIrR kOtu kUl kaWi kand kany karR katv
-10 ketu keva kiM kiMc kiMn krIR kruS kuN kul kzR kzRE lEH lIQ lIb lUk laGu lamb liNg lkE llAs llAt lokA loke lom lpa
-10 lw lyAR mArg mIdf mIti mOl mby mfRA mida mink mins misr miti mlE mod muM muhu mumu mupE muts nErf nUna nahy naqu
-10 nfs nidr nity niya nnI nrAj numo nusm nuv nuy nvIk nvit oBit ohiR okt oni opaG orag orn owi owy pAYc pApI pUrv pUt
-10 padm pajI pann papl pizw pob pret pri psar ptO ptvA pul puru qUc qey qimb rGy rSv rTin rUQ rarU rcCA rmeR rni rpAs
-10 rpaw rppi rtay rtet ruD rukm rw sId sInm sOb sTEr sUk sUkt sen sevy sfB skAr smA smAB smar smy snAt snAy soQ spar
-10 spfS spfh srAv sub suto syeh tEH tEr tIrT tIvr tar> te> teti tfkA tidU tik tim tivr tmAn tmak tnI tnen tru tva
-10 uBAS uMq uRqr ubrU ucis uhuy ujaN ukku uktv ulkA unnI uo uroq vajr veg vftt vyOz wR wUz wagu wom wukA yAGr yOD yOv
-10 yayO yera yog yugm zIt> zoB zpI>
-9 <Ag <Ah <Bru <Dru <DyA <Gf <Iz <Oz <aSn <aT <ab <ag <agn <aho <aj <any <arh <atr <aty <av <cU <caR <cat <ce <drA
-9 <ha <ida <kaP <kaT <kec <lAl <lab <lip <mah <mer <mit <nE <nIr <nal <ni <niK <paW <paY <rAz <rD <rOd <rT <rU <rUp
-9 <ra <rev <ro <suy <tAl <tAv <tiz <tri <tv <ucC <ukt <vaq <vaw <yac <yaz <zo <zw AGav AM> AMS APa AQy ASra ASri
-9 Acaz AdIn AdO> Anil Anmo ApIy ArDe AriR ArpA Asv> Awal BArg BAsv BAza BIma BUH BUy BUza Baja Bara Basm Bate Bft Bl
-9 Bram Buta ByAm CAdy CAmi CUl CaMs CrAd DAmn DAtu DIH DImA Der Dfz Dno DunA Emi Erap Etr EvEt Eva FH Fn> Fs GnI>
-9 GorA HSe Hg Hpur IBiH IBir IDar Ikft InAM Indr Ini> Ipe> Ips Ital Ivit Kin MGE Mdeh Mhit Mkal Mkru Mmo Mniv NA Nge
-9 Ngey Ny OBa Oy PI Ratv Rqin SAKA SAlv SOR SaMK SatE Sayy Seza SfRv Siv SoD SoRi Sukr TEv UBu Umir Unad UpA> Urj
-9 Urt UtaB Uzak Wir Wur YIy YU YatA YcAl YcaB Yg aGv aSub aWin aluz apil aqAg aqQ arSo ayI b> bUl bikA bra buB bud
-9 cCiv cacA camU cary ccEH ced cit> cits citt dAru dDUt dDab dIp datt dey dfte dizw draz duHK durD durl dvay dveg
-9 dyA dyu eRAp eca ede> eden ekAk enE eno er> es> et> eyI fSe fcC fgB fhe> fhy fpaH fpo gDo gaDe gav gfDr gin gmat
-9 gnay gob gomU gopI gotr gov gra guru hAte hRI hU> hUy heSv hend hiz hnav hom hval iHS iRaH ibat igB igna ihAg ikzv
-9 imir inA> inAS inDu inDy intA ipl ipul irAw irG irg irh irm is> ismf itI itsi itu itum iyAR izik jAnI jApa jaH jaN
-9 jamb jap jarz jas jiGr jijY jin jit jizR jov kAvy kTy kUj kaNk kaTa kaTi kalp karo keS kfzR kil koS kram krud ktE
-9 ktO kti kuS kuru kuts kzv lABe lAGa lEr lEs lUka laBe laM> larU lizw loc loka lpA lukA mIri mIty mOY mOn mUzA mahA
-9 mbit mboj meD meSv medo meru mfg mnAy moc muYc mug muz muzR my> nAM> nIzo nOG nUc naM> nadI nand nazw nda ndo nduB
-9 niho nizp nmU nmf nub nuj nurU nute oDis oH> oS> oSI ocCv odDf ogo> okaD onn ony orAt orb oruh ost ots otta ovid
-9 oyen ozaG ozwr pARq pArv pOl pOr pUz paBf paSy paTy paW pahv pib pitt pna prez ptAh puNK pur pv pyAy pyup qUk qul
-9 rAGa rAhm rAsn rAtF rDit rOR rOp rRik rUkz raKy razw rdDv rdd rezW riM> riP riSU ridi ridr rjit rkzy roqA rti rtm
-9 rtt ruS ruh ruj ruk rund rutv ruza rvAR rveR ryoD rzE rzRi sAMp sAkz sAtv sOm sTal sTir sUd sUda sUkz satt seD sec
-9 skar smAt smay snAn som srAR sruc stIr stU stUy stom sug surA sure sutA suv syEt syur tAmr tawe tes tfl tiB tir
-9 tiyo tiyu tu> tuka tuly turh tven tvev tyek tza uBO uHK uNkt uRW uRy uciH udIr udaN udre ujJ ulb uluN unIn unar
-9 untI upAg ureS urn usAr uvu uya vAyv vabo varD varR varg vart veDI vftr viD vibu virU viro vrAj vyAD vyAK wIS wO>
-9 wuka wvE wyE yU> yaju yaks yarD yarU yoj yos yozi yujy yuzm zRAj zRIz zUc zaRR zatr zeD zeca zkr zoG zuBi
-8 <ASI <Ac <Ap <Av <Ayu <DAr <DIr <Go <KAd <Ku <SOr <Sve <SyA <aN <aSm <adf <arj <ayu <cE <cIr <dEt <dIk <dIr <daR
-8 <dad <div <dyu <evE <evo <fc <gaN <gi <hI <hU <ih <imA <jye <kId <kaz <kev <lAB <la <lal <lp <mAz <med <mu <nAq
-8 <nU <naB <nad <nav <net <niG <pO <pr <rAk <raN <rak <re <roh <ruk <sIm <sP <sn <su <syA <tul <tuz <uBa <yAc <yOv
-8 <yug AGAr AKy ASIv ATa> AcAr Adb AdrI AkAN AkS Akft Aky AnIh Andf Api> Aqim ArT ArdU Aroh ArzR Arzw Asik Aso> AtaG
-8 AtaN Atm Av> Avu Ay Ayuz Azp BAg BAgA BAry BAvo BIz BUm BaM> Bave Bed BfSa Biju Bini Biyu Biza BrAn BraM Brak Buk
-8 ByAg Bya ByaD ByaH Byet CAda Cat CayA Cin Cray CuB DEry DO> DaH Danv Dar Dav Day Dezu Dft Diga DizR DyAy DyE> EkAd
-8 ElAs Elo EnA ErAg Eran Eryu EstI FB FRAm FS Fk Gfz Gnat Gno GrAR HSre HSvA HsT IGra IMSc ISAn Ihi> Ikz ImAM ImUt
-8 IqA Irt Ivr Izv Jar Je KIB KaM> Karp Kit Kur KyAt Kyay MSus Mbu MjI Mjay Mmf Mmit Mpl Mso> Mvar MviD Myo NGi NKac
-8 Na NgA Ngo> Nkte OT Ohf Opad PAl RArT RO> Reti Rvan SAK SAMt SArh SAyi SIt SUny SeK Sil Sin SitE Snan SokA Soka
-8 SrA TIn TaM> Tatv Tety TnA TuH TuS UDa Ucy Udr Ujy Umi Unp UpE UpaD Upam Urc Ury UtE Utag UzaR Wira YaH YcAS Ycag
-8 aGu aPap abD abd acal acan ae ahIp aktv amiD amid anEH apfc apna aqaN aqv army aruq avoc awP awU awk awp awt ayoS
-8 ayuY bDo baha barI biBr bis cAnd cAny cOr ca> care ccEr cend cer cet cic cid> cidB cit ck cod codi corD cuk dAci
-8 dArv dDvA dIc dUl dUra dalI darp deSo dek der dide drA dro duH durb durg duzw dya eBir eRAg eRAh eRu ecay ejj ekA
-8 ekaD ekab eki emAM enA enEv enev enok epan epe epo erur evEn evEt eva> eve evy eyam ezeR ezv fRot fSaM fdD fpy
-8 ftti ftty fzad fzis gATA gDe gEri gIz gaba gaj gal gamy grA grAs grI gran guda hABU hApr hRIy hUn hare hezv hfz
-8 hi> hir hit hito hne hrI huti hutv hvo iBir iDIy iHs iMd iMl iSet icar icay iguR ihit ihv ijf ilAz iliK ilv ipte
-8 irDA irGo irIk irec iry isma iveS iyeR iyog iyoj izk jAtA jAta jJi jalO jig jik juz kASy kAgr kAko kalk kalm kanD
-8 kapo kark kart karz kfSA kfmi kli kol ktA kta kuSa kumA kuwu kzuD lES lOk lOki lUn lani lke lmo lok lpit mBaR mEc
-8 mUl maDu maMt maNg maYj mabr mahI mahe maml marT marh mbav mbu mca mfd miMs miY min> mitr mko mnA> mno mul munI
-8 mune muni muzm mvE myag mz nAT nAqI nIDr ndIv ndfz ndrE ndu neH ner niH niSc nidA nirD nizk nmu nniB nnu ntO nti>
-8 nuca nudi nujY nukr nupU nupr nusA nvav nvez oBay oSA oSa ocit ogy ohit omen omi> otiz otk otp ovin ozit pAke pAw
-8 pR pT paGA pacy pahf parA parI parS pasf patn pfSn pfc pi> piN piSA pibe piq pmA pota pr prAp psu> psy ptA ptE pto
-8 pun purA pura pus qaN qal qil qim quh rAcI rApt rArD rArk rDv rM rRa rRit rSay rahl ratn reP reR reSv rhap rilo
-8 rini rivr rizv rka rko rmaP rmik rmuk rnav rpay rtan rtin rtit rtu ruB rud rug rum rup rus ruti ruty ruz ruzA ruzo
-8 sADu sArv sAty sIs sKa sOv sTo> sadf sikt smAk sma> sruv staT stfR stft stok stot stu> stut su> suB suS suku sund
-8 supt sus svi syod syot tAdf tES tIsA tUR tUh taGn taSl tanU tasm ter tety tfm tig tij til tip tizW tkaT tsAh tsna
-8 turT tvE tvEv tve tvij tyev uHz udD udit ugD ugm ujYA ukt ulm ulom umAr umB unA> undu uniB upAD upte urb uren urme
-8 us> utT utpA utsf utvE uvAk uwE uwe uww uyAd uzaH uzp vAky vAlu vErU vEzR vIt> vaMS varj vaza vfn vign vij viq
-8 vire viru vitI vn voc vuH wady wb wuM wumb wuti wvA wz yAhn yAll yE> yUQ yUra yaMt yagy yfc yoSc yor yuSc zAQ zRor
-8 zaDI zaM> zajy zan> zkf zvap zyAm
-7 <AD <AS <AcA <Aj <Ak <Al <Aro <As <Bag <Bez <Bin <Biz <Bok <Df <Diz <Ek <Gar <Kaq <Kec <Pal <Sar <aBi <aBy <aS
-7 <aTE <ahi <ani <as <cak <ci <dEv <dIp <dah <evA <fk <gIt <gaj <hem <ihA <jA <ji <juh <kaR <kac <kad <kal <kaw <kfz
-7 <kuM <kzI <kzO <lI <lub <maD <meD <moh <mok <muR <muh <nAg <nak <nod <nop <nta <oz <oza <pIn <pU <paN <paS <par
-7 <pez <piS <pib <pu <raj <rh <sO <sU <sru <sv <tE <tir <vAj <vAy <vaj <vaz <vel <yi <yuv <za A ABra ADey AKu AMb
-7 AMc AMt ARAM Ac> Add Ader Adft Ady Ago> AkAS Akc Akul Aluk AmIt Ami> Anme Apo> Ardr Arop AruR Asa> Asay AstI Asur
-7 AtiT Awy BIzm BUd Baga Bede BicA Bimu BipU BrA ByaN Cad Cant Cet Cett Cey Cm Cuk DAny Dam Dan Den DnI Dus Dva DvaM
-7 E EBy ESA Egu Ehi ElA Ela Elen End EraB Eriv EtA Etat Fd Fv GAt GAtA GAta GanA Gora HKAr Hsn Hy I IBy Idat IjaM
-7 Ipt Ir> IrE IrRo Ity Iyo> Izu Kn KyaM MBf MBo MBr MSad Mcid Mdin MjYi Mkar MpAt Msk Mtap Mvft Mvid Nf Nga NkaR Nt
-7 OBA OYc Oli Opa OzR OzW RAti RaBU Rj Ro> Rod Rope Rot SAnt SApA SAst SaNg SaW Sagu Sakt SamI SanA Sana Sane Sara
-7 Set> SezA SfRu Sik Sikz Sira SmA SuB SuBr Suci SvAs TAne TEn TI> TeB Tito Tivy Top U UMS Udan UnAM UnAm Uns Uny
-7 UpaH Urvo UtA Uto Utr UzR YAna YApA Yca Ycad Ycav Ycuk Yit Yjal a aBaY aGn aGnu aI aToc acar adre ahIz ahuD amUh
-7 amih amiv anov antu aped apfz arme arzo atrU atus atyU avEH aws ayi ayo ayuj bDe bed bfh br cAgn cApi cApy cAsm
-7 cAtu cEv cakz capa ccE cirA cl cop cuH cukr cyat dAhf dAsI dEv dIn daD daSE dady darT ddaD ddiS dfSo dgAt diBi
-7 diSa dmak dmo doh drO dra drut duHS duHs duSc dur durj duzk dvE> dvij dye dyo e eKA eRAB eSA eSa eSy ecan edim egA
-7 ekav eko> ekzy elAy ema> ern eta> etad ettu etus eyaH eyas ezAM eza> ezaj fBy fDe fRAt fRR fRuy fSA fcCr fkzA fpti
-7 ftAY ftvi fziB fzw gAtr gDa gUl gaM> gaRE gaSI gadg gam garh gatA gata gato geR gezu gnih gnis gol gop gos gulm
-7 hABA hAde hAtm hEm hIn hIt hOz ha> haRI hari hfda hin hira hitA hite hmA hmAR hme hot hotA hotr hurm huvi i iBaj
-7 iCe iDE iDO iDm iKaR iKar iMci iSez iSvA ibuD icak idaM idru igf iha> ihat inaH inaz ire irek iro iroD isAr ist
-7 iviD ivyO izRo izah jAti jO> jaM jaS jah jam janm janp jans jat jij jite k kASe kUp kaDA kaW kaku kal kamp kd kel
-7 kim klA kma kpf krU kte ktum ktvA ktyA kund kvA kzuH kzvA lAw laG lajj lakz lalo lane latA latv lba leS llaB lotp
-7 lpaM lpen m mAga mAjj mApn mArj mAru mIS maSn mayI mbam mfD min minv miva mlal mni> mpan mrA msv muB mucy mut n
-7 nArI nIl naGa naK naji ndA ndI nde ndi ndre ne> ney ngf niSA nida nigD nikf nimn nir nmaT nme> nsa> ntik nuS nutt
-7 nuzy nvAh nyE nya nye nyo> o oDAd oRak oSc oTa ocu odBa odG odak okAn okay oke onmi opAy opaj opet orB ord otAr
-7 oyaM ozE ozah ozeR pApA pArz pOrR pOru pOz pUp pUrR pUti paSU paSu pace panT pasp pawo peR pey pfcC pfz pnA psu
-7 pta ptaB ptaD puH pyek qAS qIv qen qus r rARy rAdD rAtf rDn rIrA rRe rSA rSa rTo> rUh rUra raSm raTI rahm rcan reN
-7 rgeR rida rikl ripl riy riyE rjAr rjU rlo rnA roDo rohe rpi rpiz rtav rty ruM rudr rut rute rvAN rvE> rvez rviM
-7 rzI rza rzaB rze rzi sAD sPI sPy sTAl sTU sTit saKI saha sahi sann sara satk saty sfk si> sizW skA sna sne stIk
-7 stuv stv sum supr sura suta t tAsr tInd tIty tU> tUn tahf tanm tare tatP tatp ten tfRA tfp tfzR tiG tih tiz tkaw
-7 tmA tman tme tnE tpAd tpal trU triP trop tsuk tuHz tuSc tunA tvA> tvaM tvaz tve> tvit tyuc u uBiH uDaH uDn uHSA
-7 uKI uU ucCv uhot uhy ujya uk> ukuw ulU umn unis upAs upEt upag upaj ur> urB urag urar urit uror uru utpa utta vAYC
-7 vAgv vEd vEkr vIT vIry vOk varc varz vatT veSm veq vfRI vid vimo virA viw viyo vyaY w wEH wIB waM> wake wd wl wrA
-7 wre wum yAhf yI> yajY yakp yinI yitA yon yuD yuH> yugA zId zaRm zarA zeR zem ziBi zidD zikt zip zmaR zpo zvAs zyAR
-6 <ADA <ASr <Ad <Ajy <Akr <Ana <Ar <Ard <Art <AsI <AsT <Bad <DAt <Dam <Gaw <Ik <Pe <SIG <SaN <Sak <aDo <aNg <aSr
-6 <aTo <abr <aps <aru <asf <car <dAs <daS <dak <dev <dfQ <dig <dur <duz <ekA <eka <ez <fg <hIn <hi <hv <izw <jAg
-6 <jYA <ja <jaG <jag <jaw <ju <kAY <kAc <kAk <kaS <kan <kap <kar <keS <kzu <lA <lak <li <mAD <mAm <ma <mad <mo <mum
-6 <mun <nA <nAr <nan <paw <pf <pip <rAm <ras <sa <sap <siM <sik <som <tAp <tAr <tEl <tay <tik <try <udI <udd <udv
-6 <vAg <vAl <vAt <vIr <vaN <vah <veD <ved <veg <vib <yaS <yuD <yud ABaM ADip AGr AMg ANkz ARo> ARy> ASin ASo> Abd
-6 Ada Ado> Adup Adut Af Ahin Ahma Aj> AjO Ajim Ak> AmAs AmBo AmbU Ambu AnaG Ano> Anuc Apah Apte Apy Aqi ArAD ArI>
-6 ArRa AreR Ari> Ark Aro> Asan Atc AtpU Atus AyAM AyE> AyeR AyuD AzW Azat BAnu BAti BEz BO> Bava BedA Ber BfS Biga
-6 Bihi Bipr Byar Byu CAg CAyA Cit Cre Cud DAne DAsy Dak Dana Dane Danu Das Datt De> Dfti DiH Dik Dim Dipa Duka DvA>
-6 Dye> ESi Ele EnD ErAv Eri Ervf Ervi Eta Evop EzA> Gana Gfta GnI GnaM Gnan HKa HSr HSv Hsv IM> IbI Id> If Ilit InAm
-6 Ipsi Iput Irti Is> Iviz KEH KEr KI> Kani M MBu MGA MH MSum Mcay Mdr MgI MjAt MkrA Mkul MmU Mpad Msay Mtar N NR NS
-6 Nd Ngal Nni O Omi OrR PAp PalA Qak RAt> RID RIy Ra> Rani RatA Rezu Ri> Rn Rop Ror Ry> Saba SarA Sast ScEv Scim Sft
-6 SinI Sir So> Sok SrIm Sra Sro SyAm Syap TAb Tite To> Tod Tot TyaM Tyam UQo URAM Un> Upa> UrAd UrDv Uta Ute Uza WIv
-6 WaM> Want Wo> YAp YAtA YAta YAy YaS Yap Yjar aDn aDu aGAn aHsu aKil aSvi aYju acAr acak acyu agoc agot ahod aktr
-6 amit amiz anEr anme anoj anuc aqr arDi arO> arRo arUp arpU aruR astE astO atIc atfz atpf atru atuH atur avo> aww
-6 ayuk bARa bDa bdaH bde boDi buk cAnu cAsy cEt cIna cada camy canA cana cavi ccA cik cira coB dAnI dBav dBir dIpt
-6 daM> daSA daSa dadf daha davo deSe dgI dh digD dine dozA drav dvAd dvAj dvAr dvah dvi dvig dyot eDe eGa eKan eSa>
-6 eSav eTA ecid ema emaM enAp enet epam est etac eu evAB evI> eveS eyen ezAm ezU ezit f fBi fRo fSa fSn fje fkza fpA
-6 fsi ftiB ftvo gAMS gARq gAmi gDA gEH gad garu gat geh gfhe gnim gnin gopt gro gru hItv haH haM haR han hara hasi
-6 hast hat hav hay het hiH hiRo hinI hita hmav huBi huS iBUz iDiv iGAM iGn iMS iMSa iMc iNg iRm iSAm iSAr iYc idAM
-6 idaD idam idrA ihAs ihIn ihn ihot iko> ikzu imn imuk inta ipAk ipAt ipet irA ira irev irgu iri iru irud irup irvf
-6 iti> ivO iva> ivek ivyE iyuk izW izag izwE izy jAl jaMg jagA jajY jak jav jita jjv jyaB kAMc kARq kASA kAci kAle
-6 kAmo kAnt kArE kArm kArp kEk kOl kaM> kaRq kani kapA kapi kara kaz kfcC kira kla ksaM kto kuc kule kva kzem kzep
-6 kzuB lAmb lIh laBa laP lamU likA llav loBA lod lop lpAn lpam lpay lve mAMs mASr mAno mAtf mAza mE> mUQ maDy majj
-6 mano maru mbak mbar mfdu mfzi mih minm mity mivA mne mo> mop mrap muH mukt mupA myak nArd nBo nDin nO> narT ndE
-6 ndir nduk nen niDO niSi ninA nind nipA nisv nive nmah nnev nnv noti ntI ntIm ntar ntr nty nuB nuSA nuka nup nuz
-6 nvay nyA oDr ocan ocy odar odgA ogah oge ogin ohAd oha ojan ojay oka okzy olk opa opaB opaD opam opap oraT orj orm
-6 otka otr otsf ovf owa p pAdA pApa pArT pUra palE para pasT patt paww peB pet piR pj pk pol pov prAY praK puzk py>
-6 qAl qaS qav qe> qik qikA qit rANm rARA rARi rAjo rAnt rArT rIR rIpu rIra rOG rOd rSy rTiv rUyA raNg ran> raro raru
-6 raty rdi reca rge rguR rgy rhaR rhi riR ripU ripu rizy rkaw rma rmo rna> roD roDe roR roS roh roru roto rozi rr
-6 rtAr ruDi ruRI rub ruha rutA ruta rvav rzA rziB rzir sAdy sAga sAmn sAnd sArD sIt sOg sOh sPU sPo sPu saBA saK
-6 saYj sace sajj sali samp sarz se> sev skf sku sma spa srag ssv str strI stu suD suDA suma svAh svAm svaB sved syEv
-6 syev tAS> tAgn tAqa tArk tAyE tEz tIti tKo tOz tTAy tTit taTE tacc tajj tajv takI tapo tarh tarp tatk tavy tfRa
-6 tfpt tiS tiS> tic tiv tkAl tna tny to> tra> tsit tsu> ttIr tuH tuN tum tum> tur tutT tuzw tvam tyAg tyE> tyar uBir
-6 uDE uDya uKE uKaM uKam uKe> uMB uMb uMj uNK uRE uRo uRq uYjA uYjI ubD uban ucc ucy udAh udBU udG uddi udg ugap uhU
-6 ujaH ujaM ukl ukla ulep uly umna unm upaB upaD upap upas upe upt urd urev urg uruz urv ust utaS uvan uwI vANm vApf
-6 vAps vEK vIpe vOz vaDU valg vall varU varu vavr veRu vekz vel vezw vfk vfzA vfza viS vic vikr vira visP vism vit>
-6 vizR vod vop vuB vyAh vyAk vyAl wAN wEr wakA we> wkf wo> yArT yIM yaM> yecc yeke yen> yeyu yezW yin yita yiz yur>
-6 yutE yuzi zIr zO> zaBa zaR zant zara zase zmA zma zwez
-5 <ASv <Adi <AkA <Ay <Bak <Bar <Bf <DU <SaS <Sab <aDi <aTA <aci <ad <adB <aha <ak <ala <amu <an <anA <apy <asu <az
-5 <bf <dAS <dAr <daD <dar <dfz <doz <duH <eh <en <gAR <gAy <gaR <gac <gan <gar <hA <hAs <har <hav <hay <ita <jah
-5 <jal <jiG <jvA <kAz <kfp <kim <krO <kze <loh <mA <mAM <mAr <muY <nAB <nAs <nEt <niy <pAY <pit <pl <rE <ri <sA <sTU
-5 <sid <smf <sp <sro <str <tAm <tam <tar <tr <trE <tya <uc <uda <udy <vAc <vAk <vAm <vAr <vEd <vaD <var <vas <vfR
-5 <vi <yat ABar ABiB ADAy ADm AI AMS> AMSc ARAm ASay ASe> AbAh Abal Abr AcI Acal AdA AdAy AdB Ade Adf Adg Adv AdyE
-5 AgaD Agn Agre Agry Ahik Ai AjaD Ajen Akp Aks AkzA AkzI Alo> Amr AnAM Ande Apay Apek Arc Are> Arg ArtT Aruh AsAH
-5 AsI Asin AsmE AtAl Atak Atd Atfv Attu AvI> Avek Avit Avo> AyAH Ayop Ayur Azit Azw BAga BAr BAs BAvA BAve BUmi Bag
-5 BayA BiDA Bima Bir Bir> Bitt Bukt But ByA ByaS CAy Cro DIn DIya DUn DaS Dac DanA Dap Dat DinA Dip Dir Disa DmAt
-5 Do> Dum DurA Dura DvA Dvam Dyag Dyar ESr ETi ErU Erav Ere Eru EtAn EvAB EvI Fp Fr Gav Gna GrA Gra HKA Hsah Hza IRA
-5 IRAM IRAm Icy ImAn Imas Inp IpAl Ipam Ire Isah It> Ita> Itak Iti> Ito Iu Iva> Ivan IyaM Iyam Iyas Iza Kal MBav
-5 MSat MSo> Mban McA Mca Mcak Mdam Mdar Mgam Mgav MhAr MhaR Mhf Msak MskA Mti> NkuS Nz OGa Ohi Ona OrI Ory Ost Otr
-5 Pala QAH Qo> R RAM> RAgn RI> RIM RIz RaH Rata ReB Ren RinA Rita S SAl SAli SAt> SI> SIr SaSi Sakr Samy Sata Satr
-5 ScAd Sez SiS Sib Sit SnI SuBA SumA Svar Syen TAny TEt Te> Ten Tez Til TitA Tita Tur UQA UhI Uhy Ukt Upe Upy Uray
-5 Utik Uzi Wate Wv YAn YAt YEr Yak Yas Ycu aA aBUv aBic aBn aByu aDI aDv aDy aKI aKaR aMSr aMgf aPA aPa aRiD aSAN
-5 aSAh aSaB aSag aSvA abud aciv acod adiz adm agAh agAm agav agmu ahUn ahum ajed ajr ajvA akO> akfd akti aktu akty
-5 amEH anek anft aniB anoh apoD apuN arDa arIr arTy arbB ardy ared arun asaT aso> astI asto ata> ataH atn atuz avAH
-5 avId aviH awik ayA> ayO ayUr aye ayec ayug ayy b bADa bDA baD bara bdas cAru cAry cara cari cca> cim cin cir cor
-5 cott cul cyav d dAne dAsy dAyi dBiH dDAH dDiM dIpy dO> dUr dUt daS dakz dde ddf deB den dgal dgf dity dma do> dol
-5 doza dru duB durB durm dutt dvac dyAD dyU dyut eBi eKa eSaH eSit ed> eda> edav edb ega ehAd eha> ekAn ekad ekat
-5 ekay elA emA ene enn enop eqA etan etk etp etu ety> evAv evaM evam even eyAH fRI fgy fhat fjya fkz fpat ftiH fttA
-5 ftyu fzR fzRA fzwv g gASc gAt> gAya gEr gI> gaD gaH gadA gapa gapr gar garj gas ginI glA goS goc gom gre> guh gur
-5 hAbA hAkA hAr haMs had ham hany har has hfzw hik hur> hus hvA iBam iBra iDiH iGA iHSv iHsf iKi iMsA iRA> iRAm iRI
-5 iRO iRyA iSAl iSad iSoD iSrA iSud iTi ibad ibo icC icu idD igaR igac igra ihAr ihar ijaS ikA> ikI> ikze imAM imAm
-5 imaM imal imb imok inI> inIm inaS ind inn inva ipAs ipaH ipat ipt irmi isT isa isat ivar ivod iyAr izAd izU izad
-5 izwo j jAH jAg jAra jaD jab jaga jaj janE japu jara jey jitA jiz jra juna juzw jyAy kASa kAYc kAry kD kac kacc
-5 kaly kam> karA kasm katA kata kawu kezu kfn kg kinI klI kulA kula kum kuww kyaM kyam kzAl kzAr kzar kzet kzip kzmI
-5 kzoB l lAb lIkf laBy lalA lanA lec len liN lil lka llI llik lpi luta lyaM lyap mARo mAly mAnE mAnO mArk mAsT mAyu
-5 mBan mBo mOd mUly maRi macA magn mahi mamf manT manv mapi mapy mask mayE mayy meK mel mfga mft mi> miTu mitt mna
-5 mra mta mum mupa mur muzw nASa nAmn nAq nArA nArT nAtv nDak nEm nIka nIm> nIy na> naBo naHS naci nard natv ndv ndy
-5 nek nfty niha nija nimb nimi nirR nize nmA nma nmay nnit nno> nny nop npar npf npu ntI> ntIM nta nte ntu> nuBA
-5 nuba nuda num nus nusa nvan nyU nyu nyup oDay oday ogE ogaH ogak ohAn ojy okap okas oko omaS ope oru orv oti> otpa
-5 ozAn ozaD pARi pAca pAda pAka pAl pAnI pIta pUjA paDA paM> pacA paha pall panI pare paro parv pati paw pikA pit
-5 poz prAc praB prac prat ptir pyah q qBi qaSA qale qitA qita qra qvA qvi rAMt rAdu rAkr rAml rAtr rAvE rGa rGo rIP
-5 rIw rRAS rRE rSe rTI rTa rUz raBf raM> raSn rajo rarA rati ravI rday rde rdiz reRo rekz rft rhat rihA rivf rmA
-5 rmAR rnAm rna rtA rta rtat rte rto rts rtti rtum ruhy rujA rur> rvEr rvaB rved rvft ryAR ryaN rzap s sAdA sAda
-5 sAha sIn sTAn sTAp sUp sakf samI sarA satv sek sin sitA sita ska srav stAd stAt sta ste suBU sun sup svAd svap tAH
-5 tASc tAm> tAs> tIH tIh tIkz tInA tUrR taH taS> taTA tadb tagu tarA tara taru tasy tatr tfR tiSc tid tigf tim> tin
-5 tivi tkAr tkfz tkiM tkl tkv tnAn totr trIn triM tro> tsal tsf tsn ttu> tuBi tumi turd tyAh tyaB tyab tyu uBAn uBay
-5 uGn uKA uKaH uKas uKo uRa uRqI uSAs ucar uccE uci ucir ucya udag udak ugrI uhfd uhv ule> ulmA umat uniS upA upAv
-5 upAy upE upo urU urvI ury uryo utiH utkr utro uvar uzas uzav uzit uzmA uzwu vADy vARy vAji vAnB vApn vAyu vED vESy
-5 vEna vEp vErA vEy vIpA vIrA vaBA vaBU vaMd vaMv vaRi vaSe vad> vakI valk vary vasu vatI vats vawa veD veSy vfkz
-5 viBI viBU viSe viSv vice vih vimu vizA vott vrA vra vyAp vyak vyav wIM wIk waka wen wg wh wikA wra wwi wyA wyA>
-5 yOz yUn yUz ya> yaDv yacc yaje yalo yan> yate yeT yedB yedd yenn yina yo> yoD yod yoni yony yoti yuga z zEH zEr
-5 zI> zIra zRo zUp zaDa zaz zit zka zmAR zpA zyan zyat zye>
-4 <Avf <BAr <BE <BIm <Bav <Cin <Dm <Kal <Kar <SAk <SAl <SAp <SIt <Sat <Siv <SoR <Soc <Suz <SvA <Ur <ah <aji <akf
-4 <ana <ann <ant <asm <aw <ay <br <cEk <cEt <dy <fj <gni <guh <hra <hu <iz <jAr <jAt <jap <jar <je <jih <kAl <kAm
-4 <kO <kU <kfm <kiM <koz <krU <ku <mAl <mAt <mAy <mE <man <mar <mfg <nAn <nAp <nAv <niH <niS <nij <nir <niz <nu <ny
-4 <pA <pAR <pAp <pAr <pIt <pad <pak <sAk <sEn <sOr <sT <sac <sev <so <tA <tav <tfR <tu <uS <udA <udg <vAs <vES <vac
-4 <vak <vf <vyu ADAr AMSu AMp ARi> ARqu ASan ASru ASvi Acc AdAd AdBu AdE AdI Adap Aday Agy AhAr Aha> Aho> Ahv Ajak
-4 Ajin AkAr Akza Akzi Alay Alik Alin AmAS Ama> Amek Amo> Amup Amy> AnAm AnIk Anev Any> ApAn Apa> Apsy Apt AraR Arab
-4 Arha Arik Arit Arju Ary AsAM AsAd AsaS Asas At> Atal Atay Avft AvuB AyAm Aya> B BAH BAj BAja BUyi Bam> Bav BavA
-4 Beda Bfd Bfti Bfty Bidr Bij Bm Bra Buja Bum Buva Byav CAd Can Cat> Cati Cir Ciz DAnA DAna DArt DAti DEH DEr DUma
-4 DUp Dag Daj Daka DamU Daye Dis Div Dma Dyay ESu Eka Ekat Ena EpA ErA Etu Evy F F> Fm Ft GAr GEr Gm Guz Hpr IBa Igu
-4 Ija IkA Ika Ikzy IlA Ila In> Ipan IrGa Ira ItA Iti Ity> IyAn IyAt Iyat Iye> KAH KAd Kaq Kaw Ked Ken Kop KyAn MBA
-4 MKye MS> Mba Mgr MgrA MkI Mpr Ms> MsAr Msas Msp Mtat Nga> NgaM NgaS Ngak PAr QA> QaH QaM Qav RAm> RAst REH REr REs
-4 RIm RanA Rd Re> Rk RuS Rus SAN SCi SIta SaBi Saku Scay Sip Siva Siz SoDa Sod Sor Suk Syan Syat TA> TAga TAna TAp
-4 TAsy TO> Ta> TaH TavA Tira Tiv UQa URA Ula UpA Upas Upav Urit Urti UtaM Utak Utap Uti Uwa UyA UzAy WAH WAp Y Yasy
-4 Yav YcA Ycam Yjan aBa> aBat aBft aBig aDIt aDU aDar aDey aDig aMSi aMde aMdv aNG aRim aRwA aSUn aSmi aSna aSre
-4 aTan aTay abal aban abru acU adIy adfS adi> adiS adir admA agro ahA ahO ahiz ahm ahuv ajaH akEH akn akre alaS alg
-4 alil allI alp amey amut anIy anT ane> ao apaN arAz araH arc arom arp aryu asEH asO> asUy asaH asik asvI ataS atnA
-4 attv avEr avaH avey awI awu awuk ayan ayed ayoH azwO bAd bIjA baB baka bet bin bu> buda buv c cAri cAti cEk cIM
-4 cIn cUt cakA cca cci ciH cidv dAha dAna dDa dDe dDf dDi> dDiH dDim dDir dDo dIni dagn dake damb dana dane dayi
-4 ddeS ddvi det dez dgu dina diti drAv dri duh dvad dvip dyEr eDas eDy eSAn eSI eSi ea edAd edaM edd ejA ekaS enAB
-4 enAh end eo erd eru etas etat ets ety eyAn ezaM ezwi fQa fSI fSam fdu fhas fjy fpa ftyo fzRa gAT gAd> gIta gaB gaS
-4 gac gag gaga gavA ge> gen gun h h> hAre hIna hRA hUt haMk haN hac hal hapa hatA havi he> heR heS hema hiB hiM hima
-4 hna hul hyar hye iDA iDAy iDya iMhA iRI> iRam iSaN iSiK iSiz iban ibi icy idvA igam ikaM ikay ikrA ikra ikzi ilA
-4 ilAs imat imit imuK inAm inI inO indu ipI ipU ipre iqA irAt iran irde isaM ism itEH itaH itn itvA ivAr ivf ivy iyA
-4 iyam izaj jAn jAna jAt jAy jYAs ja> jaB jac jana jane jasA jasv jen jet jet> jid jim jina jju jn jo> kAMt kAY kAl
-4 kAr kAre kAt> kEH kaS kaY kab kare karu kasy ke> ken kft kft> kfts klam kle koR kop ktaM kten kto> kun kzat kziR
-4 kzud kzut kzuz lABa lAN lAni lIl lak lamB lana lap lavf le> lin linI lita llak llok lo> loca lon luk lva mARa mARe
-4 mAsA mAse mAtr mBaH mBas mIl mUta maBi maBy magr maha manu many marU marz mats mba meh meta mev mfty miM minn mit
-4 mizy mla mle mma mnA mot mpU mpr msa muS mudB mya nAB nASi nAgA nAm nAt> nAti nDav nDo nDr nDu nEv nI> nTi naH
-4 nadD nare naso nasp natA nata nda> ndan ndri neka nem nezu nfpa ni> niba nirG nivf nku nmAd nmAt nmat nnAd nnag
-4 nniv no> nod nora not npr nsa nsar nsu nsv nto> ntry nuH numa nuyA nvAr nyAs nyev oDa oDan ocay occ ogAd ogap ogas
-4 ohak ohay okA okav oke> okz oll omak omap omay onya opA opac opah opas opav otsA ozR ozav pAMS pASA pAtA pAta pAtr
-4 pAva pES pIl pIt pUn paRy paYj pade padi pady pakz palA pani papA patr paty pavi pfh pla poh prAR praD prad praj
-4 ptak ptav pti qAg qak qap qavA qay qgu qur rADe rARa rAhy rAj rAjA rAja rAkz rAmy rApn rIg rIq rOz rRA rRI rRak
-4 rTAy rTe> rUy raDA raHs raR raRy raTa raTi raYj rabD radI rajA ralo rani rasE ratI ravf rcy rdD rda rdan rdr rgA
-4 rga rhas riDA riSr rigf rikt rikz rimi rizw rjay rmA> rmaR roRa roc rot rtA> rtI ruRA ruci rudD run rur ruw rvap
-4 ryag ryah rzaS sAnu sAvi sEn sIt> sTAy sTO sUr sUtr saN sadB sakt sam samu samy sane sare saru set sfja sme sraM
-4 sri stA stab stez suH suc suh sur svI syAp syan tA> tAq tAst tAtm tAyA tEk tIM tIrR tPu taMt taSc tadd tadg tadv
-4 tale talo taro tas> tats tey tihA tikt tinA tini tiry tkar tkf tku tpan tpr tpu trAB trEl trIM treR trir tsa> tsfj
-4 ttar tteH ttiH ttik turB tust tvAt tvag tvay tyA tyE tya tyay tyo> tyud tyup uDA uKe uKo> uMs uRe ucC ucCr udAr
-4 udya ugAn ugr uhu ujj ujo ukAm umb umba upa upac upah upav urAr urAs uraB uraH uraM uran uras urba urgu urj urog
-4 uroh urvi usU usaM utAS uta> utaH utaM utam utk uts uviD uvr uwi uzam uzk uzwi v vAT vAcy vAhi vAnk vAnp vAns vAru
-4 vArz vEB vEc vEq vEta vId valo vame vasT vat> vavf vedA veda vedi vedy viB viBA viBr viG viGn viSo viSu vidy vigu
-4 vikf vilo vini vipr vis visf vivi viz viza vyaB vyaD vyaN vyap vyay wAH wAk wAni wI> wIn wavy wiB wiH wik wil wis
-4 wita wm wuk wut wuv wwa yAS> yASc yASu yAku yAmI yAmi yAnm yO> yaS> yacC yaha yamA yant yasI yayu yed> yedv yet>
-4 yetp yett yeva yoji yot yuY yust yutA yuta yuvA zAR zAn> zAnt zAt> zIRa zIk zOd zRa zRav zasA zay zik zika zis
-4 zitA zita zkA zkar zmat zpI zpa zpav
-3 <Agn <AhA <Ahu <Ama <BAs <BI <BU <Bfg <BrA <Bu <Can <Ga <Ka <Ke <SAr <SEl <SUd <SUr <SiS <Sok <SrI <Suc <Suk <akz
-3 <al <ar <ata <bA <bah <biB <bud <dAn <dvi <eva <grA <gur <han <hot <jIv <jy <kas <kat <kav <kl <kow <krI <kro <kv
-3 <le <lok <mUt <maR <mfd <muk <niv <no <nv <nya <pE <pal <pat <pav <pfT <rI <rj <sAg <sOm <sam <sar <sf <sfz <si
-3 <sma <tak <tft <tva <upa <ut <val <vr <vrI <zA ABi ABiD ABih ABy AByA ADay ADi ADik ADy AMj AMn AMst AMsy ANm AQa
-3 ARi ASaM ASn ASvA AbA Acam Acca AdAt AdO AdaS Aden AdiB Adip Adis Adu AgB Agat Agv Ahak Ahav Ahu AhuH Ahur Aja>
-3 Ajy Ajya AkI Ale> AmaH Amet Amev Amft Aml AmnA AnIt Anal Anan Anen Anez Anni AntA ApAr Aps Apti ArA> ArAH ArAy
-3 ArDa AraH Aray Arj Art ArtA AsIn AsTi AsaH Asak Asit Asmi Aste Astr Atap Atav Ativ Atre AvAp AvaR Ave> Aven AviS
-3 Ayay BAB BIm Baya Bis Bisa Bivy Bur Byas C CAm Cak CrA D DAra DAva Da> DaB DaD DaSc Dad DakA DarA Dast Dfta Dim>
-3 DrI Duk Dun Dur DyAn DyAt Dyam EkaM Era Ett Evat EzA G GnA HSa HSi Hpu Hsa IBA IMs Idf Ihi Iko Im> Inas Ipat Ipy
-3 IrA Iran Iro Isa Ita Itav Ite Izo Kac Kara Kila KyA MDy MSay MSc MSu Mha MjA Mja Mmi MsT Msf Msi> Mst Mvf NgAr
-3 NgaH Ngap Ngas Ngu NkAr Nku Oga Q Qam RAB RAni RAnv RIyA RRa RaS Ram Ram> Rap Rapu Rasy Rav Rayo Rij RikA RmU Rqu
-3 Rum Rva Ryak Ryap SAMS SAc SAka SUr SaP SatA Sayi ScAp ScAt Scar Scat Sena SiB SiM SitA Snu Suc SvaS T TAnA TAvi
-3 Tag Tam Tasy Tay Tit UKa Uha UlA Upa Upo Urm Ut> UtAn UtI Utp Utra Uts Utv Uya Uyam WA> WAn WAy WI> Wat Wet Wita
-3 YcE YjI aBaH aBip aBiv aBya aDAt aDik aDiz aGan aGo aMGa aMSo aMhA aMsT aMsf aMsk aMsp aMtr aNK aNk aRAH aRAd aRAr
-3 aRAt aRAy aRIy aRW aRw aSab aSav aSru aTa> aTo acC acat acc acci acet adA> adAc adB adb adgu adru adud adup adut
-3 agaR agad agan agd agn aguR ahaH ahaR ahe ahn ahni ahor ahul ajAp ajE ajam ajat ajrA ajya akAH akI> akaH ako> aks
-3 akun alAw alIk ale> alen alit alk alla amIp amab amev amud amup anAH anAd anAl anD anen anor apAl apAm apaw apek
-3 api> apri apta apye arAH arEH arIk arS araR aran arda aren aret arhi aric arih aris arji ark armA arma aro> arot
-3 arpA art arz asA> asAy asI> asi> asvi atAM atAk atAm atEl atIv atP atan atkA attr avAM avAn avIt avaR avek aviM
-3 aviR aya ayaH ayet ayey ayit ayiz ayor ayos bA> bAM bAy bBa bDi bUn balA bar bja cAr cAz cCiz cCra cEva cIm caka
-3 cata caye ceta civ cot cyA cya dAh dAy dDA> dDE dInA dIy daDA danA dant dara day daya daye daz dbr de> deSa dena
-3 deta devI dgA dig dika div diva dod drAk drAy drI drap dreR duc duk dup dury duz dvA dvE dyAv dyad eDA eDa eSaM
-3 eSam eSay eSe edam edas edo eha ekas ekza eme enAs epa etAv etez etra etuH evAn evAs fNg fSya fha ftO ftaM ftim
-3 fty fu fzwi gAN gIt gada gaja gama gan gap gena git gras guM hArA hAri hAs hAv hEv haRa haS hag haj hak hap hata
-3 haty havy hnA hor huB hut huv hya iBAg iDaM iDe iH> iMs iRo iSat iSra idAn idAr idit idra idy idyA igat ijAn ijY
-3 ijYA ikA ikaH ikam ike> ikk ikta imAn ine> iniv ink ino> ipad ipr irI irik irvi isA ise isv itAH itaM itam ito>
-3 ittA ivI ivas ivft iviz ivo iya iyaH iyu izam izay izp izwA izwa jA> jAnA jAya jEH jIk jIvi jYaM jYam jYe> jad
-3 jali janA jate jir jjal jur jyaM jyam kAda kAka kAla kAmA kAma kAn> kArA kAra kOt kaSc kaT kadA kam kana kap kar
-3 kas kav kavi kayA kftv kima kin kowi ktAs ktav kuR kuh kur kus kzIr kzRa kzaR kzas kzay kzur lAB lAG lASa lAY lAk
-3 lAsa lIB lIn laB lab lag lasa lav lay lez lot lt lut lyA lyam mAR mAdA mAdr mAhi mAna mAne mAro mAsa mAvf mAyA mIk
-3 mIp maD maM> maR maSr maka masU masu mbuj meDy mek meti meza miD miR mik mim mudg mudi myA mye nA> nAS nAd nAg
-3 nAga nAha nAm> nAnA nAni nAny nApi nBa nDa nEz nID nIM naS> naku nam> nant narA nara nbr ndas ndin nec net nez nha
-3 niBa niD niHS niHs nib nig nikz nila nim nird nirg nirj nirm nirv niv nkf nman nmi nnAH nnap nnat nrA ntA nta>
-3 ntak nte> nto nty> nuh nun nur nyAy nyaT nyag nyap nyez oA oDi oa oca ocat odg ogA ogI ogen ogi ohA ohi oi okam
-3 okza olak omas omy ona opal orD ott ozW oza pEt pUl paS paT pad paga pala papa paru pasa pen petA ppa prAg prAy
-3 pral puS pula puwe qI> qala qo> rAMS rASi rAjY rAma rAme rAn> rAsA rAw rBa rDam rDay rImA rIs rIvA rIz rRy rSi
-3 rTAn rTe rUpi raBu radA rado rah rayu rbal rbu rdaS rdv reB reK ret> rgaH rgas ric rica rirA rito rity riyA riya
-3 rjj rma> rmaj rmi rog roga rpa ru> ruRa ruma rvag rvak ryAd ryap ryav ryay rzan sADa sADy sAm sAmA sAra sAya sUta
-3 saM> saga samB sanA sarI sari seS sed sey smAn smAr soma sop stAr stAv stad stat sten stik stiz stri stya suj suk
-3 susa svaD svay syAB syAr syap syat tAM> tAkA tAla tAni tAra tEla tEv tI> tIm> tIy taDA taHp taT tad taka tako tamo
-3 tapt tast tatt tayA tayo tenE tfk tiD tikr tila tipa tipr tir> tiri tirn tisA tit tki tkr tom tpat tpun trAR trAs
-3 trEv traM tray tre> triB trid tris tsU tsa tsar tsav tsv ttAn ttam ttiM ttir tul tuz tvAd tvav tvi tyAS tyAd tyaD
-3 tyag tyak tyap tye uDy uRA uRA> uRAn uRI uSI uhf ukaH ukam ukk ukr uktA ukto ukzi ull umar upal urAR urBi urm uro
-3 uryA utTA utim utrA utra uwa uzA> uzka uzpi vAc vAca vAdu vAhA vAha vAmi vAri vAs vAsi vAso vAtA vAta vIc vIp vIr
-3 vaDA vaDa vaM> vaNg vaSA vaSi vac vaca vadB vade vaha vakt vanI vape vapu varA vara vatp veS ved vfz viBa vici vig
-3 vil vin vip vipa vitr vo> vyag wA> wAB wAd wab wim wn wtr wya y yADi yAM> yARA yARi yAcC yAdd yAmA yAmy yAnn yApi
-3 yAs> yAtk yAtp yAts yAtt yEta yEv yEz yaBA yaBi yaDa yaSc yaTA yaTo yaY yagr yaja yakt yas> yase yasi yed yet yets
-3 yop yopa yor> yov zAM zAy zaG zaRa zaka zamA zata zate zek ziRA ziRa zo> zus zwO zwir zwr zwuB zwv zya
-2 <At <Avi <BUm <BUr <BUy <Bay <Bo <Br <Buj <DAn <DUm <Id <Sam <Sas <Sil <Sro <SuB <am <anD <apa <asa <ava <bAl <bI
-2 <ba <baB <cAB <cI <ca <cik <cin <cir <cy <dIn <deS <dvA <et <gom <hit <hye <id <iv <jY <kOr <ki <kri <kza <kzi <mI
-2 <mUr <mam <may <ne <nfp <paM <pi <pun <sAD <sAM <sAm <sAt <sI <sUk <sUr <saM <sah <sat <se <sm <spf <sr <sug <sup
-2 <sus <suv <svA <ul <uz <vE <vfz <vic <vim <vip <vis <vy <vyA <yam <yan ABim ADv AMB AMD AMd AMk AMta ARAn ARak ARq
-2 ASm AYja Abu Acar Acay Acy AdD AdU Adi> Adik Adiz Adya AgAr Agam Agne AhaM Ahl AjAn Aja Ajap Ajas Ajav Aji Ajj
-2 Akar Akra Alan Alas Aly AmA> Amag Amap Amay Amn AnaB Anap Anav Anta Anug Anvi Apan Apit ArAn Ara> AraM Arad Ard
-2 Arh Arz As> Asav Asti AtF AtaS Atan Atin Atis Atit Atpr Atsa Ava Avad Avah Avak Avay AviD Awa Ayan Ayet AzA BA>
-2 BAn BEr BUc BUn BUtA BakA Baka Bavi Bay Bfz ByE CAv Cap DAr DAt DAy DIy DUt Dasy DiS Dig Dij Dika Din Dita Diy Dve
-2 DyA Dyat Dye ESa ESca Esa Et> EvAs Gan Go> Gya H Hsf IBU IRa Ii Ikar Iki Iku Ili ImU InA Ina Iqa Iras Iru Irya Itp
-2 Itv IyA Iye IzA Izi K KA> KAn KAy Kag Kye MBa MKa Mda Mdi MgA Mga Mra Msi MstA Mvi NGA NKa NgAn Ngo Nmu Oca Oma P
-2 RA> RAH RAm RAyA Raka Rasa Rik Roz RqU Rqal Rqav Rqe Rur Ryav SAk SIk SIm SaM> Sama Say Saya ScAs Scak Sim SuS Sva
-2 Svas TApa TAy Tak Tav TyA Ukz UrE Uru Urva Urya Urz Utas Utt Uzu Uzy W WaH Wen YA> Yci YjA Yja Yji aBam aBas aBed
-2 aBij aBim aDA aDAr aDo aDye aGA aGf aMgr aMma aMtA aRA> aRAn aREH aRak aRam aRm aRq aRqU aS> aSC aSaH aSar aSas
-2 aSc aSez aSn aSoB aSva aTA aTA> aTAS aTAg aTAk aTAr aTE aTEv aTam aTet abAh abi ac> acCe adA adAt adDA adaB adal
-2 adda adeS adek adet adoz adv adye agD agat agm agr agv ahAb ahAp ahI aha ahad aham ahas aheS ahmA aho ahu ajY ajYa
-2 ajYo ajaM aje ajj akAS aka> akam ake> akp aktA akta akv akzm alad aloc amAH amAg amaB amaH amaN amaT amam amap
-2 amas amek amet amo> ampu amuc anAT anAc anAt anAy anDe anU anam andA anda andi ando anit aniz ann ann> ant antI
-2 antr apIq apaH apad apat apo apra aput apuz arA> arAD arAl arR arRy arSa araM aram are> arg ari> ariD ariS arig
-2 arim ariz arja arog artf artu arv asUt asaN asm aspa astA asti astv asty asuK asut asy atI atas atay ate> ati atib
-2 atig atij atip atk ato> atpr atpu atrE atro ats atsy att atve avAh avAp avan avat ave> aveD avr avy ayA ayAm ayAn
-2 ayE ayaM ayac ayat azwA azwi bIB bUd baR bak bala bana bir bit bun bup cAB cAN cAl cAp cApa cala cama cati cip cis
-2 ciz cum cye dAS dAtm dDaM dDaS dDad dDi dIM dIv dOr daB daDi dag dak dan dap dapi darA dasy dbu ddi ddv deve dga
-2 dgat din dit divA dom dop dor dras dud dvI dvy dyAd dyat eA eBa eH eKy eRA eRE edan edit edy ehA eja enAv ena enaM
-2 enam enas etA ete ett evat ezm fdDi fgA fhA fkt ftA ftak ftam ftav ftir ftvA fzy gAH gAn> gBi gaRA gab gah gak
-2 gami gant gati gaty gay gfd gfhI gfhR gfhy gopA guRE gus gvi gya hAB hAni hAra hAy hab ham> hant harA hed hen hez
-2 hiS hil his hiy hur hva hyam iDAn iDam iDi iRq iSva iSy iba icCA icit igI igr iho ikAH ikAM ikAy ikE ikI ikal iky
-2 ila ilo iman imar imo inam indr inir ins ipu ipy irR iraR iras isi isu itA> itaS itav iten itrA itra itta itye ivA
-2 ivAd ivAh ivAs iyaM iyat iyo izWi izkr izv izw jAB jAS jAm jAv jI> jIr jaka jamA jar jaye je> jjI kAH kAS kAsa
-2 kAyA kIr kaPA kaR kaTA kad kaj kapr karS keR kena kfp kftA kfta kfti kku klo ktA> ktAn ktI ktak ktf ktr ktu kuB
-2 kub kura kzit lAH lAS lAp lI> lIk lIp laH laka lam lam> lapr lasy lava lepa ley lih lik llo lmI lma mAl mAn mAt
-2 mAts mAtu mBa mO> mOk maK maRq makA mala man mase matI matt mbI mbi meka mfc mfta miz mok mudA mudr nAH nAdy nAsi
-2 nAv nAy nEk naSc nakA naka naq neS nena nev nft nirh nis niyA niz nor ntE ntaH ntaM ntay nuM nut nyAn nyad nyas
-2 nye> oDA odB odd ohy omI oma opay ora ore otI oti oto otu ovA ovi ozA pAMs pAR pAd pAk pAna pI> pIqi pOt pUry paRa
-2 pac pamA pama pata pay paye payi peS pez pfTa pot prak prav psa ptaM ptu pya pyan qAn qam qup qya rAg rAji rAjy
-2 rAya rBA rBe rDa rDan rEH rEr rEs rEz rIB rIc rIh rIk rO> rRAn rRay rTaM rTak raB raBA raBa raRI raRa raSa raT
-2 rada ragA raja rakf rakt ramB rame ramo ramy ras rasA rasU rase raso rata rav rci rdU rdit rdu rey rez rgf rha riB
-2 riBi rig rik rita riti riv rjan rkA rla rmU rmak rmap rmas rmav roDA roq rota rs rtam rvA> rvaS rvaj rvam ryAt
-2 ryAy ryak rzR sAdi sAr sEr sI> sIda sTaM sahA samA sana sapr savy senA stan stf sti stva suKa suM sud sut suva
-2 svar syAd syas tABy tAn tAn> tAny tAva tEn tIs tTa taMs tacC tadA tadu takA tam tam> tann tap tari tato tavA taye
-2 tenA teno tiH tiK timA tod tor toz tpA tpa tpi trA> trI> trap triv tsA tsu ttiz turv tuv tyA> tyaj tyav uKa uM>
-2 uNk uRav uSc uSr udr udrA uho ujA ukta ulI ulap ulas ulk unD una und unn upU upad uprA urA urA> urE usm usta usu
-2 vAMs vAda vAk vAn> vAnn vAnv vAsm vAt> vES vESv vaRa vaSy vagA van> vane varI vare vatA veSa veza vft vftA vfta
-2 vidu vidv vihi vik vinA viv viva vot vyaM vyaT waH wak wam wap wav way yA> yABi yAK yAdv yAgn yAha yAsy yAt> yAva
-2 yAye yaMk yaRa yaT yad> yadi yadu yami yast yasv yasy yat yat> yavA yava yayA yec yi> yoDa yoga yoge yudD yyA zARA
-2 zAm zAra zIy zRA zRy zWam zaD zaRA zasa zavi ziB zt zur zuz zva zwA zwo zyA
-1 <Am <BA <CA <Ci <ES <Ki <at <brA <cAn <cAs <cAt <dB <daM <dr <gat <jay <kf <kft <kr <kur <mAn <maj <mft <na <nam
-1 <nin <pAt <puR <py <raR <sTA <sak <sav <sta <sva <ta <vay <vfk <viS <vid <vih <vil <vir <viv <vya <wa ADyA AKA
-1 ANgu ARas AS> ASc ASca ATa Aba AcC AcCA Ado Adr Aga Agar Agr AhU Ahn Akr AlAn AlI Ala Amak Amas Amba Amin Amy An>
-1 AnS AnaM Anam Anas Anat Ang Anik Aniv Anuz Anye Apat Aqa ArD ArTi Ara Arak Arya Asi Ast AtA> Atar Atk Atp AtrA
-1 Atur Atya Avan Avat Avf Aza BAk BAva BEk BUta Be> Bet BiD Bih Bo> Bri Byo Ca> Cen DAn DAv DIr DamA Dara DeS Di>
-1 Dya Ea Ero GA> GAM HSA IBi ISA Ia Ida Ikf Ipa Ipe IrU Irj ItI Iya Iyan KaH Kar MDi MSa MSca Mgu Mkr MsA Msan Msta
-1 Mta Mto MyA Nka Nki Nko Odu Oki OrA Pak RAM RAd RAn RAnA RIk RIt Rac Rag Ras Ray Rqa Rya Ryam SAs SIy SUd SaS Sak
-1 Sant Sye TAB TAv TEr TEvA Tama Tas Tet Tik UTa Uda Uja Uma UnA Una Ur> Ura Urg Uri Was YAM Ycan aBA aBAv aBay aBi
-1 aBiD aBis aBiz aBra aDE aDan aDe aDi aDur aGa aKi aMB aMD aMK aMSa aMjY aMk aMka aMm aMn aMp aMr aMv aMy aNg aNgA
-1 aNka aRaH aRaM aRas aRe aRe> aRik aSAs aSak aSam aScA aSci aSm aSy aSya aTAs aTAv aTe aYca abA abr acCa adBi adDa
-1 adI ada adaH adar adas adat add ade adg adva ady ahAB ahAm ahAv ahaM ahe> ahf ahi ahr ajA ajja ajo akAl akAn akaM
-1 akra akte akza akzi akzy alA alA> alAS alE alaH alaM alam alo> am> amAR amAS amAc amAh amAl amAp amAv amUl amaM
-1 amaS amag aman amav amay amc ame> amp amt amv amya anAS anAr anaH anaM anak anas anay and anet anma anti anty anu
-1 anuj anut anv anvA anyo apAt apI apar aps apt arAM arAk arB arBa araS aras arh ari arip ariv arj arm arva arza as>
-1 asAd asT asTa asaM asan asas asat ase ase> asmA asr asrA ass asta aste astr atA> atI> atIm atIt ataM atam ate ativ
-1 atiz atp atrA atsa atte atvA aty atya avI ava avaS avac avad ave avfd aviB aviS avik avir aviz avya ayam azA bAm
-1 bI> bad bant bum bur cAS cCv cate cay ccy cen ciB ciM citA cita cyo dA> dAc dAn dAr dDA dDas dEH dEt dI> dIr daH
-1 dab dad dam dama das dayA dda ded deva dfSy diB diS dih dik dis ditA duM dvf dyAn dyam eBy edA eda ela en> enak
-1 enap enay enu etAn etar evay ezA fRa fSu fa fkA fma ftE ftaH fto ftt ftta fzi gAd gAr gO> ga> gaca gasa gez gnir
-1 grat guH guRA guRa gud hAS hAk hAn hAsa hIm hRa haB haY hasA hasa hasy hlA ho> hop hyA iBe iSc iTu ibA ici ihI ihe
-1 ihf ijA ija ijay iji ijo ike ikza ile ily imA imi imu inAM inna ino ipA ipe ipf iqa ista ive iye izWA izu jAM jAj
-1 jAk jAp jAr jAs jIt jaya jjA kA> kAM kAm kaB kaM kaRa kak kalA kama kapa kari kast kes kfm kfzw kir kod ksa ktam
-1 ktim ktir kty kurA kuv kya kzaH kzaM kzav lA> lAn lAv lAy lac laj las lup lya lye lyo mAD mAK mAd mAh mBI mEt mUz
-1 maB maG maT maTa mada mam> manA mant marA mara mavA mavi may mbA mer meva mfz miB mid mitA mita miv mor moz mu>
-1 muKy muka nABi nAD nAMs nAY nAk nAma nAn nAp nAs nAst nAt nAvi nDA nIt nIyA nIz nUn nUp nag nam nama nap napr nas
-1 nasa nasy nav navA nava nay naya ndf ned nih nil niru nnaM noh ntam nti ntim ntra nu> nud nuk nyat nyav nyo oBa
-1 oBi oRi okta ome onA opi orA ory ot> oty pAla pAt pAy pAya paka pal pard pat patI pe> piD piS pip pras pum pye qaH
-1 qaM qan qas rAD rAR rAh rAk rAsa rAv rAva rES rIti rIv rRaM rRap rRav rTaH rTam rUk rUn raG raRA rab raca raj rajY
-1 rak rakA ram rama rami rant rapu rasa rask ratA ratu ratv ravy ray rayo rdI rdy re> riRA rip rju rkz rmf ro> rod
-1 rom rop ruda rva rvas rvat ryA ryaM ryam ryas rzm sA> sAM sAd saNg sama sant sapa sez sft sit smit sni spA stas
-1 ste> sul syAn syAs syAt syaM syaS syam tAB tAM tAm tAma tAmi tAnA tApa tE> tEt tIk tIm tIr tUr ta> taSa tama tana
-1 tasT tat taya tep tiN tima tita tiy tne toB ton trAn trAy tsy ttva tuB tula tuma tyet uBa uHS uHs uKy uNg uRas udB
-1 uko ulA ula uli ulu umu uni upy urT urav usT usa usi utp utr uwA uzW uzm uzo uzy vA> vAN vAd vAg vAh vAma vAn vAsa
-1 vE> vIt va> vaD vad vada vahA vajY vaja vakA val vamu vana vant vas vasi vast vat vato vavi vaya veR vet viDi vijY
-1 vim vit vrI vva vyam vyas wAn yAH yAMS yAT yAd yAd> yAdi yAjy yAm> yAma yAni yAnu yAst yAy yEH yES yEk yEr yUt yaH
-1 yaMs yady yag yam> yama yame yamu yapr yatA yati ye> yen yez yit yom yoz yug yup yut zA> zAd zIm zIn zIv zRe zRi
-1 zWat zayA zaye zec ziH zipa zir zot zuR zuS zuv zve zwa zwaM zwam zwas zye
1 <Ara <Ava <BUt <Ba <Bra <Ca <DI <Du <Gn <Ky <aBa <aTa <ac <aka <arA <ara <ast <avA <bi <bu <dO <dfS <ft <fz <gav
1 <in <it <jit <kA <kAS <ko <lam <mag <mb <pAl <pAn <pri <put <puw <rAy <rah <rt <sTa <san <sut <svi <tAM <uh <uj
1 <uk <um <vaM <viD ABA ABiH ABya ADf AMSa ARA ARu ARy ASA ASI ASa ASar Aci Adat Adin AgI AkA Ake Aku Ale Alu AmAn
1 AmaD Amam Aman Amat AnA> AnAs AnAt Anar Anti Anva AnyA Ape Api Apn Apo ArA ArI ArS Arap Aras Arda Ari Aru Asa Asy
1 AtaH Atas Atu AvA Avar Avi AyAd Ayam Ayav Ayuk Ayut BAD BAl BIr BUp Baye Ben Bid Bim Bira Bya> CAn CaS Cam Cay Cra
1 DAt> Dah Det Dez Dic Dih Dok Du> EkA EkE ErI Ga> GaH GaM Gam HKi Hpa ISc Iha Ikza Ima Ime Imi IpA Ipi IrI Ird Irg
1 Itar IvA Iya> KAm Kad Kan MSA Mkz MtA Mti Mya NGa NKy Ngan Ngf Nkf Nkt OSi Ova Pav RAD RAc RAp RAv RAy REk RIn RIp
1 RIya Rad Rin Rir Ris Rqy SAH SAd SAp Sam Sam> SamA Sap Saty Scan Sey Si> SiH Sna Sog Sot SuH Sum SvE SyA TAD TAk
1 TAs Tac Tan TiM Tir UhA UkA UmA UrA UrI UrU Urd Uro Uye Wav Way YAm YAv Ycy YjY aBI aBav aBf aBr aBu aDa aKy aMca
1 aMg aMs aPal aRA aRI aRI> aRav aRo aSE aSU aSca aSi aSl aSu aTAp aTaM aba abf abu acCi acca adAr adU adf advA advi
1 adyA agA aga agaM agal agas ago agra agu agul ahAr ahv ajAn ajI ajYA aja aji akA akE akU aka akaS akad akan ake
1 akf akr akze alav alik alm alok amA amAd amAm amAs amAt ama> amad amak amb ambu amin amuk amun an> ank ano anp
1 antA apAr apa apaS apaY apit arA arAs arAv arI arag arak are arez ariR armi arut ary asA asAr asTA asTi asak asev
1 asi asp ast asyA atA atAr atak atat ati> atik atpA atr attA atti atu> atyu avAm avAt avak avam avin ayAd ayU ayav
1 ayen ayo> bAr bat bo> cAc cAna cAs cAt cCan cO> cal can cij cil citi co> dAD dAd dAl dAn> dBA dBa dDI dDik dIna
1 daj dal damA dani dann dar dari darv dat dfSa di> dic did dim dir drAj dre dry dug dvAn dvid dyA> eRI eRy eS> edv
1 enD era etA> etaM eto etr etya eyA eyat eza ezaR ezw ezy fdA fdDa fdi fdy fga fhI ftI fti ftyA gAR gAh gAm gAt gDi
1 ggu gi> gok guB gup gva hAR hAc hAj hAt hEH hEr haD hamA heta hoz hrA huk hup hyo iBU iBr iBy iDv iDy iGa iMn iSA
1 iSI iSa iSo icc idA idd ide idv igu ihy iju ikAm ikAn ika ikf ikr ilp im> imf ina inas inda ine irat irma ita>
1 itap itas itir ivAn iva ivaM ivam izA izI iza izat izm izwi jAd jann jasy jyA jya kAB kASc kAc kAk kAn kIm kaN kan
1 key kfc kov kuM kza> kzad kzeR lAM lAg lAj lAs lal lamA leB liB liS lim mAB mAdi mAny mAp mAra mAv mBU mEr mUk
1 maRa maS mac mag mapA mari marm mas masy mat mata mate maty mav maye mbo meB med mfdD mfk mij mis myo nAda nAgn
1 nAh nAl nAmi nAn> nAr nAra nAva nIv nTA nab nak nakz namp nana nayA niS nima nna> nom ntri ntya nuD nvA nyAm nyam
1 oBA oBy oDI oRA ocC odA odD odv oga ola oqA oqa otA ova oya ozy pAD pAM pAc pAdi pag pah pan past patA piY pic piz
1 praR prag pram pup puv qad qah rAc rAd rAga rAhA rAha rAhu rAm rApa rAs rAt rAy rDI rEk rGA rRu rTi rTit rUd rUm
1 raRi raY racC rad rahe rahi ram> rat ravA rava rayA raye rba rbr rdA rec ret rgu riS rih ritr rja rmI rmah rme
1 rott rpA rvI rvan ryA> ryE ryo sAB sAn sTA sTe sTi saH sac sami san satA sata sate sena sik sis smI spr stO stam
1 star svAn svan svat syAm syaH syav tAK tAnu tAvi tIS tId tIn tIta tTA taS taca tady tak tamA tan tand tapA tapi
1 tarz tasr tay tec tem tfz tikA tirA tira tisa tnA trAt trav tsI tsT tsam ttaM ttap ttas ttvA tut tuy tvAn tvI tvan
1 tvas tvat tyU tya> tyam uBA uBr uBy uDv uSA udDA udv ugA uhA uja ujy uka ume umi unI unv upi urI ura urat urh urva
1 utar ute utsa uvA uva uve uze vAl vAnt vArT vAt vAy vEn vEt vaBi vab vajA vak vapa vapr var varT vard vavA vaye
1 ven vfR vfd vfj vfty vfzw vib vikA vinI visa vivA voz vyA> vyAn wAy wa> wit wup yAB yAM yAMs yAb yAda yAdy yAg yAn
1 yAna yAp yAs yAta yAv yUr yaS yaSA yac yaca yada yaka yamp yamy yane yani yanu yap yasA yasT yatI yato yav yave
1 yeh yeta yey yuc yud yur yura yutt yuv zAS zAp zAr zIt zRI zaB zaS zad zam zap zas zat zati ziRI zid ziz zmi zwak
1 zyo
2 <An <DA <DO <Uz <aBU <aga <asy <ban <cEv <das <gul <ham <kE <kra <kul <mAd <mak <pAy <pI <pan <pe <rv <sE <tra
2 <tvA <ty <vat ABe ADA ADU ADe AGA AMv ANgA ANk ARI ASi ASl ATA AcCa Acan Ace AdaM Adam AdiS Adyu AgO Agad Agna
2 AgrA AhA AhE AhR Ahas Ahat Ahe Ahi Ajay Aje AkU Aki All AmI Ama Amah Amb Ami Amp AnAp AnAr AnaH Andr Anty Anu Anv
2 Any ApaS Apar ArSa Aran Arav Aro Arza AsAr Asah Asam Asm Aso Asr Atam Ati Ati> AvE AvI Avo AwA AyaH BAc Bak Basy
2 Bavy BiB BiG BiS Bic Bin BirA Biy Bug CAt Car Cri DAD DAM DAS DAd DAk DAm DAs DEv Dakz Ede EzW Gak Gay Gni Ica IdD
2 Idi Ilo ImA Ind Inn IryA IsA Isu Itt Ivy Iyu Kav Kya MSo MSr MdA Mde MhA MjYA MpA Mtv Mzi Ngar Nkr OSa Oja Ont OtU
2 Ozw PaM Pas RAg RAh RAk RIv Rud Rwa Ryo SAb SAh SAla SAr SAy SIv SaM Sab Sad San Sas Sav Sayo Scam Sed Sen Sup SvA
2 SvaM TAt TaM Taj Tava Tip Tya UM> Uca UrDa WAr WaM Wad YAS Yat Yay aBAr aBa aBy aDr aMh aMq aMst aRR aSa aSan aSay
2 aSe aTI aTa aTu aWa abah aco acy adBa adD adaD adaS adad adev adr agI ahU ahy akA> akAM akk akl akt aku aky akzI
2 akzR ale amAM amAr amI amO amU amaR amaj ame aml amy anA anAm anI anO anot ans anuy apAy apE apav aqA aqa arAR
2 arAd arD arE ara araj arav aro aroD arti aruz asI asU asUr asa asa> asf asma aso asv asvA atAH atAd atAn atAs atAt
2 atE atIr atT atav atre atri atta avA> avE avaM avez avij avip ayAs ayad ayap baj bap bas bav cAd cAg cAh cAm cAn
2 cCi cak cam> cant cez ci> ciS dAM dAg dAm dAni dAs dBi dBy dDr dDy dIt dac devE dip dok dray dul dura dvAs dviS
2 dvo dyAm eSc ekI enI enav ete> evAr evan eye ezu fRA fSi fhu fjA ft> ftAm fta> ftp gA> gAv gaM gana gavi gfha gma
2 gri guk guv hAG hAh hIk hIr harm hid hip hman huz iBAv iBf iDu iKa iKy iRa iRy iSU iSu id> idB ida idan idya igA
2 igo iha ihi ihm ijYa ijan ijj ijy ikAr iko ili inA inD inE ini> inv iram itAM itAp itAr itar itay iwa izaR ize jAh
2 jaY jant jast jayA jez jiv jjY jyo kAd kAm> kAmi kAs kAz kIy kaD kaPa kamA kavA kaya kazw kec kfd kiS kit kmi kom
2 koz kras kte> kud kuk kuma kzAM lAc lAm lAt lIv la> laY lah laz lek liM lis lit lla lmA loq loz mA> mAH mAN mAT
2 mAY mAla mAn> mAni mArA mAry mAva mAy mAz mIr mIv maH maSc mab mak makz man> manm mann matr me> men met> mic mig
2 mip mir mni muda myan nAM nASc nAna nAsa nAta nDI nDi nEn nIk naN naY nac nad namA nan nar narv neta nfz nimA nirA
2 nkz nme nnAm noj npa ntap ntas nten ntrA ntu nul nva nve nyAt nyaM oBU ogat ogr orR ota oze ozm pAH pAY pAg pAn
2 pAp pIm pO> paH paSa paj pap pasy pat> patv paz piH pir pis plA prAj prar ptar pyA pyu qa> rA> rAK rAM rAM> rAvA
2 rBi rDar rEv rIp rIy rOr rTA rTE raD raP ras> rast rasu rasy rat> rej rek rev riD riK rib ripr riyo riz rji rmAn
2 rmat rmay rmu roH ron rpar rtaH ruzw rvE ryAm ryAn rya> ryan rye sADi sAH sAM> sAS sAc sAg sAk sAm> sAp sAt sAy
2 sIr sIy sTA> sTa sTu saS saY saj sas sat sati savA siD sij soz stAm staM stak stay sti> supa svad syAM tAS tAd
2 tAda tAk tAl tAmA tAnt tAr tAy tIp tIv tIz tTi taK taN taP taSA taj tal tamb tamu tar tasA tasu tate teS tend tev
2 trEr traj tran triR tsi tsr ttaT ttan tuD tug tuj tumA tun tus tyAM tyAt tyaH tyaM uDi uKi uMg uSa ubA uba ube ubr
2 ubu ucit udA udE uda ude udu ugg uha uhe ukU ukar ukf uki ulak ulo umf unA upI upar upat urut utI uti uvi uzv vAD
2 vAK vAR vAS vAkA vAm vAnA vAtr vEr vaB vaR vaSc vaY vacC vadr vam vany varm vasy vatt vaz vek vem ver vet> vfti
2 vida vidr vyAd vyat wAm wAp wAr wAt wan win yAG yAS yAh yEt yaB yaTa yab yadA yaga yajA yamB yanA yanI yand yany
2 yats yaty yavy yaye yeda yev yoc yora yuM yus yuz zAD zAg zAk zAs za> zag zak zav zayo zez ziS ziv zom zpr zut
2 zwik
3 <En <Pa <San <Sra <Ut <api <bar <cAr <day <dva <hft <im <ir <ka <ke <kz <mAR <me <mi <nn <st <tre <udD <us <vA <ve
3 <vft <viM ABI ABU ABa ABo AGa AKa ARik ASat ASe ASu Aca> Aco AdAr Adar Adev Adiv Agav Ahm Aho Ahr Ajit Alo Alp AmE
3 AmO AmaR Ame Amf Amo AnAB Aniz Anm ApA ApU Apf ArAj ArU Arat Arb Are AsT Asu Asv Ate> Atri Att Avam Aved Ayaj Azi
3 BI> BUr BaR BaS Baj Big Bot CaH CvA DAnt DUr Dart Dil Dut Duz DyAm Dyo Dyu Ekf Eti EyA Eza Gad Ikr Iny Iri Irm Itu
3 Itya Ivi Iyo KAr Kak Kay MSe Mhi MmA Mma Msam Mso Mstr Msy MvA Ngr Okt Ota Pam RAl RAs RAt RaN Rah Rakz Rez RiS
3 Rit Rqv Ryu SA> SAD SAR SAm SAt SOr SaB Sag Saz SeS Set Sezu Sur Syo TAM TAc TAd TAh TAm TEva Tad TiS URa Ulo UpI
3 War Yca> aBar aBrA aMS aMdr aMl aRAm aRqu aTAn aTAy acCr acu adDi adak adur age agi ahIt ahav ahot ahut ajag ajay
3 akO akaT aki amA> amAB ama amo amu andr ane ani apay apn apr aqu arAh arAp arG arb artT aru atAv atO atU ata atu
3 avAc avaB avaj avap avo awi awo ayAM ayAy ayaB ayag ayak baH baM bah bam bay bim cUr caB ce> cek city cyu dAj dBo
3 dDAt dDu dIk da> daSc daga dah ddy diH dil diy du> duS dvin edI edaS ede edu env etaH etam etu> evA> eya eyu fca
3 fda fde fja fpr ftan ftk ftva fzA fza fze fzv gAM gAS gAna gAs gaN gam> gev goD got gum gura gut hAM hAva haT havA
3 hmah hud hun iBa iDAt iDar iGf iMSc ibu idI idg idr ign ijI ikO ikt ikz in> irD irav iray ireR itAd ittv itva ivE
3 ivan izka jIm jama ji> jjy kAM> kAN kAR kIn kUr kah kat kfR kor ktAm kta> lAh lat lir llA lor lum lya> mARq mAS
3 mAb mAri mAst mAt> mAta mBr mEv ma> maDa maTA mam mar mbr mftt miH miS myu nAj nAz nId nIp nUr nUt naD naG nal naw
3 ndD ndaS nin nira niro nnan ntan ntat ntf nts nuc nvE nvar nyan nyet odI ohas ojA oki omi osa oyA ozaR pARA pAkz
3 pAv pAz paD paG paSA pab pant pft piB pik psi ptv puc qAr qAt qat rAG rAT rAda rAm> rAmi rAn rAna rApi rBr rEt rId
3 rIn rIr rRaH rTo rUr ra> raBi raBy raK raTA rady rahA rajj ramp rasr rate rcA rca rezA reza rgr riH rjA rjI rjy
3 rman roDi roj rtv rukt rvar rvay rvi rvy ry> ryat sAl sAna sIk sa> sag sal stA> stum stvA suru svam syAy syad tAT
3 tAb tAc tAna tAt tIra taB taG tadI tag takz tamp tasi tatA taw tet tfd tkA tok trAm trEH traB tsaM tta> tte> tuh
3 turA tvAh tvar tyad tye> uBI uBav uBi ucCa uca udU udy ukz ule unaM upAr upAt upf utTa uvy uzI vAH vAga vAni vAst
3 vAv vAyA vEr> vEs vIS vIn vIy vaH vaM vaN vah valA vari vate vati vaw ve> veSv veh vej vey vezu viR vicC vidD vinn
3 vizu vyAm wad wag wah wava wi> wid wkA wot wva yAN yASa yAY yAja yAk yAyu yaD yaK yaP yahA yakr yana yanv yatt yay
3 yoS yol yuB yuH yun zAc zAn zAt zAv zaN zab zac zed ziD zuk zum zup zvA zvi zwI
4 <Bft <Cr <Di <Sit <aM <nI <pah <raM <sAd <smA <sy <sya <un <vI <va <vam <yut AGn AMh ARo ASci ASr ASy AcA Acat
4 Adak Agan AhI AkE AmA AmB Amu AnA AnAS AnAg AnO Ana Anir Ant Anut ArG AsaM Asf Asn AtE AtI AtO Atat Ate Ato AvaM
4 BAh BAp BUj BaN Bam Ban Bez BiR Biz Bop ByaM Byam Byat CAr Ce> DAc DIk DUl Dant Dari Dud DyE Dya> Erva Evar Ezi
4 Hsu IMS Ini Irat Itat Kat MBi Mka Mpu Msu Mva Ngat Oru Pap Par RIr Ral Ran Ret Rev Riv Ryat SAB SAM> SAS SAv Sa>
4 Sac SnA Suz TAl TAr TaB TaD Tat Tok Upi Upu YAd aBir aGr aMci aNkz aSr aTe> aTi aTo> adi ajy akT akur alU alu amE
4 amah amf amm anAp anE anar ani> apam arU araB aray ariM arl arn asO asP asar asn asu ava> avav awy ayez ayin ayop
4 ba> baS cAj cAy cEr caH cac cam cas dDU dDar daM daT dft diD dij drat duH> edD ehi enAm eno> eri ezI eze fTA fhe
4 fhi ftar ftat fts ftu gAk gopa hAl hArT hah hiD iBi iRE iRi ibr idf idi ikAS iku ipi irva itAv itan itat itri jayo
4 kAna kAp kAv kOr kfS kfz kiM> kot krak ktan ktv kuH kup lAna lan lbi liy liz lur mARi mAj mAm mId mIt maY mec minA
4 mina muna nAtr nIq nah naj navy naz nday niBi nid nizy nvf nvy ogo oku omU opar ozi pAB pAh pAt> paY pam parz piM
4 pid plI ptr pu> puk put pyo qUr rAka rAra rDy rIj rUt ragn rakr ral rana red rid rir rol row ruH rve rvf sAs saB
4 same sap say sfz sic sip stI tAD tAg tAh taY tarv tase teh tfS tikz tizy tmi tpe trad trit tuc tuk tup tvy tyAm
4 uH> ucA udI ugo ugu uji unam urAj urud urya uta utri uty uza vAG vAhu vAkz vAm> vAz vEH vIv vIz vaG vaK vatv vav
4 veRa vev vfc vir viy vvi vyAM waM wat yAR yAra yAtr yaG yatu yej yuk yum zev zic ziy zuB zud
5 <AR <Bi <By <Sri <aBA <apu <cid <dit <eB <krA <mB <mas <mr <nD <ps <ray <say <te <uB <vit <vo ABr AByo ARit ASo
5 AcE Agf Agu Ajv AmAR AnI AnI> AnU Ane Anf Ann Apal Apr Apu Araj Asp AtA Ata Atu> Aty AyAy Ayap BIn BUk Ba> Bap Bar
5 Bik Bit Bok DAg DAp DaM Dev Ekar Ene EqU GaR Gat IDa ISv IcA Ipar Ipr Ka> Kah MSI MSan Msm Mzw Oka Otu Pa> RAj
5 RAna RAr REt Rat Rya> SaD Saj Sar ScAr Sli Sukt Suv TAj Ti> Tiz Uni aBiH aMSc aRAM aRa> aRi> aSv abI acA adIn aha>
5 ahay ahem andu anf arO asin asom atIy atad aten atez atrI atum avay avu ayay bik bod cEH cES caS cat dDv dGA diz
5 duru eDI eRi eSat eSo edf ekar eny erA esa evar fzo get gfz goz gu> hu> iDAr iTa icA ica ikAl imah inni izRa kAD
5 kAh kEv kalo kant kftt ktat kuz lAr laM lev mAM> mAg mAnt mUm mUr meS muv nIr naM nat nit niy nmI nog noz nt> ntaT
5 ntad oDar ocA oci odf odo ojY ojj olo oman opat ote pA> pAM> pARa pAm pa> paB qar rAl rDi raM raYc ran ratr rcC
5 reD reS ri> ril rvr sAj sIta sTy saD sakz sim staS syA> tAsa tUt taD tez tft tiM tiza trAh trat tsm ttaH tud tvAs
5 tyat udf udo unt uny uri uzu vEv vanD vanu vatu vity vog vok vyan waN yaM yaR yaYc yir yuS yuy zAh zaY zah
6 <ic <naM <taM ABf ARa> ASf ATi AgaR Ago Ajal Akf Akt AmU AnD ArB Arv AsU Asar Asid Atn Atv Ava> BIp BIy BUl BaD
6 DAj Dvi Eku Gar Hst MSy Mkf Mko MsU MsaM NGr Pan Red Riy Rma SAg SuR Svan Tah Tar Um> Ycar aBag aRu aca amr ana>
6 arah asmf atf aya> ayaT ayar bEl cA> cAM cIt caM caN cab cag cok dAq dDan diM edr enA> enAM eni etI etv fjI fko
6 ftad fti> gAp gog gug guw hok icE inIy ivA> izi kAg kArT kAt kEt kaH ked kfk kiz kok ktad ktar kzaD lIr laN lar
6 let liv lyu mAti maN mbal mbud mudD nari nasm nfS nir> niri nst nsy nuK od> ode okar opu otv ozw pAtm paTA piv
6 prAn rAni rAr rBy rDu raN saM sar siH sir sta> sto> tah tamy tarm tatu taty ted tfh tmI trah uRa> ujY ut> uvE uwu
6 uzi vAM> vaP vaT vasm vatr viBi viH war wiz yAl yAr yAz yah yeH yeS yok yuh zAj zaRq zal zeS zin zpar zpu
7 <Da <Dy <aY <ij <nt <ug ABu ASU Aju Amm AnE Ana> Ayad Bad Bat DiM Ewa EzR Ezw Itr KaM Kyo Kyu MSi Mkt Osa Rar Sek
7 Slo SuD Svi TaR Upar YAr aday ami anAM apf apun arvi avO ayot cAR cad cav eRa edar eti eyo ezi fTa fdr ftr fya fzu
7 gAg gAj gft guRq guz hri hvi iki ina> int itad jand jug ki> lIt lid mUn maDA maM nire odi odr odu omu paN pim prAm
7 rE> rIl rRa> rTa> raRq rats raw raz reh rep rin rjY rzw sTE sTo saT sam> sid stur svaM tAj tAz tUz taTa tizw toc
7 toj tst tti> turu udi utm vESc vfT viM vizW vyAt vya> yAw yanD yep yoh zan zun
8 <De <Gr <Ko <iD <ik <pas <sk <uv Antr ArR Arah BaB Bac Bal DAh Dru Edi Inu Isf KaR MkA PUr RmA Ruz Sah Sakz Sev
8 Sig Sva> acE agy aju amn caD caR caj cap cih cog fNk guRy hUr iPa ihu iya> kfT kti> laT li> mBi manD mri pAj paM
8 pran rEn rasm ratt saw saz siS staH taM tati taz tek toh tva> ugn una> urz utf vEl vfh viK yal yaw yer zRa> zar
8 zen zoq
9 ANK And Ani Ano Arm Atad BaM DAl Eni Int Msv Rid Riz SAj SEn SaR cAH iTA inu itaT jvA jva kOn kev kfj kiN lmu naT
9 niH> niM nya> oca> ogu pud rAnA rti> rva> traR urR urt uti> utu zaM zyu
10 <AM <cC <iM ANG AsO AtT BiM GUr MSv SaN SlA Sud Sut TAR gOt hra ilb kAj ku> lAR loD mUt maw nDv nok pih rar toD
10 ud> vi> yar
11 <tI Bi> PUt RaM Sle Sul baz cah hIz kEl mBy ovE pra> rAz trAj utU vfS yu> yul
12 <bd Ahf AnT Bah ar> eSv ezR muR opr ozu rEl ren riM tAR tog uqU varv zaT
13 <fd Cru Sla ariy fTi kzu> mUp rok uWA
14 <tt Ask OSe daR om> praM rCi
15 Uji Upr atm erz kUz spo yuR
16 <Ip nAR pek wiM
17 huH
18 Ekr naR
19 <kt sPa
21 tuR
23 BiH aMz
25 taR
38 <
""",
    "prakrit": """
-46 > wW
-45 jJ
-44 cC pP
-43 kK
-42 tT
-40 Rq aM aN
-39 bB
-38 <B BU an dD gG qQ vi
-37 M> UQ aR ah al am aw hI hU ro sU
-36 <P Ng ad at av ay hi pa sI sa so su vA ve
-35 <G <K Al RI aD ak as dI di hA rI ri se ti va yA
-34 <T Ar NG a> aG de gg he iQ o> pU pp pu qq ra re ru ss te vI ya
-33 <D <g <l A> AQ Ri aB aT ac aq dA da du ha ho i> iy jo kube mA mu pA rA sA si tt uw vu
-32 <d <j <m <r <s <v Ay Iq RA Re ab bU bb buMh dd e> go hu iD iG id kk lI mb nD po rU tI uq vo vv
-31 <C <b <u AD AucT Bi Bo DI DU IQ YY ap dU do hh ib ih il ir it iv jA ja jj ko ll lo mB ma me mm oQ oq pI pe tA ta
-31 ud vU yo
-30 AG AR Ah Am Aq Av BA Bu Ce DA KI Ke NK Ra Rh Ru TU ag iR ic ik in is jU je ju kU ka ke le mI mh mo nI nd ni siMh
-30 tu uh ur yu yy
-29 <h <k Ad BI Ball Ca Da De Di Iy KA MK Nk Ro aI aj arI ari cc ey gI ga ij im jI kI ku lA li mU mi nt uD uR uc ul
-29 vaYC yU ye
-28 An Ba Be CA Ka Ko RJ RU RW TA Te Ti To We Yc ai ed en gA gY ge gu iq kA la nJ nT ne nu oD oh pi qI qU sC tU to uN
-28 uY uber up uv uy viMs
-27 <Q AB Ag Do Du JA Ki Ku MG RC RR TI Tu Ul WA Wi aP ao arA ara are bI bimb es et iB iM ip lU nA nn og ow u> uB uK
-27 us ut
-26 <U <Y Ap Ci I> Il Ir MP MT Mb Ms Wa aA aW ae arU aro au bBo> bu cI ca ce eD eG eR ek el ev iK ji mp nC nU na oB ok
-26 om ttuG uT uTiv ug uk um ww
-25 <A <J <R <a <c <dol <n <o <y ARo> AT Ac Ak As Cu DisY Je MB MJ MY PI Ta Uq Ur Uy WI Wu YA Ye Yj aK aa baDn bamh ci
-25 gi iN iw mimI no od oj ol or oy qi uM un yI
-24 <waN Aa Aj At Id Iv Ja MD Mg Mj Mp Pu RQ WaM> YC Yo aY co cu er gU iP ig ki kucT nh oG oc qarI qe uG ub
-23 <I <e <i <lAG <toe Ae Au GA GR Gn Jo Mk Pa Ud Uv aru ba cA cU cuRR ec em gacC iT iY ie irIw jImU lu mn oY ob os qA
-23 qa qo qu sY tY uj uyoD yumh
-22 <dop <dov <iDm <uRm AA AI Ab Ai Ga Ih Io> It MC Mh Nmu Po Qo Rj Up Ut Wo aKil aU bi cT eK eM ee eh ej eq iA iI ia
-22 io km mR niGn nuYY oR ot ov runD siYj uo vvo> wI
-21 <dos <pI <pi <tos Aw BUBu CU Dn Ik Is JU Md MjeM Mm Mv PA Pe RiGR Uj YU bo ciRC cinC eT eTil eYY esu> eti> eyu> iC
-21 iu kiMc nj nm oBuT oP on op oqAs pekK tuyy ue vupP yi
-20 <aMs <naK <pA <pU <pa <pu <tiP <toy AK AP AU ArUQ Ayin DR IB IR Ic Ie Im In Ip Isu> Iw Ngo> Nt Rm Uh Uw Ya baDR
-20 bavI dDuM eQ eg eyo> gYAD iTun iU kR pupP rili suYY uQ vuvv we wo
-19 <iDR <p <q <uRh <w AW Ajo> BuYj CI DusU GU GY Go Gor ID II IP KU MW Mc Nguw Pi Rw Rwa Uc Um Us WU Yu aapp bA banD
-19 be cacA eI eN ebBo ep ii kacn oi pAub pokK pujj roqA uI uU ui uoar uu vucC wu
-18 <W <lAB <pe <po <t <tel <toa Ago> Ao Co Dm Gu IT Ml Mtiw My Qe UR UT Un cn eA ea iKil itIy kacR ks kuvi mhIB muYc
-18 mudR mudn oe oo puMs riMd uA vuMs wa wi yuyu
-17 <doR <jIm <kIb <laG <tej <vUh <vom <yAc <yaY Akin CY Ge IA Ia Ij JaMd Mn Mr Mt QA Raul UD UK Ue YI YoY bIj boD
-17 cAdu dn eB ei ew kY oA oN oa ogin puYY rend tiuR ua wA
-16 <Idi <Iis <doh <ind <uRR <unm <yAj BAnu DY Ib Ii MR U> UA UB Ua Ui Uk Uo UpaM Yi aC aYY amIQ biB bujJ cR diot eP
-16 eb eu ganD ikic jY juuD kaRW kuvv lamb mY mumo oU ou oumb piRq siM> siYc tutT uNte
-15 <aea <eI <kaP <maU <nag <naw <oum <tuw <ulU <unn <upA <upe <yAd <yU <yaT A AN CAvA I Mjao Qa Qu Uvu> a aYc bAD bAl
-15 boh cadu ciCe dR diuR e eRa> ehiM eso> gIso ganT hatm i inAk kUw laGu lakm leK liN mAnA mokK o oT osaD piAm puvv
-15 saqQ seMB tm tupP u uJ viM> viRJ
-14 <Bog <Cin <KoB <buB <end <heu <iar <kAT <rip <utT <yAt <yaj <yoD AC AGav AcIn Akuc GI Gaq Gos IW ImU M Myu Ngal
-14 Puq Rqul Rupp U URi> Uavu Uhal Umip WuB aMrU aYYi aYYu aYj aint aitt ajo> aruq aupP bARe bahU bajJ bal cY catu
-14 ciis ciki ehi> ena> eo ewW gAat gidD giho goam gorI igG irIq jihh juuc kaRw kont kupi laBe mAnu maDu mbar miTu
-14 mumu namn oI omuK oqas pAjA pPos paoi patY piq ppuA tAis taM> upAg uroq vagG yiss yitu
-13 <Boa <CAg <ab <cAu <cor <dec <lud <mUQ <mil <nAB <ta <taT <tew <tu <tul <upa AjAp Ani> BIm Bara Bugu IK Mpes Ngul
-13 Pal Rhue RipP TAlI UI Ub Wom YYo ajAp ako> anaG apil auvv baBU bahu bib cau ciic cint eAas ekAd ekek eyen hAev
-13 husU iko> ipul iwW jAnI janm jiG jumR jumn kaNK lep liK meG nAT omuh orun otAr paNt pabb paoa paoy rUp sibi soqa
-13 uP wU yog yuge
-12 <Boy <Buu <Caj <CiR <Iri <Rar <Raw <Rer <ce <ci <cu <eA <ee <eva <hir <ikK <iq <kaW <lAh <naB <ob <saK <tA <tAp
-12 <ti <til <uAh <utt <yad <yu Aho> Ajin Asue BARu BR BuN GAre GaMs Isom Ji Kep Puw R TamB Ujay Uu YYa YYe YjI YjIt
-12 aTAg caho cm dDim dupP eu> guq iitt ikkI immi jIv jjun jm kawu kowi maks n ndie nnag onte pAsA pIq ppoi rUv rimi
-12 sIal sauR semh sicc sj suev taRU tuvv uKaM usal yoj
-11 <ARI <Ac <AnI <Ber <JA <KuD <Ral <TAl <cA <dig <ek <gir <him <hom <jig <kAk <kU <ku <nam <nar <rui <tAl <tAq <tAv
-11 <te <tur <tuy <ugg <upp ABi> ARi> Aant Aatt AgaD AmAs Aumh Awa Baav Cinn Gaw Ital Iu Ju MgAm Mvac Pus RaM> Ug UpA>
-11 Want YYA YjId aBUv acci agY ahAb aikk anor ayuY bAh badD bahh bbU buD c ccAv ccae ciC ddAj dukK gAT gaRh ggun huvi
-11 iaM> iant ibbi ido> ijji iroD jamb k kirI kmaR ksaM kuRq kul kumB laMk laNG lok m mAno mUsA meT mejJ ndiy nidd
-11 niyo nnit pUj pauY ppuy rAj riit s sAK seae silA t taDA taoa taod taoy udIr uhap uhho ujJ ujj umAr unm uvec uvvI
-11 vR veRh wik wwa
-10 <Ag <Aic <Aum <BUB <Is <IsA <Kag <RIl <Rah <Ri <aRU <ap <aw <ca <dev <dij <ea <hem <hoy <kI <ki <kop <kov <lal
-10 <nAr <nak <nan <ni <nib <oA <or <os <rog <tAd <taI <tea <tiv <yAv <yon AcI AkAs Aqaa AsIn B BAg Badd Bn Buja Buvo
-10 C D Damm G Ig JamA Kip Mci Mjay MkAr Myo Nc Pag Qi RapP Rodi T TAa> TivI UsaR Y YcAs Yca Yji aBiG aMbo aYco aiuM
-10 akAs anIk ar b bAhu bBi> budD caas ccu cew cod d diAd diQ ditI dund ejas g ggIs hAi> hapP iGaM iMh iNg iaRh ihuR
-10 inI> isAc issA iuM j jARI jaRm jje kAme kIq kow kumA kuru ladD loe mAne mUl maev maru meD mili muK ndiA nduh niyu
-10 oDis oM ohio ojan ojay orav p paAv paYc pec pisA ppio puT pucC puwe q rAG siK tn tuM uDiw uYjA ubBU ubb uccA uhiw
-10 ujaM ukm ulU umR umn undu uvu> v vAlu vaMr viAr vviM w ws yaju yeta yon yuD
-9 <Au <Bik <Boj <DaY <Diy <RAr <Ram <YA <aRu <ag <ayu <bAR <bI <dAr <des <diI <diQ <eAd <ey <jIv <jih <jij <joe <ka
-9 <mel <miT <nIl <nap <od <otT <ou <per <raD <raT <raj <rak <rev <ruk <soc <tAr <tey <tuR <tus <uhe ApAr ApaM Aso>
-9 Atu Ayen Ayum CR Co> DUm IU IaaM Iade Iae Ihi> InaM K KAto Kett Kipe Mca McaR Mni N RRa RRe RRo RRu> Rand RhAt
-9 RhIA Rigg Rimm RqIv TAp TiMs W YAp YcA aAmA aDig aRor aYcu ae> aidu ajJ ajj autT bih dDiM dev diI doR dull eU edu>
-9 ei> eo> eta> ggi guru h hABA hedu hihU iRhu iYc ibad iduM ikR iqq jAnA jaG jedd jja kKus kaRh ketu kitt koq l laBa
-9 mbaM miT nAg naM> pAac paAs pajA panT pari piba ppa> ppae ppod qal r rami ricc ruci sR saev tAq taIa taIy taTA
-9 tahh tesu uBA> uDiv uRRI uhiv ujji upag ussA utto veg vici viur y yitt
-8 <AA <Aac <Ah <AkA <Ap <AsA <Av <Ayu <Bin <Bug <DUv <Daw <Duv <RAe <Raa <Rav <Riu <YAd <aAa <aB <aBi <aDi <ac <adD
-8 <ah <aj <ala <anu <au <av <bA <ba <bi <buv <cal <duj <eAa <eav <et <hed <het <jU <laN <lev <lih <nAg <nAs <nav
-8 <niD <nij <oR <og <oy <rAG <raY <rah <roa <rod <roy <sem <sil <sot <taD <tac <tap <tiw <ukk <vIr <vuk <yak <yog
-8 <yoj ADey AIR AaM> Acaj Aded Adet Adic Agat Ami> Apan Apay Arei AsIR Atak AvuD Ayus Bamh Binn Boj Cij DIad DIm
-8 Daar DivI IRaM Idis Imas Ipat IsaR IvAl J KAmo KIr Kem KiR Kit MRi MRih Mtap Mvu Ngas P RArA RRA RRiA RhAd RhAi
-8 Ribo Ridd TR Tn Tun UnaM Uva> UvaM Wir WuM YAt YYap Yjal aMbu aai> aant agg ahor ajji alil antu aput ate> boDi buh
-8 buha cAl cAr caRq cand cce duhi dumm eY edi> essA garu gasI gatA ggI ggao ggih ggu> gir giri gol gop gov guRe gul
-8 hAhA hajj hem hhap hodA iKaR iavv idaM iddu iic ijAn ikA> immu imus iniM ipAt iric irik itAm ituM ivvu jAvA jape
-8 jiRR jjA jjid jjo jjuR juhu kAl kKio kKu> kun loa mARe nDav nIl nimm nnan nte nto nuga oBi> odAr osah otam pPai
-8 pUi paBu paRq paW panh pann pur rant ripu seY siN ssI> suci tAma tR tikR titT to> ttiy ucc ukaM umB umb unan usum
-8 vahU vall vica vuRI wWuh wak yAmA yaYY yacC yit
-7 <AD <Aaj <Ak <Al <AsI <Ay <Can <DAr <DIm <Dam <Ii <Pag <RA <Ric <TaR <Ya <Yav <aD <aDI <aN <add <ahi <air <amb
-7 <amu <an <aru <atT <baj <ciR <dAd <dU <daw <dik <dip <div <ed <edA <ekA <gor <guj <haw <hid <hot <hud <ic <jau
-7 <joR <ju <kA <kiA <ko <mAt <mU <mok <nA <oa <ot <pov <ram <ras <sIm <sam <soR <soa <soh <som <soq <sub <taR <tah
-7 <tao <tis <ujj <uv <vAj <veD <vi ABAg ADip Aden Aei Agar AhAr Aio Amo> Ano Ao> AsI Ase AuM Avei Bag Baja BakK BeM
-7 Besa BiB Bj CAmi Cai> Cand Casi DAt Dass Ida> Ita> Ivit Jae KaRq Kid Km Mci> Mkar Msai Msi> Mta NgaM Q QaM Raar
-7 Rijj Rqar RqiR RuA Rua TaRA Tio Tom URaM Uae Wo> YAn YYen Yase Yave Ycaa Yja aBud aaM> aatt abB agav aggo ajat
-7 akaM amRA amis app arAB arAo attI aviM bBaD cavi cca dAas dIp dUr dUs duss dutT eda> etas gami gato gge ggey ggiw
-7 ggo> guR hotA huRA iMs iRI> iRiM iYY iajJ idAm idaD idar igaj ikaM ikki ipP ipp iruj itaM itiM ivaj iviD iviw jahA
-7 jana jane jate jju juhh juu kAma kAr kKiA kaT kaqu kia kir kiy kos kuw loy mAru maYY manT meh mett mmA> nArA nDak
-7 na> nand nig nnA nti> oae ogaM ohai ohiR ohit okas ott pARe pUr paAa paBA pet puq qave rAaR raT rujJ saM sevi sia>
-7 sijJ soRi sso> sukm tamo tapo tivu tta ttiA ttia ttie ttio tu> uRm uYj udAh udD udid udit ugg ukk ull upP upPi
-7 ussu uvau uvek uvv vaev viRh vuo yaM> yapp yayA yaya
-6 <Aa <As <Bar <Bes <DaR <Dat <Kam <Kan <RAs <Ran <Ria <Rib <Rig <Rij <Rir <Ris <TU <Tuv <aR <aam <abb <adi <ak <anh
-6 <ann <bu <ced <dAn <dAv <dAy <dah <dak <diA <diy <duh <eka <etA <gAa <id <iw <juj <lak <maD <mah <maj <mis <moh
-6 <mu <mug <nih <nis <pId <piA <rat <sAD <sAh <sU <sUl <saN <sac <sel <soB <soy <sua <tad <tat <tik <tit <to <vew
-6 <yat <yo ARus Aca AhAa AiR Aic Ajas Aji Alaa Alae Anan Anas Anus ArI> AsaR Asae Asi BAra BAv BAve Bim Cit DAa> IA>
-6 IRA Jate Kase Kiy MBu MTi Msad Mso> Ni Nm No Pad RAi> RAvA RRAh RRAv RRaa RRiy Ra> RikK Rma RuRR Ruw Ruy Tid Tit
-6 Tot Umi Uray Yat Yata Yav Ycai Yey aBad aBi aDia aDik aMgA aMpe aRIo aRRI aRub aRui aTit abbu acC accu ado> ahus
-6 ajaM ajam akas aks ambi amid anak anas anne anno antI anuY apA> apAl apa> apaM apan arAi arii aruR arut aso> atig
-6 atto baB cCia cCim cCiy cak cet cii cin cit dDAR dDaj dDi> dajJ ddah ddes dese dias didI digG do> duM dub dujj
-6 duvv easo ehA> eho ekas era> esay evaA gaN gah gahI ggA guRa hAti hira hivI hot huA hui iA> iDi> igaR igga ihid
-6 ihit imA> imit imuY inta io> ipaj isaj issu itTa ittA itto ivAi jAav jJai jaDA jaM> jaad jaam jade jew jjum joi
-6 juD kKia kadA kakk kaq karo kasA kaw kkam kkan kor lab lahe lak loke lom mARo mAna mAsa mUs mah mhA> mhac miss
-6 mma> muhu nIt nen niha nipA niru no> nta nus oDan oaa ohid ohiy otT oyAr pAk pIR pIt pPat paak paiv pamu pasU payu
-6 pesi piy ppaM ppe pped puD puRq puTi puhi puw qm rAD rADe rAas rAhe rame sAar saBA sel seno siRu sidD soBa ssAm
-6 ssa ssin suma tAva tTiA tadI tahA tako tatI tena tivi ttA tte ttiM ttiR ttid ttuM uBe uKo uRA> uYc uYjI ubB ubba
-6 uddI ukK ummu unA> unn upAs upPA upal upap upp uppA urAR urus uval vAvu vIr vaMv vekK viD vitT vvAR vvaM yARI yaT
-6 yant ye> yoge yuj yyaM
-5 <Aam <Ad <Ai <ArA <Aro <Dan <Kip <Pal <Re <Rih <Rim <Riv <TAv <YAR <aNg <aY <aYY <acc <as <asu <cau <dIp <duk <go
-5 <goy <hut <icC <is <jA <jAi <jaD <jo <jod <kaN <kow <mAr <nig <nim <nir <niv <niy <pAu <pUa <puY <rAj <rud <sIt
-5 <sUt <saM <sah <sak <sap <sav <siK <suh <suy <uc <ud <vev <vuR <vus ADav Aa> AaRo Adid AduM Agam AhAy Ala> Alo>
-5 Amae AnAy AnaM Ane Apat Arae Asan AtA Atan Atav Atay AvAr AveR Avit BAsi BAt BUdA BUm BUtA Baga Bav Bavi Bed Bij
-5 Bip Bisa Cid Cu> DAn DaM> Davv Daw Dip Diw Dur Gi Ima Iyae Ja> Jad Jade Jat KAd KAt KamA Kate Mga Mgam Mka Mvi Nge
-5 RIe RIl RRI> RRaA RaA> RaRA RarA Rare RhI Riru Ro> Ruma Rus TAvi Tap Usi YaM Yas aAm aBiD aDR aGR aMkA acan ade>
-5 aham ahih ahim ahur aiss ajan akko alo> ambu amme amuv anan apP ape> aqu arig asC ase> asen assA ata> atip avit
-5 aviw avoh bBa> bah bud cakk cana car cca> ceta citt dDA> dDar daRq dakK ddav ddiw deh ea> eas ehe etu> evaM evae
-5 evo eyAy gAh gIv gab gaj gata ggeR ggu gom hamm hiM> huy iAR iDAR iDAa iDaM iass idA> igg ijj ikK ilas iman inA>
-5 ind ipac iraY ire> isiY itA> iteh ivAd ivac ivih iyAr jAt jJaa jaRR jaRa jag jali jamA jit jja> jjad jjae joD juh
-5 kaY kada kamm kap kata kiM kkAm kke kus lARi laN lava leh len lin loh maMs majJ mase mhaR mhe> miD mitt moh mucc
-5 nAni nayo nir nna nti num oDaR oaR odar osi oti oyaR pAc padi paia pajj pamA pati pia pit poR por pot ppan putt
-5 qiy raM> raYj raja rakK raw rivu sAD sAmi saNk sai> samp samu seRA senA sija soha ssa> ssut suB sure suta tA> tavv
-5 tayo te> tipa ttAR ttik udd uhA> umh upan usA> usad usas utT utaM utt uvah vaiM vamA vamm vavu vej viB vimh vimu
-5 vini vusa vvA> vvao vve yA> ya> yaTA yug yut
-4 <Ahu <Ama <Avu <BAd <Baa <Bag <Bak <Bam <BuY <DU <Kat <aRR <aa <am <amh <ani <asi <buh <daD <daj <das <du <eyA <ga
-4 <gaN <gu <ha <har <it <jAv <ja <jaR <jah <ji <joi <kAl <kos <lo <mAd <mar <mun <pUy <piw <pun <rAa <rAy <sAr <sAv
-4 <sar <sed <sev <sey <sik <sir <siv <su <suB <sud <suk <sur <sus <sut <tan <vAc <vAm <vaD <vaY <ve <ver AA> ARaM
-4 AReR AaA Aaa Aade Aae Aao Aavv Adav Adu> AhU Ahiv Ahu Ai> Alay Ama> Ana Ape Araa Arad Aray Asa Asay Asu Asu> Ata
-4 Au> Avae Avao Avu BAs BUd BUt Buj But CAd Ca> Cati DAd DAr DAv Dan Daye Den Do> DuR Ia> IaM Iyat JAy Kade Kae KiRa
-4 Mha Msat RARi RRAR RRAa RRAy RRad RRae RRay Rado Rhav RisA Rqav RuvA TAn TAv Tiy Uyae YAy YYA> aA> aBAs aDat aMdi
-4 aMjA aMpA aMse aRap aRiM aRqU aRw aa> aava adI> ada> adat adu> aeh ahiA ahia ahip ahis ahiy ahu> akA> akK akk akki
-4 akku amap amo> amp amup anay ao> apas apat aran araw asAy aseR asi> asiM ataM ave> avek aye> ayi ayy bBaM caye cik
-4 dAa> dDaM dDo daD daDA daM> daa> dday dikK divo durA ecC ejj ekKa enti esA> esaM ette evay eve eyas gajJ gga ggaM
-4 ggah hIyA haMs hai> hi> hima iM> iMsa iRA> iRo iYYA icC ideh ihAa imh inaM indi ino irU irah ises isse ito ives
-4 iyaj jJA> jJan jaga jal jata jet jito jjA> jjaM jjat kKai kaD kaRR kac kal kame kant kass kes kka kum lohi mARA
-4 madd mha mi> mma mmak muc nA> nIy napa nare ndaR ndan net nic nip nivv ntar ntu> nug nup oas pAd pAl pAp pAra paRR
-4 pac pai paiy pakA pasu patT pes pib pid pitA ppi ppo ps puRR qav qay rIr rado riss roc roh roi ruR rus sAde sAsa
-4 sIda sUd saRA saRe sarI sasi savv seR seRo sew siRo sio siss som ssai sse ssiR su> suK sude suss tARi tAni tI>
-4 tTAR tTar taka tano tap tar tass tavo ti> tiw tteR uA> uRq uaM ucC ucCi uggA uhaM ulaM umhA umm upas urat uroh uru
-4 uvAa uvAy uva uvaa uvav uvvi uwWu vAar vAc vAha vAma vaI> vaRI vaRi vaha vanI varI varu vasu vavA ved vee vei ver
-4 ves viBA viRi viY vih vij vikk virA vis vivi vut vva wWaa wWae yahA yaja yamo yao yate
-3 <Adi <BAy <BUy <Bav <Ga <Ir <KI <Pu <Ra <aA <agg <ati <aya <cad <car <cat <cii <cuR <dad <dur <gad <gan <gov <gur
-3 <hu <ita <jAR <jAa <jAd <jaa <jal <jed <kAm <kaT <kaa <kah <kes <loh <mA <mAy <ma <maR <man <na <osa <pes <puh
-3 <put <rU <sAa <sad <sas <se <si <siR <sis <vA <vAr <vAs <vaj <vak <var <vav ARA ARa ARe> AaRa Aada Ada Aday AeR
-3 Aha> Ahav Aja Ane> AriR Aro> AruR AsA> Asa> Ati Ati> Ava> AyAr Aya Ayac BAa BAvi Baa Batt Bava Bay CA> Cadi DaR
-3 Dana Dann Div Iad IyA> Katt Msi NgA RAa> RIa RRam RRi Rada Rass Ratt Rava ReR Reh Rhu Riha Rir Riv Rive Rivv Riya
-3 Rum TaM TitA Tiv Uda Uha Uta WA> aBiv aDAd aDAt aI> aMKA aMsA aMsu aRAR aRAh aRaa aRj aRm aRq aRu aRuR aara aass
-3 abBu adaM adan adi> adiM aeR aey aggi ahAB ahAs ahh ahhe ahio ahiv ai> aiw aje alaM amAh amB amaM amas amav amh
-3 amhe anT anaM ane> appA arai are> ares arih aro> asA> asI> asaj asak asas atIy atT attu au> avA> aveh avid avis
-3 avvo ayAm ayAy ayo> cay dA> dDe dIv daRa dadA dama das datt davv ddA dda de> diw du> dur eA> eaM ebB eha ehi eke
-3 evad ewWi gamm geh gur hAB hAa> hUy haA hadd hant hara havi hitA hod hut iBU iRaM ieh ihi> ikk inn irat isu> itti
-3 ivI ivat ivv iyA> iyAR iyaM jAd jAy jIvi jae jay jjeR jjo> joa jot joy kAm kKar kKas kam kapp kavi kkA laB laM lay
-3 liR mAR mAni maR maRo mahA mahu man mano marA mava mhi> mmaM mud mut nAn nap nda nik niv ntA nta> oRR oca odi>
-3 ohaR oi> okKa oya oyae oyay pAt pAta padA paha paiw parA pasA pasa pavu ppat puR rAa rAh rAy raD raRA raRe raY
-3 rasA ratt reR reh rikK rohi rudd sAra sUa sUy sa> saMG saMJ saMK saMP saMR saMT saMY saMb saMm saMn saMp saMy saRa
-3 saha sakk sam sama seM seRR sen sij sin sit siw soB soma ssad ssae ssit tAn tama tato taye ttaa ttae ttam tten tti
-3 uRR uRh uhU uho ujJa ujjo uman utta uvA vAe vAsu vaa vac vad vae vajj varA vat vihI vii vo> vvA wWan wWid yAm yAva
-3 yae yae> yai> yamA yaro yas yaso yata yo> yyo
-2 <An <BAr <BI <Ku <Tu <aRA <ada <apa <asa <at <avi <ay <bah <bam <gaR <gah <has <jam <juh <kaD <kaR <kaY <kad <kap
-2 <kav <kay <pAR <pAa <pAs <pAv <paB <paY <raR <sa <saR <san <say <uva <vAh <va <vac <vah <vas <ves ADi AdA> Adi>
-2 Aga Aha Ahar Aka Ama Amah Ami ArA> AraM AraR AreR Ava Avai Avar Avay Aya> Baj Buv Can Deh Did Ida Iva KAm KaR Kat
-2 Kay Ket RIy RRA> RRas RRav Raya RhA Rib Rih Ruv Tam Uya YYaM aDu aRR aRaM aRas aRe> aReh aRh aTa acc acca adDa add
-2 aes agA agge ahAh ahAv ahI ahas ahat ahiR aji amAR amAn amak amat amb ame> amm amma amud anD anh ant anu apPa appi
-2 appo arA> ara> araM araR arad asan asav ass assa assi atA> atI ateh atiM ava> avam avan avo avut avv avva ayAr
-2 cCak can cara cat dARi dana dara dasa daye di> dis ecCa ehA ekK eva eya> gAy gam gant hARa haR haRA had hae hao
-2 har hass hat hatT hav hayA hha hiM hisa iRR iRRA icCi idas iga isat ise isi issa ivu iyar jAn jaD jaa jant jaye
-2 jed jum kKAm kKa> kar kat ken lA> lI> lah mahI mahe mal meR mehA meha mhA mit mpa muh ni> nim ntaM nte> oda odi
-2 oyas pAv pAy paka pau pavi puro rao riR ria ric rik riv riy rud sAh sAm saMB saMC saMD saMh saMt saMv sadi samA
-2 sant sara sati satt siR sia sid siy sse> ssi suk tTaM ta> taI tan tao tara tay teh ttA> tteh uM> uNt udDA udaM und
-2 uvas uvay uyA uyaM vAi vAl vAs vaA vaI vaRR vaRe vadD vai vakk vas vasa vatI vatt vava vaya vea vess vey vil vip
-2 viu viva vutt wWad yAR yARi yaR yaRa yar yavA yavv
-1 <AR <BU <aBA <aBa <aRa <ajJ <akK <ao <ar <da <he <ho <mi <paA <paR <paa <pac <pai <par <pav <pur <rA <ru <so <viB
-1 <viR <via <vij <vim <vip <vir <viv <ya Aad Ade Adi Adu AsaM AyA AyaR Ayan Ayay Bis Cad Cat DA> Dam Dama Day IRa
-1 Ina Ita Iya Jam Kad RA> RAa RRu Rae Rav Ri> URa Una aBis aRA> aRRi aRhA aTA abBa acA acCu adA> adI adas adda aed
-1 ahA ahaM ahe> ajA ajJA akKA alA ali amI anda ann aris ariv asaM att atta avaR avai avat ayA> aya> ayaM bBa baD cad
-1 ci> dAR dDa ddi deR div dum eRu eda ent ess etu evA eya gat hAe hAr hAv hAy hay iRI icCA idD idd ihA ikKi imu isaM
-1 iss itt ivvA iwWa jAa jiR kA> kKi kit kon kur mARa mAs maRR mad maj mak mba mmu nDa nar nat nav nay oDa oha okK
-1 paRa paYY pada para pav pay payA piR ppa raR raa ras ray rid sAd sId saMg saMj saN sak ses sito soR tTe tTi tav
-1 tava ttad ttas ttav ttu uhh unA upa urA uro uso uss uttA utti vAa vAd vAh vAy vaj vak vatT viR via vid vihA vik
-1 vir vus yAs yam yara yav
1 <Aya <Be <Bu <CA <DA <Da <Ko <RI <Ta <aRe <acC <aha <al <co <dI <gA <gat <jI <jad <je <kam <ke <la <le <li <mAR
1 <pit <sI <uA <vay <vid <yA ABA ADe ARi Aav AdA Ahi AjA AkA Ala AmaR Aqa Are Ari Aro Aru AsA Aso Ave AyaM Ayam Ayas
1 Aye Ayu BAr BAva Bas Bat Bin CaM Daa Dav De> Di> Isa IvA Ivi JaM Ka> KaM Kam Kas Msa Mso Mva RAR RAs RAv Raa Rad
1 Rai Ram Rha RiR Rqi Rqu Ura Usa aBu aMK aMd aMg aMj aMp aRe aYYA aar abb aci ade adeh adi ahA> aha ahaR ahar ahi
1 ahu ais aiu aju ake ala ane ape api aray asI assu ato atu avA avaj avas avay ave awW aya ayo bBav ban cCan cCi ca>
1 cant ciR dAy daa dad dai dak dar dava ded des det diA diR dia dik din dio dit eRA eRR edaM edi eka enA era esa>
1 esi ett eyA gAa gaM gar gas hA> hAR hAa hAi he> hed hih him hit hiv hus huv iKi iRi iba ima imi inA ini ipA ipu
1 ira ire iro iru ive iyA iyas jA> jAR jaR jah jap jav jji kaRa kah ko> kuc maD maRa maY maa mas mhI mmA nad nam nan
1 nde ndu niM nni odA oga oka ora oru osa ota oyA pAs pPa paY pab pah paj pakK pass paya ppu raj ram rat ro> ru> ruc
1 ruj saA saMs sae sag sai saj samm san sao sap saq sav sayA se> sea si> so> ssA ssu suc sur sus tAs tTa taR tak
1 tari taya tik tiy ttaM tti> ucCa udA udDa ude udo uha ula una upA ura ussa usu ute vA> vAR vaY vae> vag vara vass
1 veh viA viss vuR vvas wWu yAh yAma yaRR yah yai yaj yajj yal yava
2 <Ar <Ba <Ca <De <Du <Ka <TA <ajj <de <en <ev <mAs <mo <nI <re <ro <sA <sai <udD <um <viD <vu ADA ARe AaR AdaM Ade>
2 AhA Aku Amo Ani Anu ApA ArA ArI ArU Aras AvaM Avas Ayi Ayo BAn BaR Bam Bug Cin DAa DIa GaM Idi Ipa IyA KA> Ke> MgA
2 RAr RRI RRaM Ran Rar Rasa Rau RiM Riy RqI Rqa TaR TiM UpA Upa Uva aBa aBi> aBo aMh aMr aMs aRA aRa aas aav abu adA
2 adev ago amR ama amu anA anI ano apA arah asA asi avu awWi ayat ayay bAR bBA buj caR caa ccA dAa dAm dDA daM daR
2 dah dap dat ddaM den dey dig dih dim diy eRaM eja ekA ena enta esA esa evi eye gatt gor hAh hAt ha> haM hai han
2 his hiw huR iDi iKa iRh iaR ibb ihu ijA ija iki imA isa isu itA ivva jAv jJA jad jak jat jatt jih kad kak kan ke>
2 ket kup lAR lad mA> mAn map mar me> nAr naM ndaM ndi niy ntu oBu oDi ohi ohi> otA oyaM pAr pAu pPo paB pahi pant
2 paro patt pis puh pura ra> rav riM rip saD sac sah sal sar sas sasa sau savA sem sena sic sis siv ssI ssav sum sut
2 tAa tAd tant tas tih tip tit tta> uBA uRA uRa udI uda uhA umA usA uvvA vAv vaM vah vata vav vavv vihi vu> yAn yAv
2 yay
3 <Ci <DI <Ki <Pa <ae <avv <dA <hi <ia <jat <ra <up <us <vai <vit Aki AmAR Apa Arat Bad Bavv Be> Cas Ihi Mja Nga RAn
3 RaA Raj Ral Rap Rid Rig Rin RuR TAl Uav aAma aDa aKi aMb aah abBo acCi ada adit adu aid aja akA amo apu arak asam
3 aut avAs ayae ayu bad cah cas catt cav ce> daj dam daya dir duk dul dun dut duv eAa eTi eta gYA gahi gan go> goa
3 hAn hI> hap hir iRa iaj ias iav ide idu ihi ika ina irI itT ite iva iyo jAr jam jar je> kAR kKu kas kuR laG lav
3 mARi mAra mAv maM mahi mara mej mhe mhi mil mis nid nih ogi paN paR pag pao pe> piA raM rim sAs saB sab sib soh
3 suR sue suv tAi tac tai ted tia tid tin tir tte> uDa uhi usa uta uvaM uvu uwWa vAn va> vari vate vati vic vit vvi
3 yaM yan
4 <amA <haM <iD <lu <maM <pan <ug <uh <uk <ur <wa AGa AmA Auc Aum Bes CaR Cam DaM Dus GAr Iaa Iso Mje MkA RAi RaR
4 Rac Rah Rak Rik Riw Ti> Uja aBU aaM aca aik aku alo ami ana ana> apa asa asa> ase asu avav avi bBU baM caM dDi
4 dehi diu duh dup dus edu gIs gajj gih ham hik iDa iGa ica ida iit ikA ipa iri isa> isam ita itu iye jjaR jo> kaN
4 kamA kma lam lan lat li> mav muv nit oBi oja oqa pae pan po> puM put rap ren saR sari seRa siY sil ssaM ssak sso
4 suM sup taj tiR tis tiv uja uka upar uti uya> vaB ve> vev viaM vuM yati yuy yya
5 <Di <ahA <ul <vU <viw Alo Ana> BA> BAR Da> Das Ngu RaM Rat Rhi Rij Rip Rod Uvu aTi aai aba ahi> aka aki amAs aso
5 atA ata bam bav cac duj eRi ggo gid hin ia> iat idi int ivi jaj ksa la> laR mok oya> pAj rac rii sakK sitt soq tAv
5 taT tah ten tiu tuy uKa udi uri uvi uyo vAm vadd yAd yari yet
6 <Bo <daM <gi <lA <uj ARa> AaM Amu Ba> CAv Dant Mpe TAa aRa> aRi aan aat ado ain aup dDu haj hak iaM kuv mAm mam
6 mum omu ont oum pA> pa> pam ri> ssah ssam tAm taD tes uRi uca udu uoa vam vesu yaY yap
7 <Bi <un <viM Mti RRa> ate auv cAd dac eni hah ido iya> ka> mehi mim muY pi> pu> run tup tut yac yad
8 <do <kaM <vaM <vo BuY Wan ahiM amah ani bBi baj ian itI iti pai> puY ran rar
9 <Id <ri Aan Bar Rit Rup URi ajo ga> jaM kub mu> paM puc puv saM> taM tuv ube
10 <ik Aho ait ako bim buM cuR esu iko oqA pok roq
11 <jj <ut <uvv Aat BUB eyu niG pek pup qar vi>
12 RiG iTu ril suY vup
13 <uR Bal eso
14 <aM jIm nuY vvo yum
15 Ago Ajo Isu aap
16 Ngo eti gac uTi
17 puj vuc
18 eyo siM
19 vuv
20 ARo bBo
21 WaM
22 viM
33 <
""",
    "european": """
-43 <ó <ø aî eñ où oú sã
-42 aï
-41 <j <á aë ex là çà
-40 ch cí oë oû rí
-39 <œ > bá iq nç rê
-38 <v en
-37 <q ck in jà oï sû
-36 <b <à <â aprè aç cô cœ e> eç hô iv iè lycé nd rç s> sœ tô
-35 <w ab al bâ eq hö is lâ n> nz ré rû tz tí
-34 <z ac am an at av ay dé el ev ew gâ hâ hä it li lä lè nt nœ oî pâ pô ra re ri ro rä rü t> te uë
-33 <a <f <p ad ag ar au co dû eb ed ef eipz fü il im kö ly lô mp nk op ou rk râ rè rô sq st uê vê vœ éâ
-32 <ägy ak ap ax cè d> de di ec eg em es ey ez g> hè ix la le lo mâ mè mê ng nj nq ns on or ov r> rz rö sp ss ta th
-32 to tä tè té tö um us y>
-31 <ç <î aj aq as bœ ek ep eï gè ha ho hœ id ig knüp kü ll lé ma mb mo mü na nv né nê ol om onnê ox oy pè rb rd ru ry
-31 se si ti un ur éq éç ühmt
-30 <c <m <ä <ê <ö aw az bê câ eh ei er et eu fâ fê fû gkei gê l> lu lö mä mé mö ne nf ni ok ow pa po pç quê qû rm rq
-30 rt rv rw sa sh so su sw sé tu tê uf ul ut uï wä wö
-29 <o be bö bû bü ca cq cy dj do du dy dî ea ej eû ge gé he hi http hw hü ib ic ik ir iz lü mû mœ nc no ny nü ob oc
-29 od oq pp pé pê rg rs sk sä tr ts tw tâ tägl tü up ux vi vé wü év
-28 <dvd <h <k <lgb <x <é a> af alnu ba bu cu cé da fi fä gy h> hy hé ia ip ld mi nttä nè nô og os ot pl rf sz sè tt
-28 ub uc ug unnö ve vè zö ännl
-27 <d <l <ô ai bi bl bo by bä ce dw dè fa ff fè fœ ga gi hl hu ij ié ke ky kä lk lt lz me mädc mô nu nw nä nö of oz
-27 ph pi pu quo qué sm sowj ty uv uz vo vô wa waii wi zu ämpf ène
-26 <e <g alyz brû bî ci dv dä dô fl fu go gö hê iii iö ju jü k> ka ko lb lf lv lû m> mm my nb oo pe pf qua rl rp rsch
-26 räsi sü ud va xp zw zz zü ähig äsid èq é> ép ötig
-25 <i <t <u <xii bb beob bé c> cê dü fe fehl fo ft gh gu gä gî hm i> if jüng kt köln o> oj pt py pä pü que rc rh rj
-25 sb sf sö tf tsch uelq uj uk ué uî we zösi éj
-24 <ahh <règ <s afgh aô ciga cl ct dd dvoc dö eo fy fz fé gg gton gü hr ht hz iplô ki kl ku kw kz lm mcg mu nh nx nî
-24 oh oi onär oè p> perç pö qui sl sv sy ue upda uq vö wh wiki wo x> xx yp ystè ze ère ètre èv éf ém êq ïq üb ünsc
-23 <geä <tyr <y <üb bw bè cc cts> cycl ds dvan ee f> fö gr gs hkei icro igiö jo lg lp ls männ oa rr räse sj syst tb
-23 tés> u> uh uhig uy uè wcas xhib ym ynth yw yz yé z> zati à> ätig éc éuni être üh ünst œu
-22 <eff <r <umz <è ah bj ceiv df dlun fläc fw gl gt hq hs iç ja jö kout lq lugz mexi mètr nm np prê rx sg srae sych
-22 taat ua uous uw vy w> wj xi xq yl zi zirk zusä zy äis èle éb ég él és ét êt êv ôm ôt ögli üc ür
-21 <tél acy> b> bemü bicy bs bz circ cowb ctly db dh dm ehör eä eö fnah gw gült hn ie ih io ject jä kk ks lc luxu
-21 léph marx mf ms mw nny> oê rhyt rn sönl tj tk tm tp tv ui urüc witn wk woch wu xt xy xé ya ymbo yo zeug är äu ço
-21 èg éd éflé éné ér öh önig öpf örpe üd üf üg üpf
-20 <n <nä aero aîné bäud cogn dg dk dl dq etna fr fréq fulf gm gz haeo hnli howc iac> iaux ity> iw je jekt jähr kf
-20 kick kräf kzep ledg lj lw lê mcd mz nkfu nl nufa oblè prä pré ps sc segm tc tful tx térê vuln ww wy wüns xc ye ys
-20 za zaub zo zurü äd äg äh äm ät ça çu êm ît ör ün
-19 <akz <edg <erö <nö <umw <yu <ü alyt aé bapt bevö blöd bomb bt crè derj eich fb fs gf girl gj hb hf hh hj hnol härf
-19 ion> iä iê jj kb kurz lh mk ml mt nehm nn oadc odox pk reiw sch sd subv tg tq ttaq udgm ufig v> voca wb wn wuss
-19 xecu yb yd yn yè zä zè âc ältn äs ème élec éé êc öf örig ös ût ütz
-18 <anx <edw <nü <sü <tém aa bd bm bstv bv büch ceed cr cuei dp dr dt eoba fg fk ful> gb hd hk htig ibér ignm ii>
-18 iona iu kg kh kp kr ldun mg nnaî néce olym pm pro qq rrsc règl suff td tl viol vp> wd wl wr xa xe xv xè ycho yu zb
-18 zieh âq ât ão äq èc éa ée> ées> élev éo ël ög öl öt ül
-17 <aim <gym <no <nu <reç <sn <yo <éne ahlr ahnh alys ao bf bh biog bk bq br cb cept cryp cz dodg doku dolp dyna dz
-17 eröf fm focu früh fx gemä gn gné gött hv ify iogr ions isgu jema jé km kno luxe mc md migr mj mmlu mosq nntn nr
-17 nsmi nucl oe ohib ooms orcé osop pb pd prü pump pw päi rtyr samk smok sr tadt ueil ufna vrir vu vä wf with ws wurf
-17 xuel yc yf yr äb äf äft äl än èd étud öd ölk ön üs üt
-16 <aid <atm <egy <esp <eye <géo <gö <lyn <lyr <ré <so <su <sw <yie amml bedü bg bhän brü bubb buil bulg cd cf chrä
-16 cj conq cp dapt dc dn dnun empê espè eü fizi fnu fürc gk glü hläg ihna ione ious just kidn konz ké lopm mv mx ndni
-16 nhib nné ovok oé pc pq pre pv pz qu reuz rheb rizo rrê scr sn snip soph spez syn türk uo usua uä valr vr welc xcee
-16 xcit xclu xerc xh xk xo yard yg yk ynam yt yv zehn zf zl zusa âg ädt äz èb élè élé éu évei în ôl ôp öko öm önl öw
-16 ù> ûr üm
-15 <dé <dü <gü <rhy <sp <sq <ukr <ya acob ae ahm ahrz amaz baby bru ccè chön ckup cm copy cré dioc dnap drü dürf eolo
-15 euro fahr fest fh foto fp full gd gp gq grün hp ietn ionn ipul iy jede ji kehr kj klär kna kni knü kv körp lcoh lr
-15 mcca mh micr mn mobi ngha nipu nöti opul otyp pezi pj plyi poet pr rawb remd réel salz satz sbur sexu süd tet>
-15 türl uliè veil vibr völ watc witc wm xu xua xz zahl zh zial zk zé âm ätz ès èt éh éno ével êl ía îc îl öz ûl über
-15 ück ünft ürge
-14 <cir <enj <enr <env <esc <ex <glä <isl <isr <kö <na <ru <sa <sc <sk <sy <typ aats ably agog ahr ahrh anyw cefu cg
-14 chlü ciou civi ckag conj cosm cree crew cru cs cx damn dcas demn dx eogr ernm eur> ewus fabr favo fc> fd ffn folg
-14 fond ftig förd gisl grös hg hilf hnun hrhu hx ics icul ifiq jump kne know konk kopf käm ln ltip mmun mnas mocr
-14 murd nne nnu oast ocee ofes oice oign okum ootb ozia oö phra port pri pru psyc pêc q> quip roof roze rvey scu slee
-14 soci soft spéc ssfu sugg sym sätz tdec tion tisf tmos uffy usdr uu vaca vf virg wc wirk wolf wrap yi ying york
-14 ythm zg zt> zuw äc ädig ält ängi ängt änz äumt çu> éfé én épen évè éz îm ître ña ôn üllt ürz üss œuv
-13 <alp <atl <att <blo <blu <cha <civ <cry <do <dr <edu <enf <go <gr <inq <inv <irg <kn <kü <né <rü <sl <tö <xv <xx
-13 <yea ahl alua awk ayof b badg bahn bc bc> bra bri c chno chtb crea crip cteu ctua ctue cv cw d dago desv docu durc
-13 dvis e eau> echn elax elgi eous euil f fect feie fess firm fj flü fonc freu fuck futu fv fére g gelö ghbo ght gne
-13 gno h hc hibi hlaf hrän htun ic> ieb iev iew iola ioni isua ius> j> japa join joue juli kdo knee knoc l lcul lesb
-13 lumn m mblé midw mmt n ncy> ngly nhei nony nähe o oard ogy> omeo orld p pg popu prié publ qb r rily ronm rror rsö
-13 s scen scot silv snap snea snow sozi städ succ susp syl syr t teue tn truk tzun tégr télé u ufg ufz ulu> usik uü
-13 vacu valu verö vest vict view viou voq vorh vw weni wese what wirt witz wond work wp wt xemp xf xw ychi ycl yenn
-13 yj ymn zufü zv züg âl ähr änk äp äufi ébé éni érer étiq ên îne ïv öb öchs öffn ök öv öx ückz
-12 <alg <anw <cho <chr <cél <eng <epi <eq <ga <gl <ign <ih <inf <inj <ko <kr <kä <leo <lö <mc <neg <occ <oly <rh <ro
-12 <sh <six <sm <stu <tex <tip <to <tw <tü <umf <umg <un <éq <ök a acad acle aha> ahn ain> aneo ao> apab auen auer
-12 aupt awf bby bewu biol bn boar bp bro corp cra cro daue ddh decl deut dipl dly dney dorf doub draw dreh droh duce
-12 dèl eaux ehav elop er> erv eurs fc fede film flex fn fnet freq fyi fähi gezo gged glob gna gni gree gte> guy gv
-12 heft hlag hlos hono hsel hyd hysi höne i ico> ideo ieh iel iert iff ifié ifs ift igk io> iolo ipal ishm j jahr
-12 jenn ji> jk joy jp k kauf kc kd kenn kirc kreu kürz lacé lehn long medi mehr mokr mr mög ngig ngth ngto nir> nloa
-12 nno nnoy notw obj ocié ohn ollz oom> owd owin owl own patr paul peci phiq ploy pn ppin pray puis punk rfüg rhäl
-12 ropä rrup rry rsua sacr safe salv sauv sca sci seiz setz shut sixt skip solc spee ssy> styl tete teur ths> tly>
-12 trô typi ubli ufh uhai ulpt upid uvr ux> uzz v vari vd vg viro visu vl vorz vrai w wach wald walk warz west wled
-12 wnl woh wood writ xb xpan y yh z zd zed> zeic zept ziel zimm zj zlic zm zp zt zte zusc zzl âb ägt ähl çoi ème>
-12 ère> é ée égé énag êp ïd ó> öc öff öhnl öp örde ühl üp œi
-11 <co <da <di <ess <est <eth <gu <ico <ill <inh <int <irr <luk <mö <mü <neu <new <ni <nég <plu <pén <ra <re <tea <th
-11 <tir <tr <unm <veg <ye aft aine ais> anuf apeu awak azar beei belg biet blié bre buy bürg ccep cipa clip cn conf
-11 conv corr cret cs> cted cuba cä deem dida dio> diot disg disp dmir doct door duca eagu easu eben eek erh ermö ers
-11 eruf erw euse gb> gebä gefä gica gmen grup gten haha harp haup hbar heim help hone htf icle iece ief> ieg ieru ies
-11 ieu if> ii imiz imul iole iron ithd ium> izon jew joh jw keit kilo krä kunf laub lbst left lgem livr lmä lneh marq
-11 meda memb memo mini mitg mmy myt ndlu neou nfus nior njoy nley nnai nni norw nric nsul nutz ofit ogue okal omew
-11 ook ool> ools orph osco otog ounc ount owed oxy oü piec powe prüf puls push péci qa ragm rbei rgum rna rne rné
-11 rofi room rriè rush röm scov serv shed snah souh spok spü suad sued suiv surf surv tbew team ted> text theo thod
-11 tinu titu tle tlic tne ttac tv> tänd ufb ufw uktu ulsi umfa uot upg vb velo venu ves> virt vt vv wend werk wett
-11 wfu whee x xl ydr ypot yth zoge zäh zähl ä äch ächs ähn ähnl ällt ärz écé émoi éré ö önn ø> ügt ühr ümm ünd ürf
-11 ütt
-10 <abf <afr <anh <anr <cel <chi <cr <du <edi <ein <enl <erf <erw <gem <ha <ho <hu <hä <hö <imp <inc <ins <ka <ki <kl
-10 <ku <leb <lo <lux <lä <lég <meh <mo <mu <ne <neb <nee <nei <psy <se <si <yel <zoo <év abe> able adap adua adv afri
-10 agon ah> aien aini ains aiso ankf arsh aufn augu bbed beha bibl bild birt bni box brok bull burg ccid ccu cdo chäd
-10 clim clud conc crib crim ctor ctur ddy defi degr diff dina disk dra dri dro dru duct easo ecei ecog egul ehnt eht>
-10 eife eiln einb einz elek enga erb erf ern erz evel fall fami faul feue ffs ffé figu fix flee free gabe geb gefü
-10 genü gerä ggy gibt glei gnif gnos gsb gueu gén hack haft halb hdr heav heck heir helm homo hrer hutz hypo hüt ian>
-10 ibly ichk ie> ied ief iere iety ieu> ifie ige> igen ign igst iot ip> ipat irek ium izz juri jv kapi keep kn korr
-10 kost krei ktue laim lehr lekt liot llio ln> loca lry lton mbol merc mina minu miné mni muni nahm nfid ng> nna nonc
-10 nreg ntég ntér nung nvir oach oduk off oods oof> orru osit osph osur oudr ough ound ow> ows oxid pagn pgr phot
-10 piel piri plex ploi pora pra prak prox purp pyr q qi rchg rgä rhei ridg rksh rodu rofe rrow rstö rése röss scl
-10 sco> scop sday secr secu seem selb slip spec spek stär stér supe supp surp teph tgl thek togr tory tota touc ttin
-10 tus> tyl ubj ubm ubmi udd udg uenc ufm ugg ulou umg uszu veau ved> veme vice visi voi volk volu volv vs webs wehr
-10 wei welt wg wund wv xcep xm ylv yq yx zeln äk änd änge ärk äuf äusc äv çai èz éali édé égal éi éna énér été ïs ôle
-10 ören ûc ü ünf üv
-9 <amé <anb <anf <anl <ca <cl <deb <def <dep <dev <erh <erz <ev <fru <gif <hea <heu <hy <höc <ind <iso <ita <la <lea
-9 <leh <ma <mee <my <mä <ob <opt <org <out <rej <rep <sha <sim <slu <ta <tec <tu <ums <up <éc <él <ét <étu <öf abus
-9 acq adj adop aff aggr aint air ait> ajor aktu amér ansf apid arié arq ased ason asur atla auf back beka berü beso
-9 betr bge bili bje body brew broa budd bén calc capi capt cess cié clea coin cont coup cred cri croi defe desk dict
-9 ding disr dlic dnet domi dopt dp> dust eadl earn echs echt ecru ect ed> eed eeds eein eep eep> eez efle egri eih
-9 eim> einw enez enir erk erl erp err erun etir euer eux feat ff> fied fina fini fish fié foot form fra frei fron
-9 funk furt fäl gani gc geis geo gesa gesc gew gold gra grif gros grun gsg gui gula gust gän gün halt hats hawk hbo
-9 hfu hodo hosp hrli hsen huld huma héo ia> iary ibut ick iede iet ific iger ighl igur illé incl ios> ircu ized jack
-9 jf ked> klei kra kraf labo lace laps leic levé libr lne loud luat luci lusi lved manu mark mcc meis mino mitt mlic
-9 mome myst nary nbur nce nclu ncé ned> nefi neig ngri ngs ning nshi ntré nves nvoy näc oads oat> obab obb octo ocum
-9 ogic ogiq oje ola> olid olog olut oncl onné opri oriz otec ousl oyé paci palm pect phas phon phy pira pita pitc
-9 pliq plom pond prac prim priv prof proj prov psy ql rauc reif renz rgan riod rlä rni rno rson ränk résu rôl seul
-9 seve simu sion sitz sky slav slid smus sna sno ssli stör summ swim tacl teil tes> test thy> titl tnis twic ty>
-9 type ubb ube> ubt ucat ugh ui> uir ular ulat unbe ure> urop usly util uvai vc vely vidu vm vorb voy vp wait week
-9 weet whit wick wild wned würd xd xist xplo zier zs zuh zuk zust zuz zwei ân ählt äll ändi è ères ète éci édu égi
-9 égo ék éren ï ïc ïf ïw öch öhn össt û> ücht ük ürd
-8 <acc <acq <adj <adm <adv <agr <alb <awa <bla <cer <dec <dyn <ele <erk <feu <fr <fré <ge <gei <gep <gew <gi <goa
-8 <gé <gén <hi <id <inn <iro <leg <lev <li <lu <mi <mé <nav <off <pee <poe <reb <ref <reg <rel <req <rev <ri <rid
-8 <seg <sep <sev <sex <sta <str <tax <tem <tim <tit <tox <uti <ver <vér <zw <ép abel abg acil admi ael aise aiss
-8 amou ansl app argu ateg atri ausw aux avou ays> bank batt bish bjec born bsol capa cces ccup ceme chla cifi cip
-8 corn crit ctiv cupa curr céd ddle dece deci denk diag divi dne dom> donn down dre droi druc duk ease ebie ebli
-8 ecif ecre efin einl einr eise elch elef emok engt eorg erc erg erm erru ert etit ett etz feld ffe fiel filt flec
-8 frag fri fusi fäh gaz gean gedr gefa gehö gekl geog gewä ggin gina ginn gisc gist glad gori grap grou grü gue gyp
-8 habi heid hge hiat hiev hip> hoto hren hrif hrun ht> htet hwie iagn ias> ici idua ieb> iedl ien ienn ino> iod ips
-8 ire> irts isap ish> ität izat jb jd jet jeu jm jok jud judg jz key kri lect ley> lf> lfe> lity litä lla> llow lock
-8 loui lph ls> lves lös lüch lüs magi maj mber mean mein ment merk mira mix mpha mus naly nanz ncre nego nfal ngag
-8 ngin nifo nolo nova nseq nsla ntry nven néra ocra ody oeu ogni ogra olg olv omf omm omos ongr onze ood ood> ooks
-8 orpo oubl ould ouv pace pack para pass path peti phil pilo poin ppy pät qc qp quee reic rej rela rer> reun rhö
-8 rior ript rir> rivé rleb rley rn> roj rri rsuc rtn rupt rvat réu samt sco self shak ship sias sign sket slam sme>
-8 some spru spä sru ssay stüc subm sult tdo them thro thè tiat tiq tlan tli tmen tor> tta> tuel typ tze> tzen tärk
-8 tüt ubs ubsi ucce ufs uftr ugm uid uil uit umor ump> univ unp uppo urer ursu utsc uvé veni vinc vorl vre> walt
-8 wech werb werd winn wz wäh wöh xam xami xtre ycli ympi zard zeit á> án â ährl ären äss äum écha écla écr écu édi
-8 égu épon éral éri ésen ë> ïl ïn ït ö> ört ú> ückg ühru
-7 <akt <any <app <arb <arc <arm <arr <asp <cen <cu <cub <dea <dem <deu <ear <eco <em <emp <enc <erl <fa <fea <fl <fo
-7 <fu <gef <geg <gek <geo <gir <god <gri <gut <hel <hug <imm <kap <kee <kid <lei <lib <lil <mea <mec <mét <nac <ove
-7 <pa <peu <pr <pu <rec <rem <rég <sea <sec <see <smo <st <sto <tee <tie <unf <unh <unv <vac <wh aben abw abz acci
-7 add adt age> ague ahl> ai> aign akes anad anag ansm ansp anç apes apit arol ass ated atio atz> aura auto awl aws
-7 basi beck bedr befr besc bezi bloo boy brea brid brow bsc bser bzu ccor cens cent chli chlo chni chtu cial ciat
-7 clai clar clas clos clu comp cott cqui craf crow dach day deal deba deck dete dge disa dito dle dmi ds> duz déte
-7 eads eak eaks ears easi ebn edeu egrü ehen eigh eign eilu einh eit> eite eits ekan ekt elev ellu ely> emei emen
-7 engi ensw enu> ept erar erwä es> esid ess etic ets> eure exci ez> farm fici find flam flue flug fne for forc frü
-7 ftli fäll gain gang geda getr gger ggl glau good gram gt> guar guid harm hase hat> hatt hesi high hilo hips hlen
-7 hlie hnet home hrei hrt> hts häf ibe> ica ich> icht iefe ieht ield ieux ife iffé igat igh igun ilot imag inté ipe>
-7 ipp itre ive> ivel iza ize> izi jg jour js kann kath kets kha kind komm ks> ktiv kön lar> latz lb> lche ldet ldin
-7 lexi lgt liab liam lida limb link lisé lité lker llig lly> loit loma loom ltig lumi lung lvin lèv lég magn mech
-7 mne mpag mpet mpio mpto musi mut mäs méd ncil ndid nfir nlic nly nnec nowl nsf nzel occu ocia odif oduc ohl oid>
-7 oint oir ois> olar olum omot omp onal ongo onna ontr ook> oot oppo orou ouil ous> ower oyal pani pape part peac
-7 pek perc perf perm phic phys plac play plet poli ppar pple ppli ppoi prod prog prop präs pér quad rakt raph rary
-7 raum rce rcu rdn reib reno rfol ribu rink riot risk rklä rkun roid roit romo rosp roup rshi rspr rstä rufe ruh
-7 russ rust rviv rzeu rzä räum réa rüf sagt sala sc> schü sda sepa ses> sfü shad shel show sibl sieg sinn sis> sist
-7 sive sm> solv spon sprü ssoc ssor steh step stry stuf stän such swee tags tbal tch> tegr thd tif> tifs ting tiv
-7 tni toir toma tori tors tour tra trib truc träg ttle turb tzt tät té> ual uant ub> uck ue> uell uild uis uiva ult
-7 unio upt ural ured ussc utre ué> uée ver verä vh vita vity vité voul vul wah warn wate way weak weg weif whis wied
-7 wiss ws> wär wé xce xim ybo yno you ypt yri ysi ysic zc zn zog zug äo ätt ès> éga équi és> ésid ê ën ín ï> ïb ô>
-7 ûm ührt üll œt
-6 <add <ado <aff <agg <air <ana <arg <auf <aus <bib <che <cit <cli <dav <de <del <det <dum <dur <eas <emb <ent <err
-6 <fou <gam <geh <gil <im <jap <jed <jos <kir <mem <nas <net <nic <nig <ope <opp <ord <ori <pip <pla <po <ret <rub
-6 <sei <sho <shr <sil <sli <sof <spé <tap <tei <tel <unb <unp <unr <unw <ups <urg <var <wr <zu <éle abd abh abor acc
-6 acem adio agte ahn> aid> ail ails ake> akti alif alis aliz alty ama> amp> andt anim aniz ape> apol ark arr ase>
-6 ases asia ask ateu ator atur au> aube ausf ausg ausr ausz avel ball base bau> baue beit berg besi bind blac ble>
-6 bloc boli bonn book bora brau brut bst bund butt cade camp cata cele cert ces> chne choi chri chäf ché> cia cien
-6 cisi cked cker cket ckg ckli ckt> clin clus cond conn cons coop cord coun cros crui cti ctro cul dank ddl ded>
-6 demo det> disc driv dung déb déf each eak> ebt ecut educ eek> eet efus egel eier eige eihe elec ellt elon emai emb
-6 ency eo> epen ered eren ery esam eset esig esul etec even ewö faci fasc fek fere ferr ffic fge flu fran fre fro
-6 fuse fér gege geh gek geme geno gese gesu geta gh> giq gla gli glo go> gov grad grav greg grö gua gung göt gül
-6 head hemi heor heti hick hild hink hirt hlec hlt> hlus hne hni hnit hof> htl htli hyp häng ians iatr ibt ical ict
-6 idat ier ifi igg igt ihr ik> ika ildu ilia ilit illu imat ior> ipt ique ira> irk isab isat ise> ised ishe isie
-6 isla ispl itut ivid ivit iét jam jc jh jr jug ker> kers ki> king klä kont kün land laun led> leid liar lieb lish
-6 lism llab llia llin lls load logi logy loni lore loy luen lwa lüc max mbin met mfo miss mme mna mode moni moti mpf
-6 mple mpor ms> mt> mul mula mult nach nage name nanc natu nel> nell nera neue ney nfan nla nmen nn> nna> nnel nnov
-6 nnt nomi norm nsci nsei nsib nteg ntia nu> nus> nvit nym oad oad> oak obse obt ock odd odel odg ogen ogg ogis oi>
-6 oile oke> olat old olk oma> onfi onom onv onym oo> oop oord oral orce ormu osé ott ouch outl owne oya oye parl
-6 pens pict plea plem pos posé pped ppel prin pris prob proc prom prot préc ps> pted qm quem radi radu raid rank
-6 rans ratu raî rdin ream reli renc reus rfah rfü rhal rigi rill rkeh rleg rms rneh roce roma roni rono ropo ropr
-6 roug rpor rra rras rre rtei rtm rtsc räg rès rüc samm scor sed> sehe semb seq sge shes shir slow sly sne solu spir
-6 sst> ssun stof stud stum stü sub subs suit tabl tape tary tch teen tell tely temp terp tge thet thor thou tigt
-6 tiou tisc tner tole trä tspr ttre tud tung ture tué uct ude> uel> ufen uisi uiv ukt umst unct ung unkt unr unte
-6 unw uper upé urag urba ures urg> usam usg usiv utom vail vanc vant voll wand ward well wert will wind wn> wns wohn
-6 wür xtr ymp yy za> zah zig zung ächt ände äng ärt ässi äus ç> èf écou édit ési éta évé ête îtr ïe ô öo öss û ü>
-6 üge
-5 <ab <abz <all <amo <ang <ann <aut <ba <bee <bo <bow <br <cam <des <eli <exh <fee <fei <fem <fi <geb <gel <ges <hei
-5 <hig <hyp <in <ke <law <let <liv <luc <mei <met <mid <nie <obj <pop <quo <ric <rig <riv <rob <sel <sig <slo <suf
-5 <sym <syn <tas <thi <thr <thu <um <unl <was <wi <wo <wol abri aced adh agg agn ail> aime al> alb alc alit alk alth
-5 ampi amt ana> and ank anon anq anz arab ard are> ared aria artn ary> asci ascu atal atc ate> ates athl ativ atta
-5 attr auch audi augh avai aw> awn bar> barr bbi beau begr bene bewe bez bhä ble boo bord bot brig bso bt> buch cal>
-5 cana ccom ce> cell chma chul cité cken ckin cla clo coll colo comm cre ct> ctio cup curi ddi deli dge> dica dire
-5 diti diu dra> dre> dép ead> ean> eans ear> earl eat> eath eats ebra edic edit efä efü egal egen ehm ehr ehr> ei>
-5 eilt einf eiss eist elbs eleb eleg elf eln> engl enue era> eral erd erei erer erfu erso erä esce esis etc ethi
-5 etre eund euts ezei fair fait fang fee fern ffec ffi flow foun frie fund füh führ gard gato gene geri gesp gez
-5 gie> gle glic gnan gnet got grei gro gs> haff ham> hamp harg heer heit hema herz hied hite hlic hoe horn hous hris
-5 hron hte hum höh höre iabl ial iber ible icat ice iche idd iden idg idn iege iem ienc iens ier> ife> iges igte ihn
-5 ike> iker ild iled immt impr incr indu ine> insp inst inte ioc ior ippi ism ison ists itg itik itor ivat ivil ièr
-5 jl jt ken> kla klas klic kom krie kte> kul kun law lder lean legt leme leng lga libe lich lief liev liga ligi limi
-5 line lipp lisa lks lle llt> lm> log lori loso low ltun lust ly> marc meld men merg meth mic> mine mmer mmo mont
-5 mpos mun nabl nair nais nant nci ncti ndig ndsc ndu> ndus nen> nflu nfor ngem nhal nima nlo nnin nnte noun nsat
-5 nsid nsiv nsor nto> ntre ob> obs ocat odes of> oir> oit> oked ollt omb on> ondu onne ons onta ony oon> opol opti
-5 orat orbi ord ordn orga ort ortl osed oss otes otic oule ovin pann pare pea peni pera peri pete pfl pla posa posi
-5 ppea ppor pres prev ptim pét qf qg qt ract rato rch rchi rci rds reac regu rena renn repr repu rf> rika rio> riou
-5 riva rlic rly rmal rmé rns road rogr roll rouv rovi rriv rro rs> rtai rtif rtre ruct rved réf sant sati sce schl
-5 schw schä schö scie sh> shop side ski sku sla smit sonn sorg spie spra sta staa stad stel stit stoc stop stre sume
-5 sure symb sée tag> talk tax tba tech tehe terr thé tial tic> tics ticu ties tig> tik> tma ton> tone tri tro trol
-5 tru trum ts> ttel tual twor tzl tür uali uard uart uat uber udie udit uf> uff ugh> uits ulie ully unse up> uppl
-5 urch urde urn urp urse urv usb usf usr verb verw vid vk vor vorg vors vre wahl way> wea wee whi who wor wort xpec
-5 xpl yed yer> ys> yste zr â> âp ä> äe äge ät> ç écl éen éfi émo épar éra érat érie étai ët î öst ûn
-4 <abg <abs <alt <amb <ans <ass <bef <boi <bu <coa <dir <dis <eur <fam <fe <fig <gal <gas <gla <glo <he <her <hum
-4 <ir <kar <kli <kos <lab <lau <le <lim <loc <me <mel <nat <not <num <obs <of <pf <ph <pha <pi <pou <qua <rap <res
-4 <roo <réc <rép <sav <ski <soi <spa <ste <sti <swi <tau <te <tot <tou <tow <tre <ven <vir <wa <we <zei <zo abb abil
-4 abli abs abso achs ack act ade> aded agre aha ahi aho aire akt ally alm anc ann antw any aph arb arbe arc ard>
-4 aren arl art ash aus auth axi azi band beg bek beli best bew bli boa bou brac call cce chaf che> chem cid cide
-4 city cle cour cula cum cut danc dca dep deru desi dev diat dien digt dli do> dres dt> déc dém ead eali eam> ecia
-4 eckt eel efer egg egi egis egt ehme eib eibe eid eil eil> eine eins elb elm elp em> embl emp empt enan enhe enom
-4 envi enz> epar erat ergr eri erin erio erle ermi est estl etzt eug ew> ewin ews expo fac fact fend fens ffen ffr
-4 fic fica fla flic flo fol foo ford fs> ft> ften för ge> gebi gef gela gen gest gewi ghb ging gre gru gste hae hand
-4 haus hea hen> herc hes> hip hist hme hnen hnu hold hri hst> hul hung häl hér hör ibit ich icip ide> iebe ient iers
-4 ies> ight iliz ill ilm ime> imm impo inco indi ined ines insu ipl irat irc ires irin irm ises isin isio ism> isr
-4 ital itc itet itia itie itze ité> iv> ives ize izin ié> jah jou ka> kam kes> kre kt> lade lari lash lay lds leg
-4 ler> les> less letz ligh ling list liti liz ll> llun los lud luti läs main mala mani mari masc mbre meri mess meta
-4 mil mm> mma mmi mod mora mpli na> nch> ndin ner> neu new ngl nha nia> nik niq nish niti nity niz nken nli nnen nns
-4 no> not nre nsis nsta nsti nstr nt> nter ntif ntly ntw nua nue num näh née ober obil occ ode> oes ogi olf olit
-4 omat ombi omet onen onf ope> ore> ored org oria orm oth othe otiv ourn oxi pay pear ped pel pend per pers pfe phi
-4 ping plai ppe prec prés ptu pul put qd qr quir rate rati regi rend repl req resp rget rgi rho rieu rift ring riso
-4 riu rman rmat rnin roch ront ross rrel rset rsit rtic rtig rtis rtun ruit rung ry> rép rév scar schu scri sfo shi
-4 sho sich sier sing siti ska slat slo span ssag ssan sse ssi ssio ssur ssé stim stru stö sy> tain take tant tast
-4 tche term tern than ther tic tier tifi tige tik tim tla tler tly trav trea tret tric trip trou tuti uar uch> ucht
-4 uent ues> uise uld ulp ulta ulti ultu um> uman umf ums unch und unit unk unl upp ups urg urs> uses usge usin usst
-4 usz utc utho utz vai vale verd verh verl very viel ving vol war web weis wid xpe xs yst zei zuge âs èm éco éli émi
-4 étr ïa ïr örd
-3 <av <be <bea <beg <beh <bes <bet <bew <bez <bi <bio <cur <dar <dif <div <dou <dét <ei <el <eva <fil <fin <gh <goo
-3 <gro <gui <hab <hom <kat <kil <kur <loo <med <nor <op <pe <per <pil <pur <pé <rad <ram <rei <rom <rou <rus <ry
-3 <sac <sal <sau <sin <sub <sup <tra <ul <una <uni <uns <unt <ur <us <val <zur aat acco acht adm agin ahre ale> alen
-3 all alt amb amil amm ams ane> ange anis ann> anno annt ap> aphi appa appr aps apt ara> ards arle arm arme arti
-3 ash> assu ast atin att aye ayer ayi berl beru bill bla bod bse but bür care carr cast cco chen ches chg chic chie
-3 chk chw cie cing cit ck> cks com cta cto cult da> dam date dern dia dnu dow du> dua dui dwi eche eck eder edl effe
-3 ega egat ego ein> el> elat eld elie elig ell eln els eman emo en> ence enen ener enge enin ense ensi enta entl
-3 entu epre equi erci erpr ersa ertr erwe erü esc esen esp espo et> etai eten eth etro eut ewer exis exte eye fas
-3 ffl gag gar geg gehe gel gele gen> ger> ges gib gn> hang hard hee heo her here hof hol hoo hood hro hst hten hwe
-3 ial> ibi icie icit iec ifa iff> ifo igi ile> illi imp inan inat inci inf ing inin inis init inj inv iop ios irr
-3 isco issa ist> isti isé itat itt itud ité ix> iz> joi ket kil lang lass lco le> leas lege lett lev lk> llen ller
-3 lt> lten ltu lug län mach man> mann me> med> mel mes> mili mis mmen mond mot mpl mpre nal> nba nce> nced nche ncie
-3 nder ndl ndon ndre nds ndw ne> ness net nfl nge ngen nger ngt ngu ngé nie> nied nif nis nism nkt nner noti nov now
-3 ns> nser nspi ntag ntai ntal ntie ntin nts> nver nwa nöt odu oid oil ois oll olla om> ome> omin ompa onda oned
-3 onic ons> op> oph orit ork orma orme orta ortu ory ose ose> out> outh over pen pet pho poi pot pour pti ptio qs
-3 race ral> ramm ranc rb> rder reak reat rec rece reco ree ref refu reis remi rep reso resu reta rfa rfe rge rha rhä
-3 rieb riff rime rise ritt rks rla rlan rm> rmed rmin rob rote rste rt> rth rtie rts ruc rwa rés sav sba schm schr
-3 seit sens sma sol sort sou spi sra ssed ssen ssiv stan stea stei stic sto str sts> sé> tag tair tand tari tati
-3 ten> teri th> tif tili time tine tive to> trac trag tron tte ttl tua tur tät> uble udi uel uer> ues uft uin uit>
-3 umb ume> urin urna urr usd use> ustr uve val vat ve> vent verk vers vill viv vn vra woo wri xcl yan yna zen> ë œ
-2 <bel <bun <cap <car <clo <coo <ec <er <exc <exp <fla <flo <gar <ger <hin <ina <ini <kon <lan <mil <mod <ov <pol
-2 <pro <pré <rai <red <ren <sca <scr <shi <soc <som <sou <ut <vo <vor <wat <wea <wil <wit afe afte agi ait ake allo
-2 als als> alte am> ame> amer ance ang angi angl angu ant ant> anti ants arch arg ath aud aufg auss aut ayo bar bea
-2 bed bede bef bel bens ber bil bit blic bour bs> bud bur cal car cas cat cati chle chs ctr ctu cur dem ders desc
-2 dig dist ear eas eat eber ectr ecu ee> een efu ehn ein eit eld> elle elt elt> emi empl endr endu ensc ent> enti
-2 ents ep> era erbr erfo erhe eric erla ern> ert> ess> est> esti eter etr ever exa exc exp fai fel fen> fer ffo fft
-2 fil fir ftl fun gat gend gep ggi gie goo gul gun haw hba he> hein hil hir hlu hlä hmen hop how hrt hru hun ibl ibu
-2 ice> iel> ike illa ils iner infl ing> inh ion ir> isc isch iste ite> ites itte itu jac kin kle kti kur lage late
-2 ld> leb lebe len> lge lik liq loa loo lte luc lum man mat mbl mea mer meu ming mit mmu mps mpt mys nal nati nco
-2 ndan nde> nden nent nic nic> nig nisc nk> nom nri ntl nut obi oche ogn omi ommu ompl onc one> opf opp ops orde
-2 orie orn orr orre ors orth orts ost oste oto ots our ours out par pec pil pir pli plo pol ppr pr> qn que> ques
-2 rabl raf rag rai rait rave raw rbi rea rech redi ren> res rese resi ress reti rev revi rfo rger ria rie ries rist
-2 riti rity rk> rli rmi rov row roy rpe rpr rren rse rte> rten rtu rum rve rvi sag sam smu son> spo ssa sses ste
-2 stig stin stä swe tai tali te> tend ter> thin tici tig trai tran tre> tten tter two tz> ucc uer uic uie ul> unc
-2 unde ungs uni ur> urb urc uren urre uss usti ute> uth utt vati verg vert vie vil wle xem yer yin zen zie zin äa è>
-2 èl éal évo
-1 <ac <ad <ali <am <ant <ap <au <bas <bli <bro <can <ci <com <con <cro <eg <en <et <gen <gra <har <ju <les <mai <mar
-1 <mas <mus <oc <os <ou <pas <pl <sen <ti <tri <wel age agen ager agt ahe amp and> ands ani arri arte ary asc asti
-1 atic aug ava bas bau bedi beh ben> bor buc cap ch> char cher cht chte cis come den> der> dest dive duc dür eal eci
-1 eds eedi eer ees eff egr eim elc emer end> ende enne ent eor ere eru eta eva ext fen ffa ged ger gha gur hed hei
-1 hel hen her> hie hin hing hlt hos hr> hre hrl hur hys ian ibé ida ide ider ig> iga igu imi inen iol iou ire isen
-1 iss isse ist itz kan kee kon kst lag lai lant las lea lic lif lite llo lly lse lst lut lys ma> mas mbi mur nah nat
-1 nc> nct ncu nda nes nfo nia nie nor nsi nste nts ogr ogy oke ome ona onat oni onn ool orp ors> ove owe ozi ph> phe
-1 pic pie pub qe ra> rap rav red reg rem rent ret rga rib ric rif rke rma rme rmo roa roc rop rsi rst rta rte rti
-1 rui run rup rze sai sche se> see sem sen sent sib sid son spe spr st> ster sti stra sui sum sup sur tak tal tera
-1 ters the thr ti> tib tie tip twi uch ude uge unb unge urs usl uto uts van ven veu wel wer wir wun xhi xue zli zwe
-1 ées épa öe übe
1 <ach <ag <an <anc <and <bar <bil <ble <cre <ds <fri <je <man <min <ms <ol <ot <rat <sun <und <ves <xi ace aci ada
1 ade afi aga aid aig ain ali alle ame amen an> anf anu ar> ara ars asp aten atie ats aul aum aust ays aîn bab bad
1 bai ban bee bers bes bev bie bir cab cam cau che chei chel ckl co> con coo cop dat deb dee del die div dol dom dor
1 dou dst eam ec> ece ecti eda edr edu efa efo efr egu eha ehe eho eip eis eiti eme> emm end endi enh ens> enz eon
1 epo epr equ esch ese esh esi esl esw ewe ewi exi fah fan fau fe> fei fit fli fou fte für gens gin git gri gst hai
1 hant hia hic his hod hou hut hwi iag ibe idi idu iei igr ilin ilt ime ina inc ingl inn ins inu iom iqui ira isa
1 ita iti iva ive jen jer kat ken lad lan> lem lent lest lfe lib lig lip lli llu loi lta lue mac mad mei men> mic
1 mpa mpe mpi mpla nac nad nall nau nca nd> ndem ndi ndo ndu nea nec neg ner nga ngr nim nle nny nou nsa nso nsp nta
1 nte nti nvo nze oat oba oce odi odo oin oit oli olt olu oma ong oor opt orb ori orl osp ot> ote oti oud ous ovi
1 owa pas pes pha pis ply poc pou pper pte pur quel quer rad ran ran> rapp ras rbe rco rde rell rest rg> rgu rim rio
1 ris rive riz rkl rl> rle rof rog rou rove rr> rrt rsp rsu rter rto rtr rty ruf ré> sac san sch> sec seh ser set
1 seu sha sia sige sim ske sli sme smi sor sow spa sper sph ssel ssu stal stu sua sun swi tac tar tbe tee tem tenc
1 thi thl thy tin tom tons tre tsa tt> ttr tun ubl ufr ug> ula ule ull uls ulu ump una unt upe upi uri us> usa ust
1 ut> ute uti vau vou whe wie win wol wur yen zel zes zuf á éch örp
2 <age <al <ar <as <ben <bl <bor <cat <cé <ded <der <dic <dig <dre <dy <eu <ic <ine <it <kin <lat <mal <mat <om <pan
2 <por <ps <run <ts <va <vé <yi abo ac> acr acu adu afa agr aim ajo ale alin alli alt> amé ana ande andi anne ano
2 ape api arre art> asa ate aub auc ay> aza ba> bal bat bbe ber> bin bio bis blen blo bol bon bun cad cai cci cep
2 cer ces cha chal chi chm chu chä ché coc cry cub dag dal dea dec def des> dic dif dit don dop dét eag eau eba ebr
2 ede edo ege eir eiv ele elg eli enc enn ens ente env epa erbe eris erts esm esta estr etu euc eze far fav feu fig
2 fing fle ful fus fut gau gea ghe gol gon gor gus ha> hab had hah hal hef hem hers hes het hig hra hrh hse här iall
2 ias ichi id> ido iest igs ima ind ine inge ini inti ints iri irt ish isi isl isp ista ite itin itl iver ivi jur
2 jäh kap kei kid kir kit kli kor kte ktu lab lac lar ldi lec len les lex lim lis lit liv lke llt loc lou lti lvi
2 mai mant mbo mec meg mem mir mok mph mpr nab nai nam nas ncen nch ncr nfi nip nst nth nté nvi oan obo och ocu od>
2 ode ofi oie ol> ole omo oner onk ort> os> oug oul oung pa> pag pap pard pat pei pin pio ple po> ppi ppo pron prou
2 pun rab rah rat rau rdi reb red> reh res> reu rfi rgr ri> rid rier rnd rod roi rom roo rpo rut rän sal sei sep she
2 sic sie sil smo sni soc som sp> spl ss> ssl sso ste> sted stes sts stur sty sus tam tan tau tent tha ths tit tort
2 tos tsp tta tue tui tég ube ud> ufa uha ume unce undi une uns upd ura urd usen usi usp uter uts> vere vet vig vri
2 wic wis wne xer yor ypo zar zus à äi änn äre épo équ éti ögl öni ù ürg
3 <ade <ah <ak <ber <cal <cc <ch <dv <ea <ed <ep <fie <gan <gli <hen <il <lg <men <que <rs <tat <ton <uk <vin <wer
3 <én ad> agu aiv alo ama apa apo asch ass> ato atu atz aus> bam bec beu bäu cen cet cio cke ckt cli cod cos cqu cue
3 das dd> det dim dir dna doo dse dun dur eab eac ean eati ebe efi efl eft eh> ehi eif eing eka ela elic enk epe
3 erch erit esa eti ets eul eum eur eve fab fat fea fent fin fis fré gai gent gir gis gme has hib hit hla hli hom
3 hän hön iab iai iar iba ico ile ily ince ind> int iog iren ise isg iso iss> ith jap jek jon kau keh kop kze lap
3 lch lic> lua lun mang mia moc mol mpo mäd nan nar ncl ndis ndn nef nen neo nest nfu nhi njo ntu nuc nur nus ocr
3 ohi oka oku onsc ont> onu oof opo ora oso pad pal pan phr pig poe pon pop pus rak ral rect resc rhe rhy rit> rko
3 rmen rol ron> rons rru rsh räu sas sers sex shu sin sir siv sof ssf sté sue sul syc sät tap tde tec teh tel tert
3 then tio tmo ton tou trin tris tuc tän tär ufe ufn uli ult> unt> upa ure urm usc uta uva vac var vel ven> veri vin
3 vit wai wec wha zeu zia ã éfl ése ñ ó ø üch
4 <eme <gy <ht <ia <ig <io <lé <mun <ng <rt <son <ss <tor abl aer afr ag> ago aie ala amu ane antr as> ase atl até
4 auff awe be> blö cac chl cho chr cor cot cow dau deme dod dus dyn dée ebi eca eke elo elu ene enf enu esst etn eue
4 fal fam fec fiz fon gem gg> gic hal> hec hert hke hnl htt icha icu ige ila ilo ilu imo in> int> ipa ipo is> itur
4 jul ker kes kos köl lef lep ler lid lin lit> lom lor ltr lux mbe mig mml mon> män nag nbu nei nel ngi nhe nka nko
4 nol ntio nto nty nun nve nér oct og> oge oing omen onz oom oon ore oré oub ouc ouf oui ovo owi pab pen> por ppa
4 rel ren ret> rin rku ron rus rés> saf sar sat sbu sis six spé stai sön tas tea teg tei the> tol tot tts tul tze
4 ulte umi utr vea ver> vib vic vir wat weh wet wra xpa ymb zau zun zur ére öre
5 <bb <ful <hr <lic <lt <on <pon <ty aba abr alu amo are aru aré asta asu at> aun aup aur aver bah bes> bib cei cem
5 chea chn cki cob coi cun dac ded dend deu dex dich dip dok dut dé> ech ecr eed> eei ele> ely ena eno eol eun eus
5 ewu feh fl> foc fti gess geu hlo hti iac icl illy imu ino iqu iro izo jec jed jum jus ked kür led leh lon lto lul
5 lur mau meh ndé ngn nich nio non nsl oar ofe ola oly opa osu oty oua oue oure oy> pac pau pent pow péc rair rbl
5 rso rtio rue rul rver règ sed ses sio spro sst sth tep tew tid tog tso tst tti tzi uca ulo uma upr uro von wein
5 wen wes won zeh zim ädi ú
6 <ai <bt <din <dit <fen <fic <ing <mb <mm <ve abu acha aln apl aro aso ata bed> bic bub cag cef cku dap did dil dio
6 dvi eg> eie eni erö eui ex> fed fot gei gke hio hno hon icar ito lek lio mam map nil nin néc oac oco ogu oic ong>
6 osc oun pam pez pui rear seg sev sug tad tef tev tse tzu umo uno upo vec vem vio we> wit zep
7 <at <ay <ef <es <ey <ll <té <ung abe aca afg aic ang> atr aue bem chy chö con> deg din dvo eht elly eny eou fich
7 fuc hag hat hent hrä htu ilic isu ivo kör mob mom ned neh ngh nir nsh nsm nuf oig oro oru pom rur scht sop ssp ssy
7 sys ted teu tex uru ynt zed épe étu éve öri üns
8 <abl <mp <pp <pt aty bent bui cir civ cko cyc dei ebl eng ené eob fes fna ipu itr ius jem lép mèt oas opl otr pl>
8 pum rar ril roz ssc ssh stio tes tss tél un> uou usu ved ves wac xci yar ämp éle
9 <bs <ie <äg aco alic aly apr bap beo bom büc cka eng> eog gte hac lir lyc mab nkf opu oum rir ror rrs teb tsi tus
9 uco uei vei zir
10 <ff cee ehö flä ldu lil mio opr rex rion uhi
11 acl cog lel lol räs taa tet tfu ufi voc wus ühm
12 <rè cig ity onä rer suf tich täg wca wik zös äti
13 jün kic sss ähi éun êtr
14 iau kou lal mex tr> urü zat ètr öti
15 ctl cts dlu eic woc wün äsi
16 acy dva icr
17 gto tés
20 ntt
22 rsc
24 tsc
34 <
""",
    "devanagari": """
-43 <euw
-42 >
-41 cC
-40 Kumc
-39 <P <b aN aR hoMW
-38 <J a> aH
-37 <B <G <p al an ar zW
-36 <K <j <s <v Rq aT ad am av
-35 <C <d aB aD aJ aM aQ ac ah ak at meRQ sT vE wepq yA
-34 <D <Q A> AN AQ aL aS aj aq as aw kf rU sO vf vi yU ya
-33 <S <W <q AD Ah I> SlAG aG aK ab ag ap ay bE iN iz jY kJAq ko kz ni oL ra sw ti uJ uL zw
-32 <h <w AL AM AR Ag Aj An Ar At Av BU Mg Mq Ng aP aoMk aoMm e> eK fQ glob iS ik il it kA kO mA nI nq otoY rA rI ri
-32 sW su tI vA yu
-31 <O <T <g AS AY Ap M> MmeM Pinl cO dD duyy ekUR gO iK kE ke mE mO mU ma me nE ne nu oMme pE pO pa rO rT re ro sU sa
-31 tf uR uz vI va yo zR
-30 <fgv <y AG AJ AK AP Ad Al Am Df Dfk> MG NK RI Yc aW eL eS ew hE ha iB iD iP iR ij in iv iw ku lI le mf nA nD na pf
-30 pr pvAi rE rOkm rR ru tA tu uH uQac ud ul ve yO
-29 <E <f AB AMmu AT AW Ab Ak Dy MD Mw NG TAMb UL Yj aC bi cE dI du dv dy el erso ez fN ft fz go gu ho iL iM id ip iq
-29 is jfm kI kU ka lA la lubD mB mu nO nPig o> og oq ow pA sI se si tE tT tr ty uK uQ up vy
-28 <a <n <t <u As Aw BE Bi DI DU Di EW Gf IQ Ic Iq LI MQ Md PE RQ SO Slez UJ UQ aY aoM> bf cI dE dU da eG eH gI hA hI
-28 hekJ hi hu i> iG iH iY ic im ir jI ja lO li lo mI mi nT nd nt oD onhI pI pU qQ rAUj rG rv rz sA sE so tU tt u> uB
-28 uN uW ugIj uh un ur uw vfSc wI ye zaoL
-27 <egj <yeI AI Ac Aq BA Du HK HQ IP Ik Iw MB Mj SE SI Sa Su SuDd TA Ti WI WW bA bI bU be cA cU cc dA dO de dgIT di
-27 ec ek fkod gA ga hO he hf hrAd icIt ig jA jE jU jaKm ji jy ki lE nf no oG oj ol oz pi qI qi rB rj sP sf st sy ta
-27 to uD uS uj uk us ut uzeR vvaL weMS wi ww yI yoM> zveq
-26 <A <l <r AH Ay Az BI Bf DO IK IW Ij Izom KA Ms Odum RW Ra Si Sv TU Ty ba bu ca ci dB dBut dG df ej ejue en eq et
-26 ev fT fll gE ge hU iJ iMks ib ih jaPP je jepI ky lU ll ly mo mp muPt my nU nw ny oJ oP oQ oR oh pu qU qe rS rfNK
-26 rg rt sjid sv tO uY ug uq wa we wiMg zI za
-25 <Qer <WIk <i <m <neB Bu By DA Dore EH El HS IS Il Ir It Iv Iy Iz MC MJ MS Mb MpyU OQ OY PAlg RA Rw SA Sc SreR Sy
-25 TI TO U> UC UH Uhik Ul YC YJy az bO bUMd by ce cihn dBid eD eQ eR es eu> fR fS fY fg helT huBu iT jO jj jo ju kJ
-25 kT kw mJ mb nh nvit oMne oW om ot pe pl po qiog rJ rP rm ry sAuT tUzR te uG ub um uqUc vh wA wAbe wE wo yE zO zp
-25 zu
-24 <Ips <Jel <c <eMv AMmA AMma Ai BO Ba Bfgu Ci Cu DE Da ES Gu H> IT Ijie Im In IoMm Ip KI KOP Ke Ko MK MT Mc Mv Nmu
-24 Oz PeMk RaoL Ri Rmay SU SUdr SUrp TE Ta TvI UK UT UW Uc Uw Uz WA WO Wa WaMq bAMR bOdD bo ciwW cu dg dr eM eb ecuA
-24 eg em gU gf gr iMma igIz jJ kt lP lop> lw mlec nW oK oc otaA pdaC qa rC rD rd rq rw saYJ sm sneh sp uC uP uc wW zA
-23 <Inw <U <e AADI Bokt CA CO Do ED Enik Eq Ez Hs Ib Id IoMk Is KE KU Ka MW Mp Mrez Mt Nk OH OtUh PA Pe Pi QAMc QUMQ
-23 RR RyAA Savd ScAt SmIr Srey Tapd Ub Uj Ur Wy bD cy dd do eBig eP eT eqiE fd gi gj gy hy iC iqii jval kl kmiR kr lu
-23 nv oB od on or ortu os pt py qA qq qyAL rN rc rkAu sk sr ts tv uM uv vhie vo wU yy
-22 <huI <jyE <kE <kO AU Aims BEkz Bo CI CU Ca Ce DerE Druv Edeh Epiw Ew Ga GaMw GaRw IB ID IH IPiS IdvA JOt JUW Ku Ky
-22 La Mh OT OhiR Or Ow PI Pw Se So Srez Srf SrfK Te To UR Uk Um Uq Uyiz We Wi bb bj cezw co daCa eLI> eN eSva eh ep
-22 ettA fD fh hm hrAs iW ilyE ioMk ioMm iogr iy kC ks kvAT lmAz lq mm nm oS ob ok op pfSn pp pw rIMg rK rQ rb rkoL
-22 rkzy rtuL sPIt sn sorb tP tk tmik wr zi zm
-21 <gUg <koI <koW <koi <o Be Braz CE EM EP ET Ed Ej Ek En Er Es GA GeR Go IG IM IR Ih JU Je Ki KvAb MgUW Mk Mzwr OB
-21 OD OS Od Odyo Oh Ol Onte Ot PAMw PP PU Rawi Ru SIwc Sf Sm SroR Tu UM UP Ud Ukzm Un Ut Wo aAuw aKuR aquh bd brAU
-21 byuS cCoB dQ eW ed er esU> esu> fMKa fMh fc fj fs gD gn guzW hAus hlAd hoMn hv iana ie juLa kk klIb kv lC lb lmaz
-21 loDr mEtr mhaR n> nQ nha> nn oT puNK pyuw qAwA qo qrAi qu rf rh rn s> sl sult tdv truG uT unOt uwum vO wO wotk
-21 wsac wu wvIw zk zo
-20 <AIe <I <icC <kl <ku <zaw AIlq Br CApn De Dv EN Ec Eg EkrA Em Et GU Hz IC IoM> JA JE KO LA MH NcC Nket Nkol OR Oc
-20 Oj OjUd Okik Okon OzaD Pa Pl Po QI QaL Re Rqey SfN Skil Sr UMki Us UvAt WU Wu aEva bAzp br cY cunO dm eMto ey fTiv
-20 fp gl griq jAog jImU kasb kedA knuh lAYC lm lp ls> mh ml nP nhon oPis ohiR ov peMS plIh ps qesi qire qy rPe> rk
-20 ruwI ruwi sc sels smft t> ters tm tp wIvh yAKy yi ze zy
-19 <APn <N <WAq <Wik <k <koP <kow <koy <koz <kv <mIW <oL <tUP <zaq AWIc AdoM Ahft AiPa Au BEMs BrUR Cm DEry Dr EB Ep
-19 Ev GI Gr IAI Ig Izma JI Ja KaMq KoM> Ly My OK Og Ok Om Os Panw QA QU Qa Qy RU ReH SUny Sl SrUz Sted Topl UMQ Uh
-19 Umer Up YA YJ YcAN aI aWor arGy bl dBav dagD digg duSm emae fNKa gEMg gg gupt gv hR hrad iCal ioM> itfy ivyO jyez
-19 jyot kK kS kUrc kanP kcar lOMq masj muRq nCa nwij oM oM> oar oars pC ppyA prOQ putr qg qyul rAuj raYj riow rkAi
-19 ruAt sK siDd tIvr tn truw tseD tuRq urUA urUv uy vIeS vyom yuSa zE zP zRIz zaSf zeka zv
-18 <WaL <hfl <ki <kr <kzO <meQ <umr <z AAD AC AjYI BEra Badr Co Cy EC ETil Ehik Gi Gn Gy Hp Hzaz IeP Ju Jy MDer Mn
-18 NKyA Naha OP Ob On OsaD Ov PO POj Prem Puw Py PyAk Qe SArN SC Sea Srot Tadv UB UD Uy YI ae brAu brar buBu ceMj
-18 daMz drOR duSc epAl fB fk gB gnID gney grAP guMt gugg hn husE iE iWW jv jvar kSan kanW ksaw kuzW ld mP makK mewd
-18 nS nhoM nk npar ns oN oY olyu oryA oy pAIM pS paDd qE qiNa rkow rl rp ruGn rwiP sakd slov sq suMD tfzv tyek ucAi
-18 unhe utUh vU vrIh wP wija wv wy zU zep
-17 <AlP <BIg <Tic <cO <enk <epp <gaI <hiN <huy <kU <kf <kop <kov <oG <oQ <ter <waN <yUe <zaz AE Aeg Ails Ao Azwr BUmI
-17 Can> Ced Cr Denu Dm ER Eney Ey Ger Ie JAly Ji Jo KAci KUR Mm OM Oq OqAi PAny Pr Pt Pu Qo Ro Rv Ry SIw> Sans SfM Sn
-17 Syen TArU UN UcIb UkIc aQAu aduG arlq baDd bess brAh brah catu ciMt d> db dfQ dvIp ear enae endr fK fTag fTv fhIt
-17 ftAY gm guss hijj hoMg idfk iie io izek joly jr kamt kled km krUr ksel lakj ldaC lg lh lk mmed moqy morc ng oH oIP
-17 oqAS oruh pP pekz ptaK puQ pyUw qemo qiMg qj qr rfM rrAz rs rtug sPaw sakC sakn sidD sles slim suhf tAdf tuHz uMC
-17 uhun unhI unho usum uwIH vr wArw wumb yaPe
-16 <Auw <CIn <End <IS <R <Toq <aRu <cE <cIj <cU <ceh <cu <eMq <iDm <kAL <kIj <kIw <kom <ky <mE <mO ADvI ADyA ADya
-16 AJed Ae Aire Aoge Aqes AtfB Card Cv DidE E> EG EK Eb Eh Ekey Goz IMl IcCn Ijiy JArq JyAl Kn Kt LU MN MP MkS Ml
-16 MmuL Mr OG Otuk Piks Pilm Pilw Polq PtAr Qd Qi RUkI Sirz SoB St Svet TivI US Ug Uv Ya Yi aU ao bdul brer briw c>
-16 cinh cint cyut dIrG dOH dfS didf digv drOp dvAr eB eC eMge fday fn fvy fzaB gfh hl hr iMgl ieMw inhe iriY j> jaNG
-16 jihm kANc kc kilb kleS kusW lB lOki lT luwe lyuS mbeq mirc mr nEti nj noMd oC ohor pIlu pabl pakv pn proP qarq qs
-16 qv rAIB rbiy riby rjun sTUR skel spaz spre srot ss stIP taE ual uoM voM> vu wemp wyUb zRih zawk zetr ziR zipt zudr
-16 zwye
-15 <Anf <Diz <alP <eSi <fzi <imp <isl <kel <kok <kor <kos <krO <nem <qab <ukT <yUT <yaz A Anme ArSv Bed Bipl Boj Coq
-15 Cow Dey Dn EpAy Evaj Ezaj Ge Hc IGr ImIw Io JO KC KaRq Kalv LaK MR Mduo MkIt Mrac OC Op PAIl Pow PreM Qn Rm RoM>
-15 SEkz SIrz Silp SoP SrAd TArT UG UrK UsA> Yo a aBok aDaH azaw baQ bdAc biMd ciW daln darS dugD eU ebAj ebul empl
-15 enS esae fq gd geMd gfD hras iSor ibyu ippa izAd jimm kAzW kaRW kaku kj kkev koM> krIq krOY kses lj loM> lv mETu
-15 mIQ miTu mmId mn muSk np oI oMke oMko orw os> otiz pUC pUMj paCi piRq piks plav ppaR pq qAUn qB qrAI rlaB rmen
-15 roM> rols roru sC sEnD sfj> sign tK tmy tpAd uSrU uWAe ukku usAu vraj vrat wC wc wd wk wkAr wrol yAnv yf yokt zaqv
-15 zec
-14 <Idf <akl <ci <co <gAL <geh <him <iMj <kAQ <kaT <koR <kz <lUw <mf <nIl <neh <nep <net <qAu <raK <raY <tUR <tel
-14 <uzR <yaT <yeT <yet <yuy AoM AuMw BOti BUmi Bae Basm Bej Cn Curi DoK E Erf GAw GUm Gaq Gaw Get I IBat IN Iem IkI>
-14 IrG KAdy KUb Kaqg Kv LasT Le Le> M MY Mbit MdAj MmaD MniB OSal OkaS PArm Park Pon PrAM Raha SAlm SIG Sabd SmaS SoD
-14 Sulk U ULas UrC YcAS Ye aap ageg atuH bAMD baMD badD banD bbat bdAM blE borq cAMd cUq cino dC daRq dk droR dyum e
-14 eM> eMgI eMw egI> egaL fm fmB fsn gAnD grIv hAip hIM> hieS hory i ijot inia iplu isaL istf jaMw jakU janm jb jigI
-14 jk jnu kIji kakI kake kako kakz kiMn kiSo kits kkuw kp kroS kukk kwiv l lS lc liMk lips ln luN lyaG mOkt mUsA miL
-14 mild moM> moW musl n nADf nIzo nc nduo niyu nmaT nsac nuhu o oMkA oSAc oSiS okn otta pIC pIW paBo paMT paYc pasc
-14 pd piC plim ppal qC qakw qas> qeks qewA qisk qsa> r rAns rAzw rTAt rUMd rvot sUkz seMs sfY siMh sinD sj skrI sviq
-14 taRq tarP teve titv tmAo u uE uGaq uI ucc udaY uhos ukIc umn unE> vEjY veL vfdD vyAK wUq wiNa ws wsa> wyAb wyAu
-14 yUro yeRA yeT zaBa zeD zoB
-13 <AIp <AMK <AsP <DIr <DyA <Pok <Pol <Urm <arD <arr <ftu <ftv <hIr <hoi <kIm <kIr <kaP <kek <ken <kol <kon <lO <mo
-13 <mu <nE <qaM <raN <sev <taL <umm <unh <unm <usn <viJ <yeR <zoq AKav AKir AMdo AMgl Aiq Anne AuM BIz BOm Ball Bats
-13 Buj ByaD Cidr D> DAny EE Eby Gavf Hk Hm ImUt JaMq Km KuS ME MKy MdUc Mdva Mko> MniD Mwij Ngeu O OMp Odg Oruz Osal
-13 PUw Palg Pisi Qot SASv SArd SOc SoR Sray TaL Tapn Unac Uo UrR WaBU Weg aroK bAjU bB bUJ barh cOT cill d dono dost
-13 doz duH dvEp eMka ekw ems eses eyAI f fS> fSy fkk fsaB gABn gIdA glE grAh grAm hAhA hAvr hiM> inhI iyeb iyo izRu
-13 joq jq jvAl k kAnU kOtu kUrm kazA kd keMd ketu kiMv kimp kiww kvo lAgU lAtk lPAn laGu laMb laNG lije llaB lmIk m
-13 mAza mR mUrC mUrK meM> moG msa> muK nduB nepA njen nuho oe oi ojaR ojn okel onen oyal p pARi pApm pOtr pfT pitf
-13 ples posw ppA> ptAh qAir qars qeMw qn rAiv rAps rArD rcas rhis rqs rre ruzo s sawe sb siMD snig spfh staE swep t
-13 tIrT tftI uB> uDn uWal ue ugg ukm umh vOk vd vfnd vv w wars wivh wrIM wriN wrib yAhf
-12 <AQ <BUD <Dam <Gow <Gum <Is <Jaw <SiP <anf <arT <daP <eMw <haw <jiT <kAY <kaN <kaW <kes <ket <kev <laG <laK <nIr
-12 <nIv <nO <naK <nf <ov <rAG <rO <tIr <taT <taw <tej <uG <uW <waM <yaS <yaj AbIM AeM Aivh Andv Anse ArzR AsUn Aun
-12 Auw Ayy BAz BUB BUkt BUri BaI BfN Bn BraM CAtr CUw CaW Cavi Cep Cinn DAtu Darm DusU ESiz ElIh Gor GusA Hn IDr IkzR
-12 JAle Juk Kd Kyes LAc LaRI Lo MKal Mkuc Mnip MvAd Omy Peq Qu Radv Rey Ruo S S> Scim Sk Srav Srut Sukl Tarv Tr UMgA
-12 Uko> UmA> UpI Urop Yapt Yc> Yu aAI aBfT abli acih ajIb ajYo amuc arUH avUn azAy b barb boD bol bq bs byAG c caMd
-12 catv cd ciY ciki ck cn cyA> darB dev dfs> dfzy draz durG dvez dvig dyut eI eks epaC eps esAI eyI fDr fM fTu ftsn g
-12 gAMD gArh gaDe garn grah gs guhy h hApr hApu harU hasr hiss iGAM iMgj iMka iTil ial ieko ihot imuK imuk inho inod
-12 irIw irec ivaq j jIrR jald jeMq jeMs jekw jenq jihv kAsW kIrt kP kaRw kakA kiMm kram ksap lAIq latT letI lezm llo>
-12 lsa> lt mBik mUL mbU mbu mq nIti nqen nulo nvIt nvay nyeu oRat oU odB odDA oqn otis pARq pAWy pArS pOrR pUj paQn
-12 pann patr patt pfzW piY plew pm porw prAY prIm puMg puMs q qisw rAdD rUlA raSn rpaR rr sTir slAi stE> stUM tAtp
-12 tej tfv uRya uSk ubj ucCv ukAu ukT ulaJ umer ummI utp uwes uyAj v vAns vU> vaRU vahn vapn viRe vyAG wUw was> wj wn
-12 wnu wrAM wrE wrIb yAnj zkAs
-11 <AWa <BrU <Cip <Cup <DIm <KIM <Ket <SaS <TAM <UMc <Urj <WAk <adB <akf <aml <anu <arG <ca <cow <emb <gIt <gO <gaN
-11 <hyA <iMw <kAg <kAm <kAw <kAz <kaL <kaM <kaS <keS <kfm <koS <kzo <lAN <lIj <lag <laq <mU <nIc <naB <nav <prO <pyA
-11 <qAy <qUb <raG <raM <rac <sUK <tE <tIv <taR <til <tir <trE <try <ulw <unn <yAd <zo ABn AMkI ANgU AWy AhoM Ahut
-11 Aipa Aqi> AyI B BARq BAg BAsk BaMq Bige Bukt Buva Byup CEn D Danv Dd Dda Ddat Dvaj EO Ekw EsA> Garz GfR H Hd Hv
-11 IH> IMc Ies Ihar Ips IraG Irz Ise> K Kil Kol Kyec Lale Laly MjAb MpAd Myam N Na Nt Otam P Por Pul R RAlI Rame Rwak
-11 RyA RyAc RyAj RyAk RyAs SaMk SaMs Saky Sia Soz SrAv Srad Sram SuSr SudD Suzk Sw SyAm TAyI UcIm UlAI Wev Y aCi>
-11 aDor aEv aReS adDA ahod ai apon aqyA aruq bAnD bArh baI bacc bada bfh brek cAnd cAtu cOq caRq cakr carc cod dagI
-11 datt ddAl deK deS deh dfs doh doho dumb dund dvaM dyAv eMdr eRu egA> ekAi ekS elyA enw ern eu ewiv ewn ewro fcCr
-11 fdD fgAl fhad fsW ftoM ftyu fv fy gAmI gaW ganD garB gnih gotr grIh grej h> hAyy hfdy hmac hunC hvay iDAy icAr igD
-11 igm ihn ihv ipul ipw irDA irek ivO iyal izAR izeD jAmb jAst jIv jYA jYi jaMg jadU jaqA jd jenw jit> jus> kAvy kOnt
-11 kaqU kn koki krip kuY kunt kyAr lK lOw lf liPo lipI lwar mAtf mIR mUnA maDu maJ mc mfdu miSr mokz muJ myAk naqu
-11 nevA niSc nimn nizp nl ntey ogrA ohit olq opiy orq osAi pAsU paMc paNk paSc patn pc pfsW pinq pipp prIt priy pur
-11 pv qAna qAvI qaSI qenw rUbA rUmA rdeS rejo rvAR sAJ sAWI sIli sPu sUkt sapl sarv sfj skri slAm soa srAv stut subr
-11 svAB swew tmaj tmak toy trey tsn tsuk ttec tutI uA uD> uHK udG ugm ulom umul unC uo upAD upaj uqq uviD vAnm vega
-11 vell viMS viRy vj vow vrAj vraR vyAD w> wAim wAip wEMj wenS wuB> yOg yUS yUni yabr yarT yi> yoti yukt yumn yuni
-11 yuzm z z> zane zem zoq zwom
-10 <AB <AK <Dar <Sve <Tap <Tr <UrD <War <akz <amf <arh <cAw <dEt <dab <drO <eje <gAB <gE <guY <hav <hir <hut <iMq
-10 <ikz <irA <jaG <kA <kAl <ka <kab <lE <lOh <lej <lu <meh <mi <nag <naj <nam <new <ni <rAK <rE <raT <sek <sel <sew
-10 <tAl <tEy <tab <veb <vhA <vrI <yO AIMl AIpI AKn AMka AMki ANkz AQav ARij AUM AWI> Abes Ace> Acy Aibr AkAN Aley
-10 AnUn AnvI Apm Aqav ArA> AttA Avej AwAb Ayuz B> BAnu BAv BIru Bikz Binn Bivy Bize BrAt Bram ByAs C Cand Coqn DIla
-10 Deu Dk DyAy Dye> EMj EMka EMp Endr EyAr G GAt Iniy Irti Koj Koln Kul Kye MBAM MBAl Mbav Mcy MdaC MkAc Mnar Mtar
-10 Mved MviD Mvid Mwro Mz Ni Nkti PAi PAil Pn Pull Q Qr RUk Rya SAMt SIw Scay Sez SiSu Sikz Sp SvAs T TitI Titi UMdI
-10 UbAw Ue Uly Umip Umr UpAM Upya Urv WikA Ycad aA aCa> aTAg aWin aYj aciv aeko agAe ajus akzm au ayod bAhy bEW bIj
-10 bfM bilv bimb bisn byAj caQ caRI casp citr citt cukI dAru dDat dDim dIpt dfzw dn drum dvij dyAD ecA> ee ehI ekAd
-10 elim erIj ewiN fd> fkz fmi fnt fzRA gAMv gfhI goM> hUrt hfd hiny hiye hmaR hoI holq hu> iHS iRAm ikAo ikit imme
-10 inhA ipS iroD irud isnu iteu iyaM iyan iyar izkr jAU jIni jYa jc jjv jm k> kaMw kanw kapp keta klAs kros kubj kusu
-10 kuwu kwar labD lebu lipi lnu lpao m> mAMk mAMq mArg mBu> mUrD mUrt marT meG meMw meny meru mewn mfg moc mod mt
-10 muLe muny nC naHn naKU naMt nduk neC nfp niho nirG nity niya ns> nsa> nurU oSAt ogoM oln omuK onew opAl orI> osA>
-10 osW pArn pIq pOru paSu pati pewI prAp puRy pusp qIe qUb qd qia qigr qimb qm r> rAij rSav rUdv ranT rgIk rguR riMS
-10 rinu rpi rs> rsa> rutv rvAv sAij sIK sOdA sPow sTit sUc sUry sapt sarp seMw senA siwI snAn snAt spes stAv stit
-10 stro sude svAN tAdv tAmr tB taH taL taMB tatp tatv tpal trE tsAh tsy tuha turT tvij tyAg uAt uDir uMd uYjI uc> ugD
-10 unaH uneC unuh upaB urIz usku utAS utT vAky vAn> vAnk vAnn vD vIry vaSy vatT ved vu> vyAp wAu warn wipp woM> wp
-10 wuB wyU y yAGr yAps yAre yars yeu yog yoj zAQ zRav zRu zWaB zatr zazW
-9 <AS <Adi <Akr <Asr <Att <Bol <GAl <Kab <Kaw <Sab <Sat <Sib <aDo <aPr <aYj <adf <agn <anv <aps <arc <ati <aty <cA
-9 <cAc <cC <dvE <ek <em <eq <gaw <gel <gf <go <hE <haM <haj <hal <ham <hay <hoR <inw <ity <jaT <kAM <kAh <kaR <kac
-9 <kal <kam <kap <kav <kaw <lAB <lAg <lal <law <leb <lo <mA <ma <me <myA <nIt <naM <nar <oj <oz <pep <prA <qev <qij
-9 <rAj <raj <reG <sTU <seM <tAm <tIs <tap <tat <tf <tri <tru <ud <ulU <utk <utp <wrA AGav AMSI AWav AbAd AcaR AdIt
-9 Ahik Ahit Ahul AiMq Aie Amr AmuL An> Anp ArN AsAW AtUn Atm Aunu AwaR Ayus BAzi BUK BUy Bakt Beu BicA Bimu CAyA
-9 Cuww DvaM Eks Esal Etre Gd Ht Hy II Iba> Iby IcA> Ikaq IkoS IrT Ivaq J KAko KIM Kanq Kec KojI KuR KyA Lac Mdir
-9 MjIn MjaM MkA> Mke> MnA> MqiM Mwac Myoj Myu N> Nj NkaR No O> Okaw PUl Pal Paw Per Plo Qv Rale RamA Re> Ruk SAK SEl
-9 Sana Sarm Sd SeK Sev Sok SrI SuB Tami Top UrD UrDv UrI> UraD Urj Urti W YAp YcAl Yjik aYc adIy agAu agny aheg aptA
-9 aqAn aqIl aqUn arPe ayeu azw bAhu bEMk bIe bIra baMd bals bats bikr buD budD cm cp dDAM dEv daDi daMS dacC diK
-9 dity divO dp drAo drIy droh ds eMsi eSoM ebal edI esW etas eveL evh ezaj fNgI fcC fsw fsy ft> fttt gEr gOrI gaL
-9 gard gir giri gni gnio gov greq guq guru hAM> hArd hUM haMs hawA hetu hi> hmav huMc hvA> iDm iGn iKit iMh iSAc
-9 iTi> iTy ibb ijAi ikse indU iqs irvf isW ises iss itu> iyam iyat izay izwy jAye jf jiG jn kArp kOS kUrA kUw kaMp
-9 kaNk kaqe ko> krAn kriy kumB kver kzip kzu lAMb lAgi lage leH lely lgu lgun liMg liN lie> lmal ls mAMg mAdr mAhi
-9 mArj mOli mUh mUtr maDy maYj manT mard mbI mbo md meD mfD miT misr ms muhU namr nand nanh ndir ndri netA niH niMg
-9 nisc nujY oMd ors p> pAWa pIe paRR paty poz prAr ptic pust pyAr qb qk qon rAhm rArU rDv rOY rUkA rUvA raDA raDv
-9 raMT rdE reze rgAM riSt rmAo rnuh rukm ryAu rzi> sAMK sAMp sArv sAtv sEni sOB sTal saRA sadB satk sfN smay snav
-9 spo sres stAn staM stuh svAD swAr taTy tc tec tidv tkaw tl tmA> tnI trAN troM trot tru> ttam tuJ tumh turk uKao
-9 uMc uMq uRaD uci> udd udg ui ujj ukUl ulIy ulaw ulew umB unm upaD upag upap upay url utk uvr uzp vArA vIR varg
-9 vats veD vftt viSl vigu vimo visP vs wR wrIy yAjo yOv yans yat> yatn yeMg yeb yit yn yoMk yoni zad> zaha zkf zmI
-8 <Alo <Aq <Ard <Ark <Art <Atm <CAt <Cad <DAm <Dan <Im <Koq <Op <SE <SO <SU <SaM <SaN <Sah <Sar <SiS <SuS <aB <ady
-8 <aku <alp <ann <arj <ayu <baq <cAt <cet <daD <dro <dru <gu <hr <hun <jaj <jaw <jon <jyA <jyo <kAk <kAn <kAr <kAs
-8 <kar <laM <nAw <nay <nuk <ol <pOD <qAw <qar <qel <rAz <rah <ras <rev <ril <rup <saK <swe <tAr <tal <tin <tit <ugr
-8 <upA <uts <utt <vAQ <vAw <vfn <wAi <wAk <wip <yAj <yad <yuv AGr AMDI ASra Aba> Adit AhR Aila Aiw Ajog AkU> Anj Ank
-8 Anti Are> Areu Arop Artt AsAI AtIl AtiT AuMC AyIo AyaR Ayac AyeM Ayeg BAsv BIma BUt Bft> BiDA BijY Bm Bog Boga
-8 Brak CapA Catr Cuw Dadv Edy EleM Eny HsT IPa> IbI IdAr Idf IhI Ila> IpI Ivit KAe Karo Kel Kow LIM LIc McA Mce MdA>
-8 Me Mge> Mgj Mjay Mke Msu> MtAn Mtav Mws Ne Nku ORq OraB Orav Ovan PElA PaMk Pen Pes Pri RAMk Rao SAst SUl SaNK
-8 Saly Satr SiK SrIm Ste Sukr SvaB Syap TAlI TApi TaMt UMc UMj UkA> Una> Uny Upa Upy Y> YAn YU aE aMSo aMto aPt aQat
-8 aSip aSmi abUt abd adDa adeu aes ahol akeu akse amun amut anha apAI arpU arvo arzo atru awac bajr bfs bisv cCet
-8 cOk camU cand cary ce> ceta cor dAKa dE> dEn dIvA dOr deR don durj durl durm dvay dyAl dyot eCa eCa> eMq eda edi
-8 ens eqaS erI esAW etAv etIl evAl ewiM eyar ezwA fMK fhat fpt fswi fw fzW fzad fzy gop gres guR gulm hAde hAtm hasp
-8 hatv heSv hem hitI hos hs iHs iHsv iMga iMqo iNa iPw iSez ii iku> ilAu imn inAM inAS inC inu> ipab irde isc istA
-8 itAb itih ivh iyAM iye> iyuk jUd jabU japU jiMd jiye jogI jp kAnt kAry kalm kalp kamp kfzR kozw ksa> kti lAib lAte
-8 lEMq lIlA lagA lamb late lelI lele liK loB lok mAJ mAMs mAve mET mOj mUzA maDI maMq mahA mano meSv mewA mk mmat
-8 moj mpl mudr muku muly mv nAI> naMd netr niba nkI nukU nukr nupr nyAy nyU nyUm nyag oBan oLaK oMdI oMk ogy oktA
-8 oky omap pAY pAnq pArv pArw pArz pUrv padm pitt pizw prAR praB praS prem prer puwa puz q> qAU qaRI qarI qasi qor
-8 qqI rRAM rTik rUko rUra raDa rbal rdaC reMc rekw rezA rgy ripw rivr rki rmAk rnal roqA sAmp sTaL sUy saNK sacc
-8 sapo sarg sarj skU skan skf smar soc spe srut sse stU stom stot sukf supr svaB teu tey tfR tine tisT tkAr ttv tuti
-8 tvAt tyAS tyay uLe uday uhU uj> ujaM ukt ulb umAr uraN ureS uroq uruA usAr uss utIk uts utsu uvAk uvAt vAno vED
-8 vaMS varR varq vart vimu vyAh wAP wS web weli weq wre wren wt wyAn yAnq yaTA yagr yajY yanw yec zAR zAo zIrI zWao
-8 zaz zs zuo zwad
-7 <AD <AP <Ade <Agn <AjY <Anu <Ap <Av <Cav <Cuw <DO <Gft <Ir <Kel <Kud <Oz <Sam <Sf <Sr <Suc <SyA <We <aMS <aSv <agr
-7 <anU <ani <ant <aru <bIm <baw <cAM <cAh <ce <dAS <dIr <das <duS <ekA <eka <eks <eli <ere <es <gAR <gaM <gaR <gar
-7 <gay <guh <hAT <hAi <has <hf <hin <his <iMs <ilA <ind <jYA <jaq <kI <kUp <kah <kan <ke <kfs <len <li <liK <lih
-7 <log <mIn <mUr <meG <meq <mer <muh <nAg <paM <paN <paQ <paY <pul <qAv <qr <rUp <reK <riS <riw <ro <rom <ruc <rud
-7 <saY <slo <sto <suy <tAd <tAp <toy <tu <tv <uc <ujj <ull <upa <vAj <vIr <wE <wU <wem <wv <yAv <yUn <yav ADip AH>
-7 AMc AMti APik ASA> AcI AeMg AgId AgaD Agne Ajap Akaq Akro AnAM AnoM Apek Ardr AroM Asao Ayab Aye Ayik Ayoj Ayu
-7 AyuD AzA Bag Band Bart Bav Bay Bitr Bk Buta CAp CIr DUm Dahi Dase Dfti Dio DizW Dva EMq EMqa ESv Erav Ety EzR Hl
-7 IA Ija> Ine> Iqan IraT ItIl KAlI KAu KarI L MDit MSu MU MbaM MgoM MkA Mki Mkit Mpan Mskf Nc Nd Ngak Ngul Nkan Nn
-7 Nr RAc RAre Rane Rqik Ru> SAKA SAnt SIl Sakt Scar Sci Seza SilA TAp TUl Tiyo Tun Uba> Ukt UpA UpA> UpaR Upam Urab
-7 Urt UrvI Usar UzA Wara YAt Yao Ycam Yy aKA> aKt aMni aMr aMy aMz aTAk aTAr aTi> aWan abD ades aheS ajr akva akzy
-7 amft anoj antk apn aqe> aqg army arty aryu asAy asUy atAe atiB avIM avey aviR aweM awip awk azwA bAb bAjI bAwa
-7 baku bal banA batA bec beh bes bind boDi bt bul cCay cEt cIn cunA dAyi dIkz dIp dUs dUz dabA dast dasy deSo diSA
-7 div dizw dol dos drO dru dur dvip ePa eRy eSAn eSiy edA edAr edao ei ejeM ekzA elA> elI> ele> enqA epa> eqi erA>
-7 ere> esa> esan etrA evaw eya ftIy ftti fzRa gDa ginI gol hAB hAni hd heq hk hone hos> hot iMdU iMdu iMqi iSiz igr
-7 ihit ikec iket ikew ikta imiw inAr ineC iniD inwi inyA ipri irUp iviD iwal iyA izad jAe jAti jajY jamI jasv javI
-7 jog jug kOs kaW kapi katA kate kend kfsn kilo kinA klip koRa kroD kuW kuca kzI kzi lAiq laJ laMk lane lasI leKa
-7 leb liKi lime lleK loc lom lqa lsa lva lyAR mARe mATi mAme mApt mArk mAtr mBah mBo mUly maRi mats mayU mba mhA miw
-7 moh mow mpAd myAn nCa> namu ndr ndu> niSA nimb nisk niyA nizk nnat nt> nutt nuy ogak okza opI opa> opan osa> ovar
-7 pAca pAva pUr pUrR paMj pari pary piN pol pot prAc prAy prat pti puli puna puzp qaha rAKn rAkf rAnt rAsw rEz rSan
-7 rUp raNa rahm rati rca> reG reKA risT rkaw ruha ruza rvav rvh sAWa sID sUd saM sajj saki sann seke sela siri spat
-7 spf srav stAr sund svAm svI svay sved svin tAse ta> taHp tark tayA tfp tiT tili tio tiry totr tpat trAc tuly uKI
-7 uSal uYj ucC udB udD udyo ujav umat unar upAM upac upam upas urAR urb urve usal v> vAQ vARI vAca vAmI vES vadf
-7 vajr vapU varD varc varz vasT vasu vato veR vfk viD vikr vk vyAj vyav wAra wEM wara yAM> yAsA yaMt yahi yeg yik
-7 yogi yuD yug zWAM zare zet zit zwao zwio zya
-6 <ADI <Ag <Ahv <Aro <As <AsT <Ay <Ayo <Ayu <Buk <Cap <Co <Gar <Gus <Id <KAd <Kil <Od <QAM <Sak <So <Su <UM <Ur <aD
-6 <aG <ap <azw <beg <dAK <dIp <dO <dUt <daM <daS <det <dvi <el <en <er <eva <gir <gr <gri <hAl <ho <in <jim <kfz
-6 <kim <ko <kze <lA <lAi <lAl <le <leK <mAD <mAT <mAh <mAi <mI <mUt <mah <mek <mew <miT <mis <nAm <nAr <nas <now
-6 <nyU <qAl <qew <qig <qis <rak <re <rig <sIK <sIm <sUk <sig <sub <tU <tan <to <ucc <udy <uj <vAc <vAp <vag <vfz
-6 <wre <yAm <yAt <yug <yun AMnA AMva APa> AQaL ASay Acav AdI> AdvA Adya Ae> AhAt Ahv Aib Aina Ajya Akul AlAv AlI AlU
-6 Alay Alu Amag Amin AnDA Ao> Apaq ArT Arq Arw Aswr Ate> AuMd Ave> Avit AyAM AyAm AyIk Aya Ayal Ayi BAgy BAj BaN
-6 Baek Bft BiB Bs Cl DAr DAri DUma Dyam Eo Gna Gus IMg ISa> Ica> Imat IpAs IsAW IsI Ivan KAw Kate LA> Lav McI MdE
-6 Mga> Mkf Mpa> Msad Msk Mtr Myo NKal Na> Np Odr Opa Oy PEl Pil Pir Pre RWa Rase Rqao SElI SIt Sadv SamI Sart Sata
-6 Saya Sira Siv Sizw Sru Td Tu> UA UcI Udan Umi Umi> Upa> UrRA Ury Uti Uu Uyi WI> Ycav Yjal aDam aDid aMB aMD aMG
-6 aMT aMhA aMsT aMtu aMwr aRIc aRqU aYcA abb abj agaL agn agup aki> akoM amBu anAo andI aneu anor apil aqat arUm
-6 areg artI aruR arzI asaR atur atuz avAb avIn avIy awen aww bAda bacA baro bda bdak ber bn byU cAh cCA> caya cuk cv
-6 dAb dArI dAtA daS dadv deKi dig divy drAv drav dukA durB durg dvAd dvit eA eKan eMj edi> eha eje ekav enu> eo epan
-6 eqa eri esI> esah evaM fhas gAN gAT gaMD gaRi gase gopA gran guRa guj hAT hAkA hEm haMg hacA hast her hfda hiMd
-6 hira hni huM huti iA iBAj iMSa iS> iSca iSt ibaM ibr icay id> idam igam ihAs ihar ij> ijay ikAR ikzu ilip inIo
-6 inet irAS irij isP ism isw iu iyAl iyoM izv jAg jEs jisa joM> jor kAdv kalu kand kanh kany kaw kawu ke> kfp koS
-6 kowi kozW kro ktAn kuRq kuSa kuts kuw kzA kza lAI lASa lAne latA lep lih lita llU llak lohi lpa> lpan lqar luk
-6 lukA mAly mBI mIw maMt magr mahI maru mbak mil minI mitr mon moq mudg mukt nAB nATa nAq nID nOk nU> naBa nadI nahi
-6 ndao niDi nimi nipA niyo nje nke now ntu> nupA nuzy nwah oMg obar ocan oki oqaR oqaS oswa ots pAMt pAnA paQ pani
-6 paww pey pk por prAk preq pres puR pyAM qAl qIj qUn qale qara qie qul rAj> rApt rDA rIti rSak raBf raMB raMg ratn
-6 raty reR req rezW ripu rmap roD roDI roR rob rqa rtAo rtan ruR ruti rved ryAd rzap sAD sAkz sAvi sOm sUtr saBA saP
-6 sad> satt saty sci sd se> sena sewi siK sisw skAr skar smAr snu som soq sto stu suDA suga sunI sure svIk svap swi>
-6 tAo taTA tadv tanU tao tap te> tfk ti> tiba tikt tise tizW trAM trao tri tsar ttar tuo tva tva> tvao uKya uMs uRW
-6 uRav uci uhy ujar ukl ulk ulm ulw unn unyA upAy upav upt urag urus uruz urvi us> utta uww uyu vIkA vIp vade vani
-6 vatI veS veta vezw vfza viB viSv viro vist vizR vl wAi wAne wom wor wrI wri wuk wut wwI wyA yAc yAmu yUj yaBA yacI
-6 yace yahu yant yarA yoD zaR zarA zase zik zpak zwra zwu
-5 <ADA <Ah <Aj <AkA <BAr <BIm <Bal <Baw <Bit <CAp <DU <Df <Gaw <JAl <KAl <PaM <SA <SIr <Se <aBi <aBy <aDi <aK <aMt
-5 <aN <aP <aS <acC <amb <bAR <bih <cI <caM <cam <cat <cy <dAm <dar <diK <ej <ena <fc <gA <gaj <hem <heq <is <izw <jE
-5 <jIt <jIv <jab <jag <jal <kak <kfp <lak <mAl <mAt <maD <maM <maj <mem <mil <min <nA <nAs <nAv <nak <pIn <pUt <paS
-5 <pah <paw <pra <rAm <req <rez <roj <rok <ru <ruk <sE <sIt <sO <sUr <saM <sab <sad <saj <sam <suK <sve <swA <swr
-5 <tar <tum <up <usa <vE <vaS <vel <wel <yog <yoj AI> AMSu ASI> ASit AYc AcA AcA> Adao AdeS Adi> Agaj Ahy Ajad Ajao
-5 Aky Alik Amik Ani> Anik Anta Apan Apti Apur AraK Arh Ark AruR AsA> AsI Asa> Asan Ase> Asik Asu> Asy AvaD Avft Avik
-5 AyA> Ayar BAgI BAra BAvy BAzA BOt Bane Baw Bd Bisa DAn DAna DIc Dan Dao Den Di> Dik Dipa Dum Emi EsI Etr GAta HA
-5 Ice Icy Ida> Ii IlA> Ima> Ipa> IrR Iry Isa> ItA> IvI Iya> Kal Kaq Kit KyAt Kya LaR MSa McI> Mca Mca> MdI Mda> Mdar
-5 Mgre MkI Mka Mkal Mkan Mkr MqA> Mqo MsI> Msa> Msak Ngal Ngao OqA Pala Par R> RAm RIo Ra> RanA Rik Rita Rqap Rqu
-5 Ryao SAl SAs SaN Saha SarI Sast Savi SiKa Siy TAnA Tao UI Uha Usa> Uta UzaR Waha Wav YAna Yap Yjan Yk Ym aAu aBas
-5 aBy aDim aLA aMKy aMb aMde aMdi aMj aMkS aMkr aMkt aMp aMv aSam aSru aa abAw abud acAn acI> adAt adal adm ahi>
-5 ahiM ahm ajj alel alin amUh amUn amaJ amik amud anaK ani> anub apri apta aqaR aqq arIl arRI arRi argI arhi ariB
-5 aric arjI arne arun asty asu> atig atis atn avi> awAu awav ayAI ayy bAD bAi bAw bDi bah bahu baj basu bed biB bic
-5 bud bule bv cAhe cAl cAr cCad cCah cI> cal cet cun dAha dAna dAy dDi> dUra daSa dant dde devI diKA dil dinA diyo
-5 doM> driy duHs dust duz dvAn dyam eKAu eMs eca> ecan edan eja> ekAn eko> ekwr emA> enq eqiy eriy esw etan evad f>
-5 fSa> fzR fzw gAnA gU> gama gari garu gew god gom grI gre gul hahi hind hit hma hun iDAn iGA iMd iMw iSra ia icC
-5 icCe idDA idy idyA iek ijYA ija> ijar ikAk ikeM ilq ilv imal imit inAk inay ind indu inn inw irB irab ird irm irvi
-5 is> isk itAm itIy itiy ivas iveS iyA> iye izWi izk jaga jamb jana jany jina js kA> kAkI kAmy kAne kArq kAuM kEm
-5 kI> kUl kaL kaRq kadv kane kao kart kft kori ktA kta kul kumA kve kyU kzAm kzam kze kzep kzet l> lAha lAin lEM
-5 laBa lanA latI leMg loh loq lpa lyA mAR mAny mAtA mId mOl mUl macA mahe mant manv mapu mary mbar mfd miti mna mor
-5 nAMk nAe nAhI nDu naH nadv nahu nalo nane napu nare ndA> ne> newa nidr nirD nird nirg nirm nirv nnA noM> nqA> nqu
-5 ntaH ntar nusA nuv nyAs nyat nyu oMq oSA oda ogav ojan okan okat oni> oo oriy ozW pAka pIt pIw panI paqa payo peS
-5 pes pew pic pitA prAt praD prad praj pras prav pray pta puro pus qAi qalI qave qiy rAPi rAj rAnI rDa rGa rIb rIh
-5 rItA rTI raKe raRA raT rale ramy rane rarA rarI reMq reka rine ritA rity rjan rnu roc roh rohi romA rot ruci rudr
-5 ruta ruv rvad ryAy rya ryaM ryap rza rzi sAT sAiw sAu sImA sOv sUn saMn sacI sae saly sam samm saro son stam stav
-5 stik sunA suvi svA swam tAli tEl tIsa tUn tak tamB tarA tarI tikI tivi tiyo tma tom toz trap ttao ttik tum tuzw
-5 uA> uKa> uWA uban ucCe udAh ukAn ull ulya umAn umba unda unq upal urAn urB urUp uraM urab urg uru uruv usk usm usp
-5 ut> utTA uvan uzk vAdI vApa vAtI vEd vIra vaBA vaDA vaDI vaRe vaRy vakr vall vanI vasA vast veri vez viG viSe vicA
-5 vid vidy vij vinA vitt vizA wAka wanA wane wen wio wip won yUh yUw yaRa yaks yanh yara yata yavA yava yeR yika
-5 yitA yuj yuv zIr zIy zaD zaRa zaq zay zita zwam zwi>
-4 <ASr <AcA <Ak <Avf <BE <Bag <BrA <Ek <Kar <Ko <Ku <M <Sev <Si <Sil <To <aNg <ab <aj <aji <anA <apr <as <asw <av
-4 <avi <baQ <bac <bah <baj <cAl <dAy <deK <df <dil <div <do <du <gAy <gan <gi <gur <har <he <iM <jAy <jam <jav <jis
-4 <ju <kyA <kzu <liN <loh <lok <mAr <mUl <med <mel <men <my <niH <nir <pAW <pAp <pE <pad <par <rA <rU <sUc <sUt <sar
-4 <sir <sl <sta <suS <ut <vAm <vaj <var <vas <veg <ver <vih <wy <yU <za ABa> ADAr ADik AKy AMb AMsu AMta ARap AWa
-4 AcC Agy Ahak Ahan Ahn Ain AjA> AjI> Ajak Akas Ako> AlA> AlIn AloM AmA> AnA> AnI> AnaM Ane> AnkA Anq Anus Apit Apt
-4 AqI ArI> AraM Arag Arg Arj Ary Asav Ast Astr AtaM AvA> BAs BIr BIt Baga Bara Big BrA Ca> Cat Cin DAt DIm Dar Dav
-4 Dip Ds ElI Ese Eva EyA Gav Hr IM> ISv IcI Ikar IkzA ImAn ImeM InA> Ita> Iva> Iya JAl K> KalA KyAn Lal MA MBav MI
-4 MKye Mbar MdU MgA> Mgal MjY Mkar Mko Mkt Mkz MnA Mni MsA> MtrI Mu Mvar Ngi Nkt Ns PaM Pik QUM Qat RIy Rak Rapa Ri>
-4 SAh SAk Siva Sva Syak T> TAn TAna Tak Tap Tit Tv Tya> Uma> Uran Urva Utr Utra Uwa WyA Yca Ys aBA> aBAv aBUm aBi
-4 aBiv aDIl aDar aGn aLal aMca aMkf aMku aMkz aMs aMve aSAs aSas aSc aSm aTA> aTan aWi abAn abak acc acin advA aek
-4 ahAm ahAp ahmA ahu> ajY ajak akAI akUr akao akk ako> akt aku> ali> alit alp amAv amB amm amp anAe anT anit antu
-4 anty anuc anuj apAs apek app appy aqal arAb arIc arId arIr arim armI aroM artA arta arzA asT asao ase> ast asvI
-4 aswi asy ataH atiS atip ativ ato> attr attv avAI avAh avAn avaR aveD avil awak awal awan awu ayI ayaM ayi ayit
-4 ayog bAh bEs bIc bac bdA bel bew bid bij bis biw bor cA> cCit cama can canA cit cs dAK dAra dDa> dIc dakz dana
-4 davA deSI diS dina drA dra drap dus eDa eKA eMd eSa> eSan ecy eda> ehat ekat ere eswa etr etu etu> eva ezI ezW fNg
-4 fdDi fha ftav fti> fzwi gIt gOr gaR gaj gajA gal gata gnI gni> gor gun hAb hIn haRa haty havy hil hom hotr ht iDi>
-4 iI iM> iMs iRI iSa> iSvA iTi idD ihAr ikAm ika> ikk ilAs ilm ilw imAn imb inI inq ipAt ipa> irAm irv isak isr itIk
-4 ita> itao itrA ivAd ivAs ivar izW jAb jAt jAta jIt jYak jali janI javA jay jih jun kAY kAko kAya kOn kaka kaly
-4 kame kar karR karm kase kata kli kuS kzar kzat lAB lAe lOk lPA lU> lakz lalA lana leK leg liNg liP likA linI liy
-4 lka lu> lyAn mAn mAyA mBa mBa> mBak mIn maRq mame many mavA mbA mbi mika mit mmI moha mok mra msa muL mud myao
-4 nASa nAT nAga nAnA nAtm nDak nDav nIy na> naga name natA nata nir niru nive nna ntra nuB nug oSa> oca ogI> oga>
-4 oge oka okt olan otr owo pAd pAla pAri pOr pad> pakz pame panA para pasT paw prac puM pun puw pwa qal qu> rAkz
-4 rAtr rAya rBa rIz rRa rRam rTa rU> raBA raK raRa raRy raSA ranh ratI rem rez riRA ric rida rie riy rka rmA> rmi
-4 rop rpa ruo rzak sADa sAda sAh sAi sAm sEn sIw sPo sTAn sTAp sUt saMG saMK saMv saMy saN sady samp sew slA smi
-4 soma str strI suB suv sva svar svat swr tA> tIc tIla tIy tahu tam tama tan tara tase tav tih tiko tna toM> trAs
-4 trak tray triM trid tti> tul tur tuz uDA uRq udak ugan ugr ukad ukra ulah uman umb upad upak urd ust utka utt uza>
-4 uzka uzy vAd vAh vAsI vaca vaj vakt vaq vaqa vata ver ves vha> viS vic vile vini vipr virA viz wAI wAk wIp wa>
-4 waha waka wel wi> wik wro yAna yApt yAsa yadv yatA ye> yoga yuDa yuta zAM zAk zIt zka zkar zmA zmAn zwak zwi
-3 <Ad <Ar <At <BU <Bar <DAr <Ge <Ju <PAM <Par <Pil <SI <Siv <ag <aha <asa <asu <asv <ava <az <bAM <bAk <bAs <bAy
-3 <bad <bas <bim <bip <cal <dE <dU <de <duH <dve <ev <guM <isa <iz <jAg <jas <jin <joq <kiM <kir <kis <kus <la <mad
-3 <man <meD <moj <mul <mus <nis <niv <niz <pAM <pAR <pAn <pAr <pO <pf <pre <pri <rat <sAM <sAm <sAp <sAv <sat <sin
-3 <so <sro <su <sv <tul <udA <uta <vAl <vAs <vAy <vEk <vi <viB <viS <yu ADan AMs AMw ARq ATa> Aca Acan AdA> Ada>
-3 Agat Agn AhI> Ahm Ail Aiwa Aja> AkAr Akar Ake> Ala Ale> Ali AmI AmI> Ama> Amak Amay Amy Anap Anya ApAs Apa> Apak
-3 Ara> AraR Arad Arak Arao Arik Asak Asi Atf AtrA AvAn Ayan Ayo BIm Bak Bic Bij Bim Biz CAy Can Cap DAra Da> Dak
-3 Dana Dur Dyak Ena> Gan Gawa ImA Ina Ina> Ipa Ita Iti> KAt Kan Kat MDa> MSa> Mdr Mha MjI Mku Mqa> Mta> Mwa> Mzw
-3 Nga> Nka Nm Oe P> RAM RakA RakI Rako Rap RikA Rqak Rya> SAlA Saka Sik Siz Ss Suk Svar Ta> Tana Ula Urat Uza WAn
-3 Wak Wava Ya> aBis aDAn aDy aDye aLa aMS aMg aMgI aMh aMq aMt aMtr aNgA aPal aTy aYca aba> aca> acan ad> adat ahA
-3 ahAB ahAd ahI ahar ahat ahu ajit akAS akI> aka> akak ake> alab ale> alg aloM amAR amAp amao amb amit aml anD anIy
-3 anda ane> ant> antr anum anv apAl apar aput arAl arAy arB arDa arIk arIt arU> arUk arc ariR arit ariv ariz arkA
-3 arna arp arr ars aryA asal asi> asm aspa asra astu atA> ate> atib atiz atrA attA aty avA> avAy avir aviz ayAc ayah
-3 ayan b> bAj bAl bara bas bre cAla cAri cCm cCr cara cik cyA dAs dalA dala day dfz din dma dro eMc eSa egA ela>
-3 ema> epa era> eve ewa> eza fr ftt gAra gId gad gat gavA ge> gin gya> hAr hArI hAs hel hiM hiz iBA iKA iMq iMsA iSc
-3 ihA ikAs ikal ikao ill ima> imar ipak iqa iran irg isar isp it> iti> itra iwar iya iya> iyu izy jAp jab jag jaka
-3 jamA jasa jata jaya jen jita kAS kASa kArI kAra ka> kal kaq karz kavi kaz kiM kil kir kis koSA kri kuru kya> kzIr
-3 kziR lAi lAkA lAla la> lac lase lav laya lewa lik lip llI lmI loka mIk mIr maja maka mand marI matI muk mus nAm
-3 nAmA nAv nIz nakA nao napa narA navI nda ndan ndra nhA ntak ntik nus nwa nyA oBa oDa oDan oLI oSa odan odar oha
-3 oni opi ora> osw ovi oza oza> pAda pAta pAw paT pad pana par pasa patA pata pavi pos pra prak pram qA> qAv qa> qav
-3 rAP rARa rAma rId rIkz rIm rIq raBa raG rabA raca rahe ramA ranA ranI rasi ratA ravf rda rec rej reqi res reu rey
-3 rga rha riR rig rija rka> roj rok rota rqa> rsa ruc rwa> ryA ryak sAM sAW sAmA sAra sIm sIs sTA sUna sWA saMh saMr
-3 saha samu sen sitA skr snA sru star suD suma sura swrI tAko tAnA tAp tIk tIko tTa taT tab tahi tal tanh tapA tavy
-3 td tike tim timA tipa tmA tpa trI tra> tsA tu> tvA tyAc uBa uDAr uKa uKy udr ukk ukr ulU urav urv utra uvar vAr
-3 vAs vAya vEr vIk vIr vaD vame varI vawa viDa vitr vivi viza vya wak wakA yAlI yAp yI> yakt yame yao yase yon yot
-3 yut zWA zWa> zad zaka zao zwr zyA zya>
-2 <Ada <BAz <CA <Dv <Go <PAi <PE <SAr <Suk <Sv <aM <ac <bAh <bAl <bAr <bE <ban <bf <bol <br <car <cin <dev <di <doh
-2 <dur <ga <ge <grA <hA <han <jA <jAn <jo <kat <kur <lI <mat <pU <pat <pu <pun <qi <sA <sAD <sAt <sTA <sak <sav <si
-2 <siM <som <spr <sun <sup <suv <tA <tr <tyA <uda <us <vf <vic <vid <vim <vip <vir <vis <viv <vy <vyA <we <wr AMcy
-2 AMn AMq APi AQa ARi ASa> ASv ATa AWI AbI AcI> Aci Ada Adan Adi Ahe AkI Akf Akza Alak Alan Aly Ama Ana Anan Anav
-2 ApI Aran AsI> Asa Atak Avan AwA Awa Awa> Ayat BUti Bava Bin Byu Cid DA> Daka DikA ETi End ErA IkA> Ike Iko Ila Ili
-2 Ime Ira> IsA Iwa Kar MBA Mba Mci MmA MsA Mta Mwa Nga Ngu OA Pa> RAr Rit Rqa SAn Sab Sak Ski Tiv UMg Ua Uda Ui Ura
-2 W> WA> Wa> Yja aDI aDik aDu aDv aMd aMda aMgA aMgr aMk aMkI aMka aMsk aMta aPa aRAr aRw aRy aSI abU acA> acC acCa
-2 ace> agA agan agat agav agra ahAn ahan ahas ahi ajAt ajYa akA> akI akah akz akza alAI alk all amA> ama> ampA anAI
-2 anAt anAy anU anao anap ant anu anur anuv anvA apat apo apur arAD arAI arAc arAr arAv arS arSa ara> araR aral arda
-2 are> aris ark arm arya asA> asan asat asav ase ask asti atI ata> atsa att avU avah aval avam aya> bana bar bil brA
-2 cArI cCI cCe cak cala cita dDa dDi dal dara deva drak ema emp ena> etA eya> fl ftta fzWA gAy gI> ga> gada gam gao
-2 gar gav guM gya hAi hAra hAy hama hana harA het hin his hon hor hul hva iDa> iMS iSv idr ijY ilel imA imm inak
-2 iraR isa> ise iswa itA> itf itta ivf iyak izw izwa jAm jAna jal jan jin jit kAl kAlA kah kahi kap kara keS kfta
-2 ki> kin kon kra kuR kuc kula kum kzA> lAv lAy lag laga lahi laka lao lapa lel lew lya> mAD mAT mAn> mAo mUla mUz
-2 mad mada mah maj med mew mun nA> nAS nAg nAk nAvA nDa naha nakI nake nako nase ndu nig niv nmA nta nuz nya oA ogI
-2 oli oma one oqa pAW pAl pAs pAt pAy pUra paR pade pahu pfz pit pre pro pura pyA qaR qaS qak qrA rAD rAK rAja rAsa
-2 rAva rIk rIo rIy raP raTa raba radA rah rakt rama rasA rata rate rav ray rayo reK reS rga> rik riv rma rma> rog
-2 rom rtA ru> ruk rut rva rwa saMc saMp saMs sab sah sale sana sara sek spa sta sum sur tAk tAra tIl tU> tane tar
-2 tari tat tib tot tpA trI> tsa tti tyA tya uSr udDi ukU ukta umm uny urak utar uvA uwa vAda vAha vAl vAsa vaS val
-2 valI vana var vara vas vay vaya veg vet vip y> yA> yAM yAka yAta yU> yaS yak yake yama yana yapa yu> yum zA> zak
-1 <AI <An <Be <Bf <Bo <Pr <QA <SrI <aga <an <ana <bal <bar <be <bi <bis <by <dra <dv <gam <gat <hot <kft <nik <niy
-1 <pak <pas <pfz <pi <qe <sn <sp <sur <sva <te <ty <yo AMS AMcI AMt ARa ASI ASi Aa AdI AhI Ajy Akz AlA Alo Ami AnI
-1 Anak Anat Anu ArAm ArAt ArAy Arya AsA AtA> AtI> Ata> Atr Ava Ava> AyA Bar BiD Buv Dit Dye Ea Ena Ikz IlA IlI Ile
-1 Ine Irt ItA IvA Iva KAl Ka> Ma Mga Mqa MsI Oka SAM SI> SIr SanA Sil Sir SrA Sya Tiy Uka Una Usa Wah Wik YA> aDi
-1 aH> aMK aNk aRa> aga agr aha ahe ahin ajA aja> akU akam akan akar akas akra alA> alI> ala> alao alat amar ameM
-1 anA> anDa ana ana> anah and ano anq anta anuk anup anya apA apa ape api apt apu arAt arI> arR arT arU aran arg arh
-1 arj arn arz asTa asah asr atI> ate ati ats ava ava> avao avy avya awA ayo bAM bAd baM bala ban bin byA cAra cCan
-1 car cay ci> dA> dUr da> dak dam dan das di> dik drI eja ekz esI ewi fti fty gAM gah gala gan gara grA gra hAv hal
-1 har harI hav hlA iDA iDi iH> iMg iRA ikA ikA> ika ilA imi itan ive jAn jam jas jis kAr kUr kab kac kala kamA kana
-1 kapa kes koR kol kor krA ksa kti> kun kzR lA> lAk lI> lab lak lay le> mAna mBA maD maha mal man may men miS nak
-1 nas nay niD nika niz ntr nuk nupa oja opa ori pAr paC pala piR pip ple qew rA> rAR rAv rIt rIta rSa ra> raB raR
-1 raRI rab rad raj raja rakA rakz rame ras rasa rayA rca rid rij rip riyA riya rmA roq ruz ryo sAd sAr sava ska sro
-1 stA stI sun sya tAl tIs taB taM taS tac tah taj taka take tamA tas tev tik tra tta ttr ua uca uka uka> upa uro uva
-1 vAc vAk vAn vAri vAt vaR vac vale vao varA varU vat vaw vft vha viv vyA wam wap wav wem wra wsa yAcI yAd yAj yAm
-1 yAt ya> yaT yaj yakI yo> zWa za> zwa>
1 <AM <Ac <Al <BA <BI <Ba <Br <Bu <Ca <Ci <Cu <DA <Ga <Gu <Ja <Ka <Ke <PA <Pi <Sa <Sy <TA <ama <bA <bI <bo <can <dA
1 <dy <ep <gU <hu <im <ja <je <kul <muK <ne <no <ny <pA <pAd <pI <put <ra <ri <sI <sa <san <sr <tI <ti <ve <viD <vr
1 ABa ADi AIM AIl AMD AMv ASa AWA Abe Ace AgA AgI Agr Aha AiM Aik Aim AjY AkA Aka Akr AmA Amah Amar Ame Amu AnA AnU
1 Ane ArAj ArAn ArAv Arat Ard Aro Arz Ase AtA Ata Aty Avas Ave Aza BAn BUm Bad Ban Bas Bik Bip BrU Cak DI> Der Did
1 Dru Dus DyA Eke Ele Era Esa Eza GA> Ga> Gar IBa IcC Ija IkA Ika IpA Iqa Ira ItI Iti IyA Iyan KaR MBa MDi MKa Mda
1 Mdi Mdu MgU Mgr MjA Mja MtA Mva NKa PA> PAl PAr Pin RAl Ras Rat Rqi SUd Sal Sap Sas Sav Say Sle Sma Sra Sud SvA
1 TA> Tam Tan Uma aBa aBf aBo aDo aMn aMw aQA aRA aRa aRap aRi aRyA aSa> aSi aWa abA aba acA ada adr aga> ago ahA>
1 aha> aja ajo aju akal akaw ake akf akze alA alI alak alik amU andr anir anoM anyA apa> apak aqA aqe arI arUp ara
1 araT arak aram arat ari arik arl art asA asTA asa asar asva asw ata atao atap atik ato atta atyA avA avI ave awa
1 ayak ayam azA aza bAn bIr baD baha bay bik bra bya cAn cCa cCo ca> cat cya dAt dI> dIk ddA devA dit dri du> dvE
1 dvi dya dyo eKa eSA ega ekA> ela ele eli ena eni enu eta ezw ftI fza gaD hAd hAn han hao hara has hat hus hut iBa
1 iDa iSe iSo iba idf iga ijo ikI ikan ikf iks ima inA> ina ine> ino ipA ipa ipl ipu ira> iri iru isa isi itI itI>
1 ita itam itr itt ivA ivAr iwa iyog jAo jAr jIn jIr jad jah jane jar jiy jya kAI kAM kAN kAR kAc kAg kAk kAs kIl
1 kIn kaR kaha kale ker kev kim kit kke klA kla kle kod koq kow kur kut kvA kyA lAg lama lap lez lin lle lo> lop lyu
1 mAg mAk mAp mAs mAta ma> mac mag mane manu mao mat mer mey min mir mis mita mma mpA muh mul mut nAD nAM nAh nAp
1 nAt naK nad nah nal naq neS nid nih nis no> noM ntA nti nuh nuj oLa oMka oMn oRa oSi ogA okA oke olA oqA ora ota
1 oto oya pAI pAM pAn pI> pIl paS pak parI pas pav pava peM pek pik pin prO prah ptA pu> puk pul put qAr qAw qI> qan
1 qas qig qyA rAM rAu rIn rRa> rTi raS rahi rakI rast rava raya rde rek reza rgA ri> riS rio ripa riyo riz rla rol
1 rud run rvA rwi sA> sAk sAp sAv sTU sUr sa> saMd saY sac sahu saj sak sama san sapa sat sav siD sin sir sis sit
1 sko slo smA sna sor stA> sud suh sup swa tAM tAh tAm tAt ter tfz tiS tir tis tiz tkA tka trA tram tre tse tta> uDi
1 uSa uba udy uho ukA ukI uke ulA ula umu una> unt unu upA upar urI ura use utA uta> uwI uwe vAR vAg vAi vAm vAnA
1 vAna vAne vAra vI> vaM vad vala vap vase vel viR vim vir vis vit vra vya> wAn wah wan was we> wiN wrA yAk yAl yAs
1 yaM yad yaka yam yan yap yeM yuk yup yuz zI> zRI zRa zRi zat zav zkA zpa
2 <Asa <Ava <Aya <BAv <JA <Pa <Po <Ta <Ti <WA <Wa <aBa <amA <apA <ar <ba <dI <da <deS <fz <gra <ha <hi <ik <jI <lU
2 <mak <pAl <pAs <paR <pan <pr <sUn <spa <tra <uk <ul <vA <vAr <vat <vft <vh <vit <wi ADA ADa ADv AGa AKa AKi AMca
2 APa ARa> Aba AdD Ade Adu AhA Aiv AjA Aku AnD Anam Anar Ans Anv Any ApA Aqa Aqi ArA Arv Asar AvA Avy Aya> Ayam Ayao
2 BA> BaM Bal Bfg Bi> Bis Biv ByA Ce> Cur DIl Dah Dfk Dft Din Diz EMk Ene ISa Iba Ica Ida Iha InA IrA Iri Isa Ivi
2 JAr KAd KAk Kam KvA MDe Mgan Mgo Mna Mpa Mqi Mra Msu Mwi Mwr Mya Nge OSa Ohi Ota Ova PAI PAn Pan Pe> Pis PrA Ran
2 RqA SUr San Sar SiS Sro Su> Sul SyA TAy TaM Tya ULa Uba UkI Ume UrA Uro Yji aBA aBu aCa aDA aDI> aDi> aMc aQa aRya
2 aSan aSr aTA abr abu aca adI adU adak ade ado ahit aho ajYA aji akl ako aks aku ale ali alo alu amAr amaD amo anAr
2 anAv anag ao> apAr apr aqa arA arA> arAm arG arP araB araM arah araj arav aray are ary asam aso asu atU atak atav
2 avar avf avi avyA ayA bI> ba> bahi bim bit bri bu> cAM cAt cCA cam cap cas ciw dIr daM dab dap dat dgI did diy doM
2 duk dyA dyu eSi ea ecu eju eko elI emA ene epar esA ese etI eyA fSa fTa fgA ftA gAB gamA geM gri gu> guh hAM hAk
2 hArA hUr haR had hag ham hasa hay heS hie hij hik hol hvA iSr iha ija ikam ikar ikz ilI inA inda ini int irI itar
2 jA> jAy jaj jak jama jat je> jeM jiM jim jus jvA jye kAp kAu kIk kIr kOt kaRa kan kat kav kfs kiS kiw klI krI kra>
2 ku> kus kwi kya lAM lAt lIl laB laN laS lad laj let lij lil lim lla lma mAd mAh mAne mAt mOk mUn maY madv mahu mak
2 mar mbe meM miM mik mme mo> mur myA nAl nAr nAva nDi naB nab nama nana nap nde nes niS nim nqA nqe nta> nte ntu
2 nvI nva nyA> oba oga ojA osa pAc paya pfS pfs pi> pli ppy qim qis rAi rAk rAo rAs rAy rIr rRA rUM rat rba rel rgI
2 rhi rta> ruh rve rvi rvo sAs sIl sU> saB saD saMt sala sar sari si> sig siw sma sni srA sre sta> su> suM sub sul
2 sut sve svi swe swi tAc tAj tAr tAy tIv taD tay tid tij til tip tiy toM trat tsu tte tuH tun uWa ucA uda udv uhA
2 ukz uly urA> urat ure usA usa utr uyA uzA uze vA> vAS vAry va> vaB vfn vfta vfz vhi viSa vig vikA vva vyA> wIv wad
2 war wat wep yAS yAg yApa yUn yanA yat zAr zaS zar zwy
3 <BUt <CI <Gf <In <Ki <Sra <Sva <ah <ak <ame <bU <dr <ft <hI <il <ir <nu <pa <rI <sAW <sw <sy <udD <ug <yA AIp AJe
3 ASA Abi AkU Ake Ako And Ani Ann Ape Arav Are Ate Ati Azw BAr BI> BU> BUk BavA Bit But DArA Dad Das ESi Hza IdA ImI
3 ImU Ise JaM KaM Kum MqA Mse MvA MwA Nah Osa RyA> SA> SakA Sat Sca SrU Svi Sye TAl Tar Tat UMd UbA Ukz UlA Upar WaB
3 YcA aBU aCi aTi abl aci advi age ahI> ahir ajy aki akv akw alU ami ani apal aqa> aqy araS ariy aru as> atAr atu
3 awe awi bEM bap bav bba cah ciM cil dDar dac dag dav diz dum dvA dve eSo egI ekI elA evar ewr fda fts gAm gana gas
3 gne gra> gur gus hA> hAp hAt hIM hak hap hava iSa iSi ian ida igI ihi iki iko ili inha ipp ipr irU isu itri iva
3 ivi iza ize jaN jaP ji> jig juL kAh kAi kaM ken kfz kom koz kub kuk lAS lAY lAh lAl lAn las lat lev lit lmA mAI
3 mAi mAnA mAv mAy mBu mUr maM mab map meS meu nIr nIt nahA nan nat naw ndv new nip nud nwi oko ome opA orA oru ova
3 pAR paY pab pag pako pan pao plI ppA prA qat qem qen qi> rOk rUd raN raTA rahu re> riM rib ril rko ror rrA rtu sOd
3 sTi sag sao sas saw sid ske sra> stE tAs tarU tft tin tut tvar udI ude uha uko ulI ule ulo upat utU uvi uza vAM
3 vAv vam vari vrA waM weM wiv wot yAda yAh yAn yUr yada yag yav yaw yun zWI zas zaw zip zwo
4 <ArA <Bi <En <KI <San <ane <at <avA <bAw <eM <eS <eg <gI <iD <jy <qU <st <vI <va <ya <ye AA AIk AMd ASr Adr Adv
4 Ady Ago Ahi Ahu Ajo Aqe ArS ArU Asam AtU Atar BUr Bam Bat CAt Car DEr Dal Ehi EpA EsA IPa Ini JyA KAr Las Mbi MdA
4 Mve Mvi Nke Nko Oko Oru Otu Ral RoM Rqe Rwa Sad Sah Se> Si> Sre SuS Suz UMk UmA War aDa abe abi acI adi alag amf
4 amu anE anar anh aqU arw atr avay awar bA> bAz bam bdu boM byu cCa> caM cad cao ceM daD dad dug dun eMt ebA eke
4 ely erA fTi hAh hAu haM hac he> hiy iKi iRa iby ike> iny ire isn iti jek jyo kAd kAn kArA kAy kAz kIj kIt kaD kaj
4 kik kku kmi krU kse kud lAc laD laM lal lan lda loD lwa mAM mAS mAc mAj mAm mAnI mAnt mBi mU> mUs mUt mu> muS nAI
4 nAn nakz nar nek nen nep nur nut odD ogo oly osA oti pOt pa> paN pap pat pe> piz ppa pran pyu qaM qah qar qeM qio
4 rAd rAp rahA ral rin rkA rkz ro> ruG rvar ryA> say sel sle sli spr sva> tAd tAg tIr tye tyo ukar unE unh upr upu
4 vEj vIe valA vati ve> viM vrI waR way wit wvI yAca yaB yaD yab yah yal yur
5 <aBA <aY <vAn AM> AMk AiP Apu Avi BAR BEM Buk Cav Epi IPi Izm KAc Mgar Mgu Mmu Ngar PeM PyA Ram SAS SEk SaM SmI
5 SuD Uko UrI aKA aMge aRu amah an> anaM aro avAr aye ayoM be> beM buB cArA caR de> deM duS eti evi fhI ftr go> got
5 iCa icA ieM ikt iku irA> ite jAs jIm jaK jaR joM jol kAt kSa kaN karU kay kek koh lOM leM> liM lie llo luw maB mav
5 mek mle nAj naD nib nye ohi oho omu pA> pAh pArA pUM paD paM paj pam pft pla poM pri qes rAl rAn rAz rUb rUn rUv
5 raM raRq ran ratt rbi rev rgu sPa sUk saS sadv smf sne soM takz tit trU tro tuh uri utI vab vav viy wAr yok
6 <AW <Au <DI <Da <aR <dvA <se <tya <wa Air Aog ArR IcA Iji Mre Ont OtU Oza Pol PtA QAM Sve UkA aWo aqi aqu atIl
6 avaj bao biM dBu daR dva fko gEM gug hah hoM iSI iho izA kAv kok krO kup mev mha nEt naM neM nel net nev nha nit
6 niy nul oPi ogr ott pAm pAv qek qiN rUl rUm raBi raD sArA same svAr tru udi udu uhi usu veM vfd vyo yaP zal
7 <ase <hos <hy <qa Agu Anm AsaM Att AvAr BEr GaM GaR IoM Oki UsA UvA aMkA adD adu anuh atm cyu daC dvI ecA end fto
7 ho> hrA inu izR jaM kag keM laR lar mAz mam maw meR nil nin nun oa orI paB padv prI pyU qAn qir qsa rAr reM> ruA
7 rur seM uwu vi> wum yAr yaR
8 <Ky <jY Aip Apr Mdv Rad ScA SlA TAr aoM avE bi> duy eMk ebu epA gup hra imu kAj kJA ket kuz oMm pru raq raw rir
8 rju rme saR so> uRy ugI uhu wAb wkA yar zaB zud zve
9 <Qe <WI <fg Mpy Rar Rma Uhi aMke dBi eLI ekU ers glo iMk ioM jep lub mArA me> nPi onh pda rAU rTA tUz uqU vfS woM
9 zah zan
10 <Di <eu <py Aho BEk IkI Izo Mme Ody Raw aMm bOd bUM guz icI itu jva lAr mEt muP ort parU pvA rUr sPI sji taR unO
11 <Ip <Je Dor Ekr NKy Odu Rah WaM dBa eBi esU esu ett huB iog kak kca niM puN qiM
12 <meM ADy Ahf Bok Ede aKu cez goM muR nho pra> rPe ruw tiM tmi tuR uQa voM
13 <Dy Ado Idv Tad aM> cih moM ory rIM rar zek
14 Eni TAM aMko fNK loM npa roM wij yAK yuS
15 <Wi <ic eSv nvi wiM
16 ked
17 AMm KoM koM raY
18 iMm
20 <a> yoM
33 <
""",
    "bengali": """
-44 >
-43 a
-42 rRiJ
-40 mugD nukU
-38 <UrD kanW
-36 dErG
-35 ipIq
-34 <gAQ <ozu e t uhU
-33 <cUq nurU pakU vE
-32 AduG Etih GaRw mpfk nipI s ttej
-31 <iY <piW A Slez vf yO
-30 ESiz I Ng ciW gupt o u yA
-29 <Aqq <rU AtfB coK eCeH nvay r wi ye
-28 Mrej OSal Rijy WAmo ekuS fTiv i kz nD nE nq we zuD
-27 <kUw <tej Bemv ESAK OMC SUny d dyut inod izeD krIq nI vi ya
-26 <pUj ErGy K R Yj c dvoD gfh jvAl kARq le lo lpI m nO na ne ni p prAT sepw vA vI ve wa wo wu z
-25 <Wik BeN MviD O P cyut daRq gO lI li nA nd nw ohiN ropI sors va vo vy wA wr yu zW
-24 <Quk B Cadm Cu D Ju Osum Pevr Pilm U Yc droh evru fQ grIz hiMs hrAs j jY kO kf lA la lleK mOsu nu proP rDit sUry
-24 spaz udDf vu yI
-23 <Q Arzi Ce E Enik KaRq MG MjaC S awIk deoy f gI gozW hfda iMly isPo k kaWo no nt ny pO sPor ujj vorq wy
-22 <G <KuS <P <zaq AqI Cele Etik G M MKy NG NK SE SIrz Silp SreR TI TivI W cC cihn esae gaYj gu iH irDA kiSo lu nT
-22 ogya pAT plav q rAcy rAzw rIzm rdeS tpAd zipt zoB
-21 <B <J <cyA <hyA <kej <keu <p <s <unm <utT <v AM ApI BU Co JA Jo Nk Savd Srez amB dD dizw fSy go grah grup h hf
-21 hinI kA ka kaBA kaRW ke kiCu ko lp lq mO mf nAT nU niHS ns ompA pfzW svIk svec vapn ww wwag zAtk
-20 <Cel <Kod <PyA <c <g <h <j <koT <vuD AN AjIp CA H Je MgaW Q SI SiSu TA ajj caww emae fz g gA ge gr hA hI ha iM iS
-20 ik il it iy iz ku lw mAT nf peCa prac rI ra rept setu uJ visP wI wesw wuiw yo ziR
-19 <ISv <K <S <agn <d <duD <gyA <iMr <k <m <nIc <q <taT <ulw <yaT APri AW Al An Bram Cavi Ci Ja Ji KoMj MS Mq SElI
-19 SfNK Ty akwo cCed dE dO dU drut fN ft ga gaBI greP hAyy hity hu i> iB iMre ij in iw kits koR l ly mumv n nn ogit
-19 pAMc praS praT prat qe qi rDv rdiz rmaG sIm vd wira zw
-18 <Aot <Auw <SUn <awo <dev <meG <pej <taK <tem AD AJ Ah Aj Am Ar BO Ca Cinn Mc Mg Si SuDu Ta Te Ti UrR arU cO dAMq
-18 fpak ftyu grAP gy hacC hi ho iK iMye iN iP ic iq is kI ki komp kram lIg liuq ll lote mA mI mu mudr naTi netf niSc
-18 nucC ozWI paRy pekz pf qA rG rR re slAi spre uW v vAMl yodD yy
-17 <C <Key <arD <dru <hfd <iue <tru AP AY Ad Ag Aq As Av Cil DvaM Gf MC Mj Mk Ms MvAd Sa Scay So Su T Y aoyy aqaC
-17 cAMd cezw ciki dI df durG ewro fR fT fday fh he hind hurt iD id im ir iv ji ks kuku mU ma me mi mmad mo mod mp
-17 mpAd ndo nm oJ opAD pa praD pray rA rUp ri ripw ro rwiP sAT sEny sT siMh taTy tfp tftv uH uMki vD vipl vl vr wuku
-17 yAT yitv yog zikI
-16 <D <Jaq <SU <aMS <arT <arj <deo <dey <do <iMl <kaz <mej <qeB <udB <w A> AK AR AS Ac Ak Anej Auns Aw Ay Bakt Bi
-16 Bitt Dy EW Goz HK KAdy KaC N Panw Rq Scim Se Sram Sray SvAs Uc Ucak aBy aWan cc du durB durg gi ig ip jA ja janm
-16 je ju kono kr ksap ksaw lacc llAh mmel nniv oD og pA paCa prad praj ptAh pu qo rT ru rz rzik sUtr suyo tIrR ul
-16 unda uz vlag y yod
-15 <Dv <JuM <Kri <SiK <Tek <akw <daK <eic <irA <l <lAB <liN <naT <reP AWy AnnA AsTy AsaC At Aunq Azwr BA Bu C DI DU
-15 Du GU Ider Md Mh MlAd Mrak Mskf Mw RI SA Sc Sv Umi Urv acez akIy cAiC dasy durn e> eK hy iC iT ih ipie iu izwy jI
-15 jo kend kfzR neoy nirD nora nuBU panT pe po pr praB pras qa rAcI rD ranT sO sidD smf svAB titv uK ud ulot uviD
-15 vism vrAu
-14 <BAN <GAw <QAk <SEl <SIw <T <co <dOq <ej <kaK <laq <miT <raN <tel <ull <y <yug AC AG Alov BI Bo ES Gu H> IlaN M>
-14 Mv Pi RW Sikz Sizw SuD Sy Teke Uha> Ul YA ajYa dA dIp dIrG da darS di duHK eS esiq hAMw hAmm itih izy jAtI jarj
-14 jayI jekw kfti kl kt lamv liKi manv niuj osAi oz pU paSc pi prav prem qAwA qigr qrAi rB raSn reRI rej rj rm rutv
-14 sATe sE skul tiyo uR uWeC udyo uq urnI uw vIp vriw vruy vuJ vv w yi zArT zR zep zetr
-13 <Atm <Avv <Sah <cih <gAC <jaN <n <nep <paC <piC <tri <unn <yAc AB AKi APag ARij Ai Aivr Ap Aunw Az Binn CAq CAtr
-13 Di Gaw IrA> IrG KA Ku KuM MSag Msad My Po Prem SrIl Up WI Wi acet akum apek cA ci cint cu datt de deh dill el ewiM
-13 garB grAm iG iR idro ihn iniD io jIvI jy kASm kfta kw kzu mArc mUh mpiu mv ndeh ndol niDi nirB nv oq ow pAki pAlw
-13 prak pres puna pyA qu rq ry sAkz sU sw tEri tihy tipU truw tyek uM uj un unsi up ur uruz utp vIkf varR varg vftt
-13 wite wrol yoj yukt
-12 <A <Awa <Bev <Cav <Cuw <SeK <Sey <aBi <agr <hai <hao <kev <kfz <lev <niH <now <poz <qAw <rah <reK <t <tEr <u <wev
-12 <yAo Akro Aoy BAzA Be Cand Caq Cena Cow Da DyAy Dyam ED GAt Go Hs I> Ko Pu Qu SAnt SiyA Sr Tu Uhe Urt Ut WA aCar
-12 aoy ariR attv aty ca cey dapt dd deK deS dvIp dy eKac eY endr eq era> evil ew ez gAmI gitA gn gres guru ies intA
-12 inyA irvA iuro jApA kist kret kwar kzy laC lej mAJ mm nnay o> oB oM oW oc oh oj ol orw oyev pAW peSA pfT pl porw
-12 rAiB raDA rg riSo rt rv rw sArB smar su sund susT tAde tE tf uB ucc udAh uk um uts varD viny voJ vrAh yuva zI za
-11 <Avd <Pl <SuB <TAm <aDi <anu <cAz <e <hac <hos <iti <iu <kAC <kAu <ken <laj <maY <naj <ney <o <pey <pos <qAk <qig
-11 <ray <req <sku <sv <tin <uW <udv <udy <veg <veq <wek <wui <yO ARi AktA Anuy AriK DA De Gum Ike> Ivan KI Ke Mp Myo
-11 OD OS Pe PerA Puw Sakt Sez SoD Titi Uly a> aR ajid anuB ataH cI cIn ce citr dB dDat dfS dv dyAl eC eKi ekw eo> fd
-11 fdD gaW gras iCu iSAl ikew imn irij ivre izay jAhA jIv jval kAry krip ky mpAn muK myAc nand nimn nirm nnat nyAs om
-11 patr patt pere pt puli qate rS rTI rc rd reSa ripo rk rohI rtan rvAc sUcI sa sapt se ti tizW uc ug ukt ulor usal
-11 ut uzad vAcc vAks vAvu vaCa vaSy yasU zA zaR ze
-10 <APr <Ayo <Bet <Dar <KAo <Kol <O <TAk <aD <dAM <dic <gAq <geC <gel <inw <kAW <leK <qij <rip <sEn <svI <tad <tat
-10 <wAk <wel AvaD BAgy BAlo BAz BUm Ba Bow DIn Ec Ila Ir Iya J Ka Kel MK Ml NA Ne OC PA PAM Pili Qo Ra RanA SIl SarI
-10 Svav Ur Wa We Ya aH aN aPis aTam ai> ajek aleo amAD anek ao> artf asv avez dayA dr eP ek ekaj eks en enw ereC eseC
-10 eyAd fzwi giye gl guR hn ikaB iqen iuni jAti jv kaja klAv krAn kti ktig mUl masU muh namv nije ocan ok op or oy
-10 prAR prAc prAp pw rASi rAjy rAns rArT rBar rIkz rira rsa> sA sAMv sI sTal sann sarv sf si st stav svap tmak tver
-10 tyAg uMj udd unaH upaj upas urut us uv uy vAdI vatI vec vyAM wAim yAmp yik yudD
-9 <All <And <Arj <BAl <Kel <Pil <SiS <Son <aPi <akz <ap <deK <div <f <gaB <gop <his <hum <i <inq <kaT <kay <lAg <lok
-9 <maj <mft <moh <nam <nar <nav <nay <net <pOM <pfz <qrA <r <rAK <rAS <rak <res <rom <sIm <skr <uc <vai <yAt <yAv
-9 <yat <yet AhAq Akis Alay Ano> Anor Apan ArtA Au BAv Bay Biyo Ci> DanI Darz Ga Ik Iv Kate KeC Mr Mt Oq PAil Pa Pal
-9 Pel Pon Pr Re Siro Sl TAp Uh Uher Ulak Upa> Yja> aDiv aMkr aY ahaR amud arAD cakr dAyi duH dvit eg ei> es etan
-9 fdDi fty gol gulo iSor indu irAp ird isAv isal itti jArm kk kona ksa> kyA lAde lk lm lpan maDy marT menw my naSI
-9 nadI nera netA nsa> on pASe pUr qAno qio qr rARI rarA renq rs rtI sTAy sUc siri stut tA tI tu tva> uh unar vArz
-9 vadD vanD vart vimA vind vj vyAp vyav
-8 <Akr <Anu <Pes <Pir <Sat <Sil <Sre <U <aB <any <as <cAM <dIr <dUr <dfz <dui <ek <ese <gru <jel <kAw <kam <kan <kar
-8 <liK <luk <mah <mus <qAy <qis <rav <ru <swy <tAM <to <tul <uts <utt <vaN <vot AdI> AlIn Aloc Ando Anti Ao> Apt
-8 Arya Awak AyAt AyI BAg Bav Biq Ce> Darm DikA Do El En Er GA Gawa IkzA It Ky KyA KyAt Od Parm Paw QA RA Sm Umik YAn
-8 aM aMgr aMsT aNgI acAr adDa ahaj alac alpa an ane> anus aptA aqeC asaB atei atiz ato> atyi avaD avac azw eB eCe
-8 eCi eSiy ed edan eh ekaS em ens eri et eyAr fS ftt gaR gaWa gaq gave gf hIn idy ihAs ijYa inwA iroD iveS iyam iyan
-8 izwa jAmA jYA kta liK mAik magr mfty mukt nani nird nirv nqAr ntr nuz nuzW olan osw ot paTe paq pary pur qy rApt
-8 raTa rmI rmak roDI ruR ryAy saM saMG saPa senA sk skAr so stAn tAMS ta tark tavy te> tite to tomA trAs trI tt ttar
-8 u> uT ui uliS ulo> urop vADI vand varz vikr vipa weli yAMk yAnq yakt yit zi zita zk
-7 <Alo <BAi <Gan <Gur <Sar <a <cAi <cAp <cin <daS <dil <ema <hal <jAh <jal <jam <kAM <kAj <kal <klA <kom <lak <maD
-7 <mow <nAg <nAw <nij <niu <niz <oy <oye <peS <pun <rAj <rAz <ro <rog <sAM <tE <vAM <vaq <ves <wik <wrA <z ASiy Ahit
-7 AjAr Ao Atm Ayi DAn Gar Id ImA Ite KoM MlA Mo Msk Na Ol SAh Sane Sci Sn SrI TAk Tr aBin aBiy aDAn aKan agul ah al
-7 alei alim am anDu anai aner anqa anum apAt arIk at avaS avo> awan ayas ayaw azwa cal canA dDa> daS deSe dike diye
-7 eM eR ekad ekaw elAk eni> erA> esav ev evAr ey garI hArA hAsi haty hm hv iM> iSez iSv ikel ikit inaj ita> iuw jIva
-7 jami janI kArI kalp kriy kyAm kzam lAno loca lpa> lyAn mADy mAR mAnu mArk mAtr mAyA mano mey mvar myA nasw navI
-7 ndr niyo oS os pAni pUrR pUrv pari pasT rAK rAnt raC rn sAD sAiw sTit saN sada sanD sp svA tAli te tini tira tr
-7 udD unn uri> utt vArt vahu viDA viSv viro wA> wanA wike yAks yagA yeC zama zay zwra
-6 <Bar <I <Kul <aP <an <ava <cAk <dak <dal <diy <dvi <jAm <lAi <mUl <ni <pro <rA <rAs <sid <suv <tAl <tu <up <vay
-6 <vip <wAi <yu ADik ADya Aiq Amal Arao Arit Ars Atak Atma AtrA Br DAr Et Iti Iw KAne Kal Ok On Ot PAi Rer SAsa Sana
-6 Sun Tit WAn Ycal aB aDy aKAn aNgi aP aT aTA> ad adas agaY ak akad aleC amAj amUh amik aq ar arS araC areC ariz asy
-6 atri av avaj aven cit dakz dera dina eG eKeC ec eja> elAy ep esa> gal gata hay icC ijY ilAm isar istA iyA> iye>
-6 iyeC jAnA jini kAS kaT karm kaye kewe kzat lAha late lena lok mUla malA mant miSa mili mn nIti naH ndar no> ntar
-6 nwAr oga> ovA ovAs oyA pArw pakz rTa rTan rask rayo rl roD ryak sP sTAn sTAp saMv saMy sam saty savu stu sva sy
-6 tIy udDe ull upak vAca vAjA vAq vaC vah vasT ved viD vicA vidy vijY viza vyAw wAi> wi> yant yela yogI yoja zaka zm
-5 <AS <Bit <CA <Sik <apa <av <elA <es <gaR <hay <in <isa <jin <kin <kza <mAD <mey <muk <nAm <niv <paq <par <saM <tA
-5 <ud <vAj <vel ANgA AcC Aham Ahin Aike Aiw Ajak Akav Alik AmI Amer Anta Anuz Apa> Ari> Ark Arq Arw AsI Asan Ave>
-5 BAve DArA Dar Ina Ira> Iya> Or Par Ru Seza TAn Uha Uk Un aBAv aS adAn ader adin ag agra aj akAl amaR anAy ani>
-5 araR ariS aric arim ariv arma art aruR arza as asAy asT aw awA> ay cAl cAlA cAr dvI eD eSer eman ena> erak fn fta>
-5 gul hr ie ikA> ika> ikzA ilen iliy inas ipi isa> ite> ivAr izWA jana jenw kade kake ke> lAg lAkA lAma lAra lag
-5 lanA laye leK likA llA lo> loc mahA myAn nIy nive niya nwa> onA pAda paT pada panA par pta qiy rAR rSan rUpa raha
-5 rati reR ric rimA rop rp rqa sAh saMs saha samU samm samp sant sev swAr tama trik utta vAD vAhi vAs vAsI vAst vasA
-5 veS vena viB vid wara yarA yava
-4 <Ag <Ain <Ap <gre <hAi <hAt <is <jo <kor <ky <man <my <nir <sah <sam <sar <sen <sew <sir <upa <ut <val <viv <vyA
-4 <wu ASa> Ama> AnAn AnI> Ani> Anik ArTI Arer Asa> Ate Aya> Dan Dik Gi IS Ij Ina> Kan MSa OM Ra> TAka Um Yca aD aMK
-4 aRe> aW ac ahar ajan alam alav ale> amay amm amp anD anak anas anda ap apat apur aral ast atak atam avAr ayan ayek
-4 din ei er erA era etr eye eyeC hara ida> ii ija> ila> ima> ini> ira> isw ivar iwAr jan jay kAle kAnA kami kar katA
-4 kaw kri kwa lAin lave loka mah mer nA> nAm naga ov oyAr pAt pad pn prA rAj rAja raR riv rwa sAm saMK sew swr tA>
-4 tT tiv tom trer uC uka> vAd vAda vAh val vast vrA vyak wAi wAr wre wri yAna yAva yAw yoge zet zp
-3 <Am <As <Asa <Av <DAr <Ku <Par <Su <cal <df <du <go <jAn <jan <kl <ko <lu <mAl <mil <mo <mu <nA <pAl <pre <re <sAi
-3 <sun <vAk <vAq <vah <wr Ail Ain Aina Ake> Anav Ane> Anq ArI> ArT Are> Ase> Atr Aun AvAr Ayer CAt Can DAna Ic In
-3 KAn SAs Sva aK akAr aka> ake> akza alAm amAn antr anya arT aran arav ark arm arv ary arz asam astu atA> ativ avas
-3 awi> ayo cala dAy dal deKa dm dur eKA eSan eT enA> eo ere ewa> gar gat hAs iSa> iyAr jAn jen kAr kal kzA kze lAi
-3 lak lakz lyA mAn mAna maya meri nIt na> nake nawi nir nqa> nta ntrI oC ora> paS pp pure qA> rA> rSa ra> rama ris
-3 rva sah sm tAra ta> tar tare tika tm traR tv upa uro uru vAc vAre vad vala vas viS vic viz wa> yAla yAp yatA zit
-3 zwr
-2 <Ai <Sr <eka <gu <gur <ku <mA <pAW <pra <sAr <su <viS <vr Ada> Aga AlI Aler ArA> Ara> AraR Ava> Ave Aya Iy Kr Mi
-2 aG aMg akz amat anA> ana> ant anu arA> arat are> ava> awi der eCen eCil eSa eda eka fzw hat iro izW jAt kAl kam
-2 kara lA> lAm la> maD mas mat may miS mil nAra nag niy pAr por py qa> rAm raRe rakA rave rik rikA riy riyA sav stA
-2 tU ter ti> tre ts tva ula> uni ura> vara vij wAra yAk yAri ya> yak yud
-1 <Al <cA <em <gr <hA <ki <li <pA <pr <sA <vi <vy AI Ada Ahi AkA Ala Apa ArI Ase Cen Gr Il Is Sak San and any arak
-1 aram ari atA ati aye can dar ela> ele ema ena ene ist ive kAra ka> ker man mr naw net rI> rer sAr saP sl tra van
-1 var ve> vya yat yuv zak zo
1 <Ak <Ao <Aq <Ay <BA <Ba <Be <Bi <GA <Ga <Gu <Ja <SI <Si <So <ca <ci <dA <ei <el <gA <ga <hi <ho <hu <je <ji <lA
1 <mAn <me <mi <nI <no <pe <pur <qe <ri <se <si <ta <vA <wi <ye ANg APa ASa ASi Adu Aik Aiv AjI Ake Aki Akr Akt AlA
1 Ale Ali Aman AnA AnI ArA Arat Ari Asa Ava Awa Aye Bin Biy E> Mja Msa Pa> Per Pre Sar U> aDi aJ aMk aMs aNg aPi aRe
1 aTA aTa adA aga aha aje aji aka alA ale amA ama ami amu anA ana apA aqe arA arI ari> aru ata att avA ave avi awa
1 aya> cAi cCe cak da> dak dap de> dil eSe eka> elA ela enA esa ese esi eta ewi ga> grI hAm hAr hAy hit iSa ikA ika
1 ike iki ili ima ini irA iri isA ite ivA iva iyer ja> jam jar kAn kat kew kfz klA kon kre kza lan lat lav len lik
1 mA> mAi mAra mAy ma> mar men mpi nAr nad nak nas nat niH nira niyA nuk nur nwa nyA ola oye pAl pAn paR pan para
1 per pro rAi rAn rRi raS rat rav rma rut rwi ryA rya sAi sTa sap sar sat sen spa sta sun tIr tav tih tip tir tk tma
1 trA tra> tri tyA udA ula uli ulo una usa uza vAk vAn vAr vAv vaS vat vik vir yAm yAn yan yuk zAt zik zu
2 <AP <An <BAv <Ca <Cu <DA <Da <Ju <Ko <Se <cAr <dv <ge <it <ja <ne <pO <pf <pi <po <qi <sT <sa <sk <ti <wA AjA Aka
2 Alo Ame And Ant Anu Atf AvA Avi BAl Cad Dr Dva DyA Dya Ide O> Sa> Sir Ula aBi aKa ace ade adi agr agu aja akA aku
2 apr apt ara ariy aval awA awa> caw co dat day dik dvi eKe eSi eja eku eu evA evi gav gre ha> har hur iSA iSo ida
2 idr ihA ija ikz ilA ind ino iqe itA ita ivr iwA iya> ize jin jr kaW kad kari kay ken kit lAk lam lay mAt mag mal
2 me> mft mva nAn naS nam nda nde neo nip niu niv nna nqa oga oo opA ora pAS pak pas qAn rAp rBa rIk raka ram ratA
2 rata riS rim rip roh rta rvA sAM sAra sa> san siM sir sus swA tAM tAl tam tft tik tin tru tta tte uka ura uri vAj
2 vIk vap vin vis vri vru vyA wan war wel wik yAM yAv yag zAr za>
3 <Pa <Pi <QA <Sa <ak <ana <aw <dI <dO <da <dr <ha <kf <kz <le <lo <mU <ma <na <pa <qA <qr <ra <sE <te <va <we <yA
3 ADi Ajan Ani Art AsT Azw Bit Cin Eti Ikz Im KAd Ka> Kat Pan Ran SIr Sav Sca Upa aCa aKA ajY akw alo anq ape ara>
3 atr avo cin dIr dyA eni eyA f> fda fta gAm hAM iSe ila int inw ira isa iti itt iur iza jAm kan krA krI kuk lAh liu
3 lpa mAD mma mug nij nim nni nqA nwA ohi osA pAd pAk pre ptA pul qrA rAc rah raw ray sEn sad se> sma sn tiy tve tye
3 uWe udy urn va> ven ver wro wuk wwa yel
4 <At <Au <Ce <Te <ar <cy <dU <de <kU <la <ve <za AdI Ano Ary Asam Bak Ira Iva Mra Pil SAn Sra Yja aDA ani ato cAM
4 ca> dDa das diy ewr gaB git gur hin iMl ikar izw jAp jek jva kaR kak kft lAd lAn lAr lac mum nal nar niS nsa nuB
4 oca pa> peS pra qat rAS raT ral rdi sAk sTi sUr sid t> tEr tit tn ue ulA uns uvi vA> vi> vim vla vor vya> wra yar
4 zam
5 <Ara <Ke <Py <SE <ag <er <gul <ka <qa <tr <ul <un <wa <ya AyA Bra ErG Tek Uca acA adD akI ane cik gaY iya kis kom
5 kra ksa mera mme mpA mud muk ner ozW rIz rsa rzi sep skA sor spr sr suy sv vip
6 <Kr <aM <cU <iM <ir <ke <mf <sI <st ESA SEl Sil Siz aWa az dAM end fpa gra jAh kaj kiC nan niD nor pAM peC pek qig
6 rAr raD ran rep set sku tAd taT tiz uMk vAM wui
7 <IS <hf Ann IrA Mga SfN Sre Tiv ao ayA dro dru ee nuc sUt sve tpA vft wes wit zip
8 <Aw AA GaR MvA Pev SiS SvA ai deo evr iny pla pun qAw rir
9 <oz APr Ike Siy gru hac iMr iMy ipI kiS mpf oe ogi paC pfz rU reS slA svI
10 Bem au cez lot naT und
11 Cav Osu Sle cyu dEr dvo eA hrA mOs ogy rAz
12 <Ur Eni KaR Mvi Rij SUn WAm ae awI isP nva sPo
13 <Qu Arz ESi Mre diz dyu fTi goz gup hiM jvA lle rDi wir
14 OSa aA daR hfd kAR omp
15 <Wi <gy cih rar rde
16 < Cel irD
17 <hy
19 kaB
24 aa
""",
    "gujarati": """
-46 >
-44 a
-38 i pIMC
-36 I e o s
-35 Beg leMq u
-34 A baMG osoP paDD r
-33 <zaz S k t
-32 M ddaB vf
-31 Mved b coMw p
-30 <dIW <uMc CAMy aPed bahu jY konP kurd m vE
-29 <caQ <heW Cell d elAT l oiMw sigm w z
-28 <unn MpAd P R c eWaL fSy h joIe rwug snep vIMw
-27 <CIe <ToB Cuwu D K L hAMs pAC pApy q spaz yu
-26 B CeH JArq JabU T U g hAIP ivow j kaMI kaMi leAu n nizP nqoJ okAR rAcI tpAd udaB vaMy vi yAyi yorj
-25 <APr <IcC <Jab <KeM <pIL ACaL Ced J JAMK Mmat SUny SreR gO lIDe ppaR sisw
-24 <aMS <tEy H Mrac Pakt QAL Sez UMq Uly bAkI eneg ihn mAus mpal mudd onwU rAuJ risT slov soPw taLi uRaD udB uweS yA
-23 <G <P <tur AIJe ARIt C E G Pilw Sirz SvAs UAt WApi bIj evie grah keto lyuS roto sely spre titv tuzk vA ve yaMl
-22 <AC <C <moJ <s <suG BO Dabe Darm DizW Gug PUw W aPes aSrc ekro esAq inIJ inau istf jARy joie kOMs ktig maDy oAp
-22 ojIt pASr qakw raim sawe trIj uriw vI va wUMk yIlq yU ya yo
-21 <b <c <j <qAu <sID <tIr AlP BAz Dey Mket O Sabd bru eliP ewAP hoMc izay muK norv nq obj orwu pAT paSc rApt rcim
-21 srot tUw tmak trij v vy
-20 <K <Q <S <d <eSi <p AQ AQav AzA GAww Ibr Msiy PAIl Porm Puw Q SE aMTa dabA ekor ft haMm iji jAMb jekw kkas ksaw
-20 marT ndr niSc nu nwur oDAy owic posw rRAM rebi sAdu sTaL sUtr sadi ttAD uyoj vIkA vu yukt
-19 <AKu <B <Tai <akz <blo <dev <g <k <rIg <uB AL ARaB Acu Adit Ajet Aky Aqu GasA IcCi Mdag Mkit Myab Pera SAMS atuz
-19 boks dvAr iDe lIwI laGu masy mpre ni nizk pAMt peke qAun rAIv rAMs raKu rtuL tuL urop vAmA vacc varg vyAj wuMk y
-19 yatn
-18 <SUn <Sre <aty <h <jIv <l <m <nIk <oP <tAj <wUM <yAd APik ARit ATe Apit BAg Dore Igre Mtim PAny SoD Srn UB UL Ukav
-18 aTAL abD bjek blok brAu cC cok daLI df f fL hagu iSiz iana imej jU kO kram kz mAtr maLe maMj nA nAMo nAmu nI owu
-18 payo pivo qisk rAtm sarb spe uKya vAMc vAqi vapa vist vyAK wenj woc ye yi
-17 <AMt <Kow <Sar <Ser <UBI <goL <maT <nIc <naT <naj <nyU <taP <uke AgAk AleK Asav Aviz IMga IvAL Karc MB MD Mg MwAq
-17 Myaq TAyI UT UlaH Wav aLiy aMq apuw bAju baMD bahA citr cyur eLe ecyu egA> ekw elI> eleT graM hoLA huko iDAn iRAm
-17 irAm iwAl kepS mARe mAny mU mbeq miSr nSan na naHS noMD nw ny oCAm oW ogrA ojit olyu oqyu pust qaCA qewA qrAI rAT
-17 rBab rSAv soMp turk uRAk uRak udAh utp viJA vo wipp
-16 <SEl <TIm <ayo <maD <mu <oC <q <qig <rIt <rom <str <t <tU <ucc <vac ALo> AMsy AraB Aunq Av Gaw H> InIJ IwA> LaB
-16 MDit PAil Rata SIrz Saru TApi YA aMj aSo> acor apAw apoi aqaD aqok awen cUka deK eKIy fR gaLa gr gy hang hoy ipab
-16 jem kf lI laMb llA> mULa mekr nIcu ne no oji pUru paho preq qaSI qigr rAiv raSn raSy reRI rejI saMr saMv svay taMB
-16 tf ttio uAt uM> ukel uru vAdo vApa vaBA vaKa varz viBA vinq yI yagA yava zW zetr zwAM
-15 <AMk <Ark <D <KAt <Kar <Kas <Par <T <aTa <dUr <gay <joI <joi <n <nAK <nah <ob <pUC <rAh <raj <saP <tyA <v <vAk
-15 <vAp AM AdaL Ahya Ay BAj CI ElI Irza Kase M> Mc Md MnA> MvAd Paka Piks RI SarU Srv SvaB TaI UC UMc UR Uc UpAM Ut
-15 Uw Y aBUt aCAy aTIH ajUA akoS alab arbi bDa> bdo beJ bina cih cokk cora dast deS eMc ebal go goWa gu guR ibr jAte
-15 ju lAIq lAib lyuw mA mamA mec mini ng nomi oH oLaK okaW pASv qo qyul reKI sATe sUc saMp svIk ulaw vaRI varR vark
-15 varq vyas wAra yAja
-14 <Ade <Avf <awa <dor <heq <log <mad <rok <sta <tAL <taL <veb <w <wap <wip AK AKal AMS AR Ajue Amac An Aqav Ar AsaR
-14 Cu CupA DarA Dy GAt GAw KUR McI Mduo RAMk RaDa Titi Uh Uk Unat Up Ur UrR aMjY ahuk ai> ajIk arIT ariv awAq ayAs
-14 ayag brer cc daMq dagI darB darS diS eJ eqaS eraP etav ftt gI ga grAP hov iMm imAR ipp ipw kAQ kinA koc krip kros
-14 lAMb labD le leKa li lo mApt mary me mok nAMK nS najI namU nj nwu nyUn oLAI oLAi oMD oMp oqAR oras pahe porw pray
-14 qi rAPi rI rIK raMT sAiw samI samU staM vart viSv yAKy yoj yuwe ziR
-13 <Be <Inw <TAy <UM <aDi <ajY <bul <daS <piv <pus <qAb <r <rAK <ru <sUt <tri <vaK <web A> AD ADan ALAo AS Ag Akf Am
-13 Bavi But CAp Co IJ IkaL KA KAMk Lu MK OR PaL TI Tami Ul aLy acce agAq agyA ahoM amep amu apaw bd bdam ddA draS ecy
-13 el evAl gAL hAip haro he hi hy iMdu icC igat igrI inAo izwo jALI jI jagy jo jy kend kfti kriy lPAn lq lwar mArk ma
-13 myAn naMb nakk napu ns oL pa pame poA praT prin qI qe rBag ra re rgad ro rz rzak sAT sAc sO sarv stun suD suy swAr
-13 tem tyAr usti vAky wI wa wens yuni zw
-12 <Pil <Sab <UB <brA <buk <dAK <haj <ime <kli <koI <laG <maL <mah <mud <naM <nak <nav <pos <qev <raM <rad <sIr <vEk
-12 <wU <y Ad Aj Al Ape Aq At AvAy Ayit AzAo BU BavI DAr Dati Di ElIo I> Ko Ky LA Lo Ponw Prem Ro Saky Un aHsu aLat
-12 aPAr aRu ahiM akkI akzy arim atib bdak biMd ci daSA div enS erab ew hI heM hitI iJ iJAr iRam inAr iniw jA jUTa ja
-12 jarU je kiMm ko lA la maTA menw mo o> okas oq orm patr ples praS prak qA qAb qa rAha rB rIke rU ri sTi sans stAv
-12 swam ti unaH urak vaso vyav we wi wo yAMt yAre
-11 <Gaq <Pak <Pre <Sak <SoD <are <ere <jev <kze <laK <lak <nam <pe <rUp <rah <rek <req <rup <sah <u <ud <um <vah <yun
-11 AI AP ASv Ai Anag Ap Aqo> ArAo Arit Aru Ato AvaS Ayap BUl BUta Bo Coq DI Da Gu IH Inap KU La MT Mb McAI McAi MkaL
-11 Mkoc Mt ParI Pe Pi QI Ra RikA Sana Taye ULaB Urv aKat aMBo abes adad ahIM aky amUn apAy aqaC arRa arU> atAo ate>
-11 ato aveS bAhy batA bule cet dAK dD da du eLav eS ebik edan elA> end eq erav esat ewAb gA ge hA hAla ho hyak iSa>
-11 ihno inqo kowi lok mato mi moqy mp nIc nahi ne> ojan olq orq orw pU pUr paC patt pr puna puw reko rinw rota ryak
-11 sIm sTA skr slAi stro tAkr tAve tI tuo ukam ukra umer virA wA wem wemp wwI yaki yogy zaRi
-10 <A <ADA <AlP <Bar <KAn <Pol <U <UBu <a <anu <deK <e <eks <goW <i <koi <laM <lev <mAp <mAu <sAD <tak <to <ut <utt
-10 <vig AH AMta ARap Ah Aiq Ajak As AtAM Auw Awe AyAt Bu CA CAyA Ce Do Du Ga Ji KAR KURA Kate Kol LI LaBu Mcav Mk
-10 Mpat SIw TA Ta Ti WA aSAM ahAr ahev ahin akAt alay amIk anuk aqat araK aris aru avaR azwA baD banA be bes bok bol
-10 boli bu cAl cAlu ce co diva e> eK eKak empa eniS etr fS hAya ha iSA istA iz joq ka koR koz lAkz laK lenq ll lp lu
-10 mAw mI mUnA maRi mb mow nagI nqA> oD olav oly oqel ozw pAq pasa paww po prAp prat qIM rR rUp rUrI rerI rok ruA
-10 saMk seq sro st stAr stit stuo upay wAbe yel yog
-9 <Dar <Kol <Pek <aMt <eka <hAi <jyA <kep <lAg <leK <mar <nAn <noM <sar <swr <tAr <upa <vaD <vap <ver <woc AIb ALA>
-9 Ab Adan Ahit Alan Arad Arya Asa> Ayel BA BUla Ba DA Dyam GaR Ice Iw Ka KyAy MKy MTI Mbar Mdar MkI Mp OM PA PAro RA
-9 Se> UAta UM UnAn Uwar aCIn aDar aH aHs aMKy aRIH akAy akzA alAy amAv anus ariR armo aroH aseq awak ayog bIw ba
-9 bada bi cA cakA dI eKAv eL ekas eks ewal gaR hatt iBAj ihna ika> ikal iy iyaM kA kAs kAtu kIy ke kr lAIb lakz leb
-9 lpan lw mAhi mAna mUh maLy mata meL my narA nc nsan nya> oC og oga> okal on otan ow pA pale pi ple qrA rA rAK rAma
-9 rS relu rg riR rq rtan ry saMc sama suDI sura svaM ta tev ttam tu tva> uJ uR vej viD wara ww yelu yur zaro zwak
-8 <Avy <BUl <apU <ava <bin <cit <gaR <grA <jAL <kow <lIw <mUk <mUl <moq <nAm <niz <o <pas <saM <sam <sis <tam <vAM
-8 <vy ALAn AbeJ Ac AdI AgaL Ak Ao Apel ArA> Are> Baro Ca Ev In JA Ja KavA KyAn Mga> Mgra Mkaq Po RAma Ri SIwa Siy
-8 TAp TI> Urat a> aLan aMBa aMb aR aRe> aSr aTam aW abAv acan ah akat alpo amAL an apat ar arAl arBa araH areb astu
-8 atI> aww bA bI bje bre ca cal dako eJan eT ej ek elAM ela> en epa> helA ilan ita> ivas jAR jen joqA kAS kAma kAso
-8 kaWA kaqA kzit lAiq lqar mALA mAMT maRu nI> navI nd no> nuM nukr omAM pAnA pAsa pari pu pw rASa rUA raMg rabo rahy
-8 raty rem rtAn saMK sahI samA sur sw tA taka tarI te tt ttin u> uD uDA ud vaga wIo wame wenS wr yAon yaMt yakr zaka
-7 <AkA <Ap <Ape <baw <cak <cal <jag <jar <mAh <mAw <mek <mew <sel <te <vas <vi <viJ AIna AKav AMKo Aila Aju AkAr
-7 AnAn Apav Apo ArAn Atan AvI> Avat Avav BUt CAy GA Ic Ilon Iwam KAnA Ke KyA Ms Pon Qa RIo Rik SAv SakA Tay Tit aD
-7 aKAR aL aLa> aMD aMko aMt aMtr aRat aRe aSe akzi anAv arAv aran arat at ayAM ayat bo cU cen dA dal dd di eKA> eb
-7 esa> gi gl hAra iB iS iyan kAr kAry kI kaW kalp korq ku laG laga lu> mAM> mahi mer nA> naH ol oqy oz pI pS pram
-7 qara rAva raRa rab rc rm rt sT sa saMd sara sava si ti> tro ty ul ume vArA vanA vizw vo> yAdI yana zet zi
-6 <AD <Tay <ap <as <bAI <br <dU <das <do <jUT <kar <ken <ni <paC <pah <prA <qew <sAm <soM <sp <sva <ten <var <viS
-6 <wem AIl AMT AMn Agan Ai> ArIK Au Avej Avel Aw DArA El Il Ita> IwI Lav MBan Mkan Mn My Pa Sak Saka TAn TAna aCI
-6 aMg aPaL aRav aRo> aT adal ahoL ak al alav am anI> ana> anan anew arAS arUr ara> av avu> calA dalA dalI de dr dv
-6 eSan ekam enq er es ev gat iD ik ikA> il in inw it iw jan kart kava ki lAI lAv lAvI lIl lb lew mAR may meLa nAM>
-6 niya nn nwar om onA> onw paq py qiy rAP rSak rT rajU rave reK ripw riyA rk rqa rva rw sU saMg slA su tr tra> tran
-6 trot tti tu> up upa uw uwan vAL vALu vAd vAnu vaD vast wen yAd za zaR
-5 <Apo <CAp <I <KU <ban <jam <joq <kAQ <kra <paq <qi <sv <z AIla AM> Abe Aina AmAM Ara> AraR Aro> Avo Cup Ik Ilo Im
-5 Io It Iya> MDab Mdu Mm Mo Mtar Mv Mw Ra> Sa Si So Wa aK aMd aMda aRIn aSA abd abda ag agI ako> alIl amaR amay anAr
-5 apar aqI araR arav arel aroL asar ast atA> bAh bl cUk dana eja ekwa ep hat hel im iq itIn jama kaq kasa kl ks kt
-5 kze lAi la> mAvi maya nAm nArI nk oR or ot pAs pl pp pt rAye raP raPA roL rqan saM se tA> tArI ta> tam tara uk un
-5 uwa vaDA vara vuM wAb wIn yAo yela zar
-4 <Ak <Av <Ic <Pr <aM <gu <hA <hAM <har <ki <koz <mo <pU Ail Ama> AnAM Ao> Apan Aran Aya> Ika> Iq Irz Iya Ja> RAm
-4 Ran RanI SIr U> aMB aP akAs akan alAv alew alp aq arSa areK art asa> atan avA> avAm avAn ay bad eja> emp erI itI
-4 jUT jag jano kal karA katA kiM lewa maL maR nAma na> nt nv nwa one op os par parA pun raha rip rj rtA sA so svI
-4 tAr tIn to> uKy us ut vA> vAnI vat vavA viz wak waka ws yA>
-3 <BA <Ta <bad <ek <ha <im <mU <pA <pra <up <we AMk AMka ARa AnI AnuM Apa Az Bav Ig Iv Iy Kas Mba McA Mka Mta PAi PU
-3 Pu SI Sa> Sab aM aMDA aMgr aRa> ad ahel akz amAM ama> ap as avu aw biM cak eR et iMd iR ib ip is iyA> jam ka> kar
-3 kara kk ksa kzar laKA lag ls mAM mAMk mah mane oi oj oja onI pUrR pana ps qa> rAS raj rakA ranA ranI ravA rb rd
-3 riy rv sI tra tv uS vAn wa> ya> ze
-2 <lA <me <qe <vis Ahi Dab IS Ika Ine Ip KAn Kav MDa San Se aRI aS ac ada aj aka> arS eKA ey goW hAl hit iM kor kza
-2 lk mAh oM oS ov pAn pal qaC qr rAy raS rah ram rs sy tm tp uM um una uo vaB vas vav
-1 <ba <ke <pAn <pr <su Aga AkA Anu ArI Ave IM Ib Id Ir aC aMK ahe ajU akA amA ama ane ano arU avA dar hAy ir ist lv
-1 mAr niy oI rIn raR rama rav sk tAv tar ub ukr uyo vag vyA yan zwa
1 <AK <Ar <Pe <TA <TI <aj <bi <dI <jA <jo <le <lo <pa <pi <po <pu <rU <sA <si <sw <tr <vA <vE <wa AMK AMs AT Aja Ana
1 Ane Ara Ata Bar Dya IcC Ie Is Iwa Jab Kar MBa Mca Mgr Mko Ml Mpa Mr PAI SA Sn Tam Ula UnA Ura aB aKa aMk aRa aTa
1 ab abA agA ahI alI ala ale anA apA apo aqo aram aro atA ati ava ave awA aya az bAj baM bj brA dra eKa eM eka ele
1 em ene eni eqa evA ewa han ij ikA ika ila inI ini ipa iyA iya kAt kep kri kro lAM mAv man mas men mu nAr nak nav
1 niS nqo nsa oLa ola paS pan prA qak rAi rAt rBa rIk raK rak ran re> rel rga rta ru sah sam sel soM sp sv tn uda
1 uka ula uv vAr viS wam wuM
2 <Al <CA <In <Pi <To <ci <da <gr <he <kl <no <ny <pI <sI <se <so <ve <wo <yu AI> Ada Ae AgA Ahy Ain Ala AmA Ama Aqo
2 AtA Aun Aya Aye Cel Cuw IMg Kat MI Mta> MwA Mya PAr Pak Pik Pre Sr Sva TAy Uwa aPa aca aka akk ako alA amI amU ame
2 arA are arm asa ata ayA azw da> daM dak dan eJa eSa eba ec eda ei eli epa eta hAI hAi hya iRa iva izw jar kas kat
2 kav ket ko> kow kti kv kzi lAk lpa lqa mA> mat miS nam nom omA ona oqA ora ota owi rAM rAp rI> rUr rya rza sAi san
2 spa stA sta sva swa tAk trI tri ttA tta tur tva udA ura yAM yak yat yor yun
3 <Ba <Da <Ja <Se <an <ar <at <av <er <jI <jU <ja <ka <kr <lI <nA <na <sU <ta <wi AIn ALA Aje Ale Aqa ArA Ari Aro
3 Ava AyA Dat De Ita Mga Mra PAn Par Per SAM ULa Una aDa aPA aTA agy ahA ahi aho ahu ajI apa aqa atI awa das eI eKI
3 ebi esa evi gaL grA haM iBA iRA ic inA iwA joi kaM ken kft lPA lak len mAn mUL mbe moq nah nap noM nor nqA oCA oDA
3 ob oka oqe pa> pam pre qis qyu rAI rAu rAv rSa rek sTa sav soP sti taL tit to uRA ue uro ust va> var viB vin vya
3 yAr yaM yuk
4 <Ad <aD <bu <ga <mAM <rI <ra <tu <uc <un AKa ALa Are MvA Pil Sre aLa aRo aco ana ara arb ari avi ayo ba> bah bda
4 br bul dda ela eo era har iDA iSi ie igr ih imA ime inq irA iza jAL jAM jAt jek kAm lab leM lwa maM min myA naM
4 nag naj oLA oga pIM pah pat pri qaS qar rAm raM rej rin sig stu tyA vaM vir yuw zak
5 <BU <ca <dA <jy <kz <la <ma <rA <tA <uM <uk <za ADa Ayi IA KAM Mda Sar Sir SvA UA UpA abe ban cit daS eLa eWa elA
5 esA hAr hoM iJA iSa iga io kka kur lID lyu mAL mUn mar mek niz nuk nyU oe onA pAp pas paw por rAc rAh rer rwu sar
5 sm sne tak tuz uA vAk vIM van war yIl
6 <AP <KA <Ko <nI <ro <sa <tE <tI AIJ AvI Diz Mke Mti Mve RAM Uka WAp acc anI ate bat coM ewA kn leA maT nya oiM oso
6 pAM paD pek rRA rai sad slo sn ss str taM tpA uK uri vAM vac yAK yag
7 <CI <Ke <Sr <ak <de <go <qA ACa ARI ARi Adi Asa AvA CAM Dar Dor Gas IvA Mma aBU aPe arR daL dag hAM hag huk ivo
7 kOM laM leK llA mAu mpr nar ogr ojI piv pos qAu rci sAd uRa vap
8 <AM <Pa <SU <Sa <ay <eS Avi Ia Igr IwA JAM Mki MpA SUn aLi bAk dvA eA egA iA joI lIw mAt mud qig rtu uke uwe vAq
8 vis wUM zwA
9 <Ka <So <bl <yA AMt AQa MDi aCA aI aMT bDa bin blo cyu kra okA pay pus reb ris tma yAy
10 <aT <ty APi Api Be JAr MnA RaD cor ppa reR s> sUt sis spr tU vAm vIk vaK vaR viJ wip yav
11 <aw Rat aSo apu ekr gra ia maD nSa yAj
12 <SE ai awe eko saw wAr
13 <st ALo aA ao au mam mpa sr
14 elI oA vAp
15 aa
16 <
""",
    "oriya": """
-48 a dErG
-46 >
-44 A i
-40 izeD
-36 <arP AMgI u
-35 PreY gaBI
-34 d rtuB
-33 <smf e lAaC o p v zipt
-31 S atoS pavo rAuj
-30 <SIG <maJ <ull AMKi Ced I h l paMj z
-29 <DUs <tuL M MrAj mpfk n nTAL r vorq w
-28 AiAR ArSv Braz H RI apuw kivo lavD pAuA rutv sloB teRu y
-27 <kzu <qiP B IpaY K Ng Nk P ihAt j kO kvec m rciB riSo rlAB uddI
-26 <ABy <agr <arn U aBUm aNgI dawI g hAiP hrAs iTio k mpuw ppaR terc truw
-25 D GuY Nkoc UpAn cyut eliP f kamP kowI kwo nive s sTir uBUj uaC
-24 L NK Rw Savd SoD SreR aPes aqio atur eiAR ewAP mAus qyul rijo rvAD ryy seke tI uLig
-23 <APr <G <pfT C CArU ELI Ty aWan c cC ddaz gnAM ieng lukk spaz ta tt vahf zW
-22 <Bul <P <arT <qij <s <tru Binn E LI MLAp Prem Y Yc ahuB areH avuj eLe fRAt ftAM gO iPen iqiA jYA kvat kzud muly
-22 onIt pogr pone preq q qAq> rRR saty suD t teve tf ti tmak trAN vilo yekO
-21 <gaW <nU <qig AmI Aqie AyI MTir Ngul Pilw Q R SE TyAD aSAM arvo cI darS eLaK eneg fhat gupt hnit iPal iviD jIv
-21 kriy lik> mO oqie pekz pfkt pust rI reRI snAp spen spre svac swep tA tuH vacC
-20 <B <ciW <hua <p <vfh <wul <yad Akej DIn ED G KaRq Mgup O PaRw Rq SUn T TAyI UrR W Yj apae arIR cArw citr dvAr fzW
-20 heM heuT jArq kej ksaw ktAt kyaK mU marT nukr oguM paTa paeR qi rUp ranT sT sUtr svI taBu tiCa tyek uLan uRaD vE
-20 vIkf viSv yARq
-19 <ard <c <d <gAQ <guL <h <iun <j <reP <sta <taL <tur <v <yaT <ye ABig Aqid AzA BU BUl> BeRq Bile Cant CiH Df GAt
-19 ImA Ipat Mrac Nkit OL OR Polq RRa Ra UL Urv aPig cCit ddiz erei etAv euMW gAyo grAP gres hIn iaC isie ko kzy masy
-19 moqy oqyu pRI prAT qo qrAi qrap ra re reqs sTit st svay tiAr tizW tu uYcA uviD vAky vfdD vidy yAKy zetr
-18 <Dv <S <akz <avE <daS <m <naz <seT <tad Aqig Bige Cavi DAq Mket PyAk Sya Ti Uc Ucak WA WAru aMSo aSAs ayog cc cezw
-18 cihn ekeR endr euMT fSy iKit icy itIy iuni jju ksap mAtr mano muK nI narl nato opah pUr paMk piks prAc priR rAel
-18 ri ro rtt sU sa sfzw taLe uRAN uniw vyAK yuro
-17 <Wik <g <iMr <k <l <luc <raN <rom <tfw Aikr AkuT AlaP BAz Cow Dvan GU Irz PAil Seza TA TAe UKya Wy YcAa aHnA amuh
-17 aqaa arBu avd cAhu cIp calA deS dei dvig dyat ewaa ewiM fdDi ft gAQa hoi iSiz iTil ihn iria kA ka krip kuki kz
-17 lamv lopa lyAN lyAR mAkr mUly maDy nD naSI nt oiyi pAnI praS qe rSan rSit rTit ravo rviA sisw swam te turk upAt
-17 vaRw vf vitI vrer waRA war> wrAe yA yadi yete zep zkAs zw
-16 <Daq <SEL <nAB <paQ <qis <rAS <rAq <taT <tum <uc <vaQ <y ANgi Adaw AhuM Apt Atma BUs Ci> HnAm J LAP Mc Mrak Msk
-16 PaL Parm SO Scim UK Up aMLA aguq akes amUh cCat ccat enis eval eveL evul haM> hawA iMki jj kI kes> kimv ks kt kziR
-16 lAns laPA liKi mo myAp nurU oePi oiC onay opak peme ptaS qA qy rA rS raty rerI riKa rik> rive se sf tm udDf uts
-16 vamo vind vist vrAu wAn> wamy wezw yaMc zakI
-15 <Auw <Bit <C <PyA <dig <jAY <miq <n <qir <raj <udD <uij <ut <wyA ApAi AvaS BAj Bivy Darm Dy Gaw La MS MW Myoj N
-15 Nket RA SIL SUny Sizw Ucan Uj Ulam Wi aap adDa ahaj aroD cA canA dD darB deK driy eK eTir ekAD eqas euC gamy go gu
-15 guq hAyy iAri iaq> idam ikiA inna isAv kAuR kaLp kaRA kaqA ke kend ku leKi lipi mA mULa ma miLu nizp nyum ogya
-15 ohaR olaq pAiM papR prad qa qyAs rB rT raNg raRI rdd romA rqa ruwi sA sI sIm si sura to tr ts ttI> ty tye uhaM uiR
-15 upta urut viSi vipa wevu yADA yo zwih
-14 <Aiw <Akf <Bin <D <K <Koj <PaR <aMS <haw <his <iR <jAB <maq <nUA <nuh <q <raK <t <ui <w Aivr Alu AniA AriK BiD Buk
-14 DyAy H> IH IL LA Lp Ri RqAq Rqo Ta TivA Tyas Uha WAre aTil avaD awiL cAL dAnI daLA diAy duiw eRIv esan euM evaL
-14 ewiN ga hAip hast hiM huM iNk> iaq icyu jY jYAt kf kr kram ku> kzA mAik mB mnal mp mv na ndu niSc nizk ns> ny ogAy
-14 orw pakv payo puna qasi rAjI reki riva roh ru sAiw siwg sp sw swAR tAnI tp tv ugm unaH vaSy viSe viny we worI wyAv
-14 ya yeu
-13 <Gur <ady <anu <cal <gup <gur <lAB <mUK <nam <pur <rah <tiA <up <wek <yAh ALay ARqA Ahy Alua BAv CAq HsT KA Ky MCa
-13 MH MKy McAL Ul WaB aRaN anAH apAK apaq azw ca ci dfS eda ekw ens evaM grah gy hApA hnaw iLun iSAa indu irAp istA
-13 ivre izay jA kl ky kze lAkA liPo ly madA me nA nAl> namu nd ndug nnat oiT oj onit opa> pAW pAdA pfzW porw praT
-13 prat prav pray rAiB ratI rm rmAw sapo sarB sarv savu sieR su svIk svat ucc uheM vAij vIkA vaM> vakr varg vul wi
-13 yuni
-12 <A <KAl <Pol <T <any <cet <dav <kze <muk <mul <paC <puR <r <saW <vAm <vaq <wel <yAu <yoq <yug AWy AcaL AnaD AnaN
-12 BAN BUla CA DI Ivan LAiv Li MK Mkt ORas Po Sc TApi TilA UcI Utan Wa aMpU aPAp amUn anaS apAi aptA caL ce cetA dayA
-12 diAh dian dui dvit e> eP eW el ev ew ez fR fS fd fzw gA gn gr gran hAki helA hiMH hisA iAho iTAe iTiv ijiw imAl
-12 inia kAQ kAS kAry ki koza kw kyAp li lo meL mi miL munA ndr ni nonI num ol owie ozag pAK park patr pf piri praB
-12 qigr qika qiku raRa rayo rd rdD rihe rivA rw sUc sk slAi so sv tAli taTy ttan tug uC ukt ulew umat uqik uraK vAC
-12 vArz vulg wA wa weks wiki wor yu zWAg
-11 <din <e <kiC <kim <kli <koe <lam <maD <man <o <rac <sUt <sus <vAh <vo <vrA <yAY AMSa Aa> Adan Aiqa Amad Aqi> AuT
-11 BA Bi Ci Da Ig Ko Kol Lpag Myo Per Pisi RanA Svas Ut aKi aKiv aSn anaP anus arua atAg awig dali eR elA> erAi fw
-11 fzwi gowi guR hA heu hev iRqo iant ikaH inaq ipAr ipap irAm ird irek iwAl jI je jeR ji kArI kro kzi kzip lA le liK
-11 likA lwar miSA nAhi ndrI ne nirm niy nuh oeP oin oipA ow oz pa paW prAp pras ptAh q> qAhA rAiA rAiw raTa raly rarU
-11 reKA rema rj rzak saM saY sew stam swAr tum u> uMC uY udr utpA vA vAku vanD vand varR varz ve veS vi wiNg yAde
-11 yAiC yAks yog zWAs zwah
-10 <AkA <Ko <aBi <aD <aDi <ati <ava <dal <dui <gaR <jAl <kAw <kam <paT <qr <rU <reK <rip <vfd <wip ASaM ASi Ae> AhiM
-10 Akza Alur Amap Ane> Arid AuC Avf AzAg BAga Be CAy Ca DAr DanI DftA Di Dyam Gu I> KyAd Lit M> ML MT Mg Nkan Pon
-10 Rasi SIrz TAp Te Uly Un aDar aKaR aMyu ady ahaR anda anon apR arAL ataH ayaM cAlu davA dia eL eSa ehi> ekat ete
-10 gAri ge gm grI iBAi iRw ikaL ilA> iniw ipp iqag ja kU karA kari klik koR ksa> lAiq la laru leKa lila lyag maRi
-10 maya mu mud my nT naH niw> no non nu nul nupA nyAs oD pAnt prak qr qu rAvf rave rc ruC rv san> sl sm stAk tAkz
-10 ttam uTi upay utp vApA va vaqa vda vdag virA vy vyav yoja yya zit zwik
-9 <Aya <BUl <Sr <a <dar <ehA <f <gol <guR <hAi <kra <lak <lu <mAp <mAs <moq <paM <seh <vAC AQ Ain> Akro ApaR Apit
-9 AyAi Ayi Ba Bart Bavy Co DAna Ga Ik Iya Ji Ka Lu Pe Pis Py Qi Qiv Ru Titi aLpa aMs agna amik anuk aqew arIk aren
-9 cCe dDat dd dev devA df diz dizw eRw eks emeR es et etag eva> ezat he heM> hi ho iM> icC ija> inaT isar itrA iva>
-9 iwam iyam karu keta kft kros lag liN mAw mBa mBag miLi miS mn mpAd nDan naHn ntar ntav nuhe og oqa osA pA pAda
-9 pArS qs rAmi rTan rant ripo rza s> sAD sAin sand sawa siw> skr tavy tikr ul unar urak usan vAhy vahu vani vart
-9 vftt vini viva viza wipp wy yAiT yakt yava yukt zWAp
-8 <Pr <ant <eh <ek <nAm <sah <sem <ud <vol <wev <yun <z ALan ARap Aiwa Apan Ayat Bav DA EL Iya> KyAg KyAr MC Nkag QA
-8 RR Rit Rqa SI Sana Ur aHs aMkz aMra acCa ahit akal alil anA> apt aqe arTa atiz avAn cay diA dina eS eh ek em en
-8 esiA ezwA fz golA hAR hI hara iBAj iSci ikA> ilop imna isa> iyan izwa kana kara kv liB loq mAne meR miw nija nimn
-8 nti> ntu> oR ojak on paRI parI pari po rAnt rApt rU rg rga riaq rn rt rttI rz saP sam siA siw tamB tig tra trag
-8 tu> uM uR uRi unA vA> wAra wie yAY yAhA yiva za zara
-7 <CA <Sav <ap <dv <dvi <has <i <in <kos <liB <loq <mAk <pad <qA <sAm <te <u <vic AhAp AiC AiM Ali> Ary Asak ILa>
-7 Ikz It KolA KyA Mk PA PerA Pi Pil Rap Rwag Sa Tam Tare Tit Uh Ulya Upa> aDy aNke acan adaL ajj akAS amas amun apaw
-7 arAh arAy asav asi> astA atan caka caya cita cu da dana draR eRw> eq etr gaR gata gl gya> ha iAna iCi iKan iN icCA
-7 imn inAh ivar k> kaku ket kfta kti ktig kzA> lagA lare lg luk lw mAR mAny mare mudr nAka new nir nird nn ns om op
-7 oq por rSA raK raSn rahi rati re> rens rk rvam saN saj sela skri stug sy tana ud upas vaLI vasT wama wara wg wikA
-7 yAip yant yare yy zay
-6 <BAN <BAz <DAq <PAi <ekA <kar <ko <liN <miL <miS <ni <par <qAi <sAi <sav <tAl <wAi AD AKa AL ALak ALit AN AY Ah
-6 AiT Aip Alik ArI> Are> DAra Dik GA Ir KyA> Mr My Nga Pa Pre SA SIr Sez TAn TAna Tr a> aBAv aH aM aMp aRA> aRak
-6 akra amva anAk apat are> atA> avah avas aveS awik aya cAl dAn dakz eKA eKAg eSag fta> ftt hu iRq ika> ipaw ita>
-6 itak kAra ka> kala ki> kza kzaR kzar law leK lq mAn mm mow n> nAm naTi naka naku nda> nim nup nw oga ogak oiTi
-6 pAri pad pe pi pit pr prA pu qara r> raca rakA rare ricA sTAn sTAp saha sajA sn tk uc udra uh ukta up uw vad vast
-6 viB viBA vu vyat w> wi> zaR
-5 <Bar <aB <cih <kAQ <ken <mud <pAW <pir <spr <vad <vil <vis <viw ADAr Aila Aiq AkAr Akar Ama Ar Asa> BAg DAn Lana
-5 MSa> Nga> Ngag RRas Yca aL aMcA aQ aTy aY ampA antr aqa aran arma astu ati atr cALi ehi eksa ep epa er gag gi guRa
-5 hAra hevA hrA huMC iA> iAn ihna ij iku ive> iz kamA kare kk kta> lagn lakz mBav nAma niz pAd pAr pU paw pl rAyA rR
-5 ramB ric rq ru> rva sTA sel slA swA taka tarA ti> ttik uK uL ug um upt uq vada vah wr yAka yiv
-4 <Al <Par <ad <apa <cAh <cAl <go <le <mUl <mo <pun <sam <upa <vi <vy <yu AMS AR AhAR Ail Ain Ala> An Arit Ava Bar
-4 Dan Par Ra> Ras Rwa UA aBi aN aTya akAr aku> am amB an anD anak ar ara> araR arag art asT awi> cit di ela> eme erA
-4 evAk eza gat iB iS iT il ilar iv ivA ivA> jan l> lAi na> naHA naT nag nij oip os pana qak rakz rama ris rl sAra
-4 saMy samp sewi stu tara ulag un ur us vas wAi wiku wip wu yAs yat yata yi yuk zet zi
-3 <DA <deK <gr <ke <ki <nir <pf <pr <saM <tA <vah <vyA <yo A> AH Ag Aga> Ak Aku Al Ana> Anta Aram Asa Atm Avar Lak
-3 PAi Ycay aR aRa> akz amAn ana> aric aruC ast avu ayar cAh cez dal fzWA gak gaka iSc ika in ita iw kart mun naHs ng
-3 o> oi pas pp pun py qa> rAm rAy rp rs ry sAr sUca saMr sva t> ula upa uqi ut wa> waka yak zk zp
-2 <an <de <kA <kl <mU <sv <we AhA Ant AraR Arak Ce HA Su aMK ah aho ak akar akza ama> amp anta anu arak ariv asaM
-2 atA cih dA ec ei ewa i> iM ikA ikar ila ip itar kAr kn mg nAh nAk ok pir pra pw ra> rac saMK tA> ta> tti uk var vl
-2 vr vya wak wk ya> yoga ze
-1 <cA <mu <pra <sU AB Ad Aga Am Ana Ap Apa Ari Aw Ay AyA Br Iy Mv Ran Se Sre aB ag agn aj ant arm aru awi daL de eu
-1 gow hAr iC iD ik is it kag kar koz ll m> mk nk ntu par pus qik rah rmA uT una vAr van viS wiN zu
1 <Au <Da <Gu <gA <pA <pi <ri <sA <va ANg ARa AS ASa Aiv Ara Bil Cav Dya Mke Nka RqA Sci YcA aD aKa aMS aMy aNk aPA
1 aTi ac ada ahi ahu aka aka> al amA ama arB asi at ata ava can dDa dak daw dri du eRI eTi ekA ene eta evA eve gam
1 grA has hna iKa iNk iSA id ien im imA ina ini ipa iqa ir ire itr ivAr iwA iwa kow kya lAn lak lu lya maR mas mna
1 nak nat niw nna nta> nyu ogu oja ola oqi or paR pat pfz pik pta qi> rak req sa> san sap spa sta sur tav tur uRa ue
1 uma upA uru usa uvi vAh vAi vAk vaL vara vin vit viz wv yAi yav zak
2 <Ai <BA <Ba <KA <Sa <ce <ci <di <gu <hA <hi <hu <jA <li <mA <rA <sa <si <sm <sp <ti <vf <wA AM ARq Ada Ala As At
2 Av Aya Biv Dar Lan Lpa MSa Mgu Ngu Nko Rar Tar Tya Upa aBA aK aMc aRA aca aha akr aku ap apa ara aro cAr cCi cca
2 dda dra eLa ela eni eqa ere esi ey ezw hAk hAy iBA iMk iPa iji iki iq iri isA isi ive iya jAr kAu kiv kri kve kyA
2 lav lop ls maD moq nAl nar nda nik nur nyA oha ona oni ot owi oza pan pri ptA rAe rAi rAp rTa raS ral rat rav rek
2 ren rer rij sah sak stA tAk tAn taB tam tar ter uRA uha ui ule ura vak vid vik vir vrA vyA wAn war wev wik wo wrA
2 wyA yAd ye yek zWA za> zar zkA
3 <AB <Ak <BU <Pa <Po <ga <ha <iM <la <lo <nA <na <vA <vr <wi ABi ADA ALa AkA Ani ApA Aqi Big Bu Dft DyA ILa LAi Ms
3 ORa Pol Sr Uta WAr aBU aPi acC aga akA ake amU ami anA ana arA arT aram ave cCa cet da> day eli end esa ewA ftA
3 gar gnA gol gra his iLu iSi ida ie ilA inA ipA iqi kaR kal kes kta kuk lik mAi man mar may mpA nam nta oe ogA ov
3 pre qig qra rAj rAv raT ria sAi sat sie sis slo tAl tak tta uA udD udd uni uy vAp vre yA> yan yar yun
4 <Ay <PA <aM <guq <ma <pa <ra <ro <yA ALi AMg Ahi Akr Api Are Au Az Bra Hs Im Iva MTi Pr Sva Til TyA Ula aDa amu
4 and arI are avA cak dEr dar dav dvi ee eke fta gre gya hr inn irA ira isa ist iva iza ize kaL kak kaq kim kli kra
4 ktA lAa liP lip lyA mad myA nDa oiy p> pR pa> pap pay pk qar qas rAn rAu reK rih rik rtu rvA rvi sfz swa tan trA
4 vaM vaS vam waR wam yAh yAr yur zwi
5 <at <ka <kr <tf <tr AMK AT Aca Aiw Ane Can Ha San Sy aM> aMr aSA ani apA aq ay din eA elA etA eva gAr hAp har hel
5 iAh iR iTi ija ivr kan lAk lagu lar mAk mUL mpf nti pAra pav qyA riS sav saw teR uhe vIk vft viv wAr
6 <AP <Bi <da <du <qi <ul Aik Aka BUl BeR CAr MrA Sav aLp ato atu eiA ewi fRA gaB haM iA iPe iTA ian izw ksa kva lwa
6 mpu naH> naS nuk pAi pAn rSa raR rci riv rlA swe tru uLi vaq vis yaM yoj
7 <Bu <DU <SE <iu <kz <nu <ta Ae TAy aPe apu ayo ddi dya evu fha gAQ hAi haw io iun kzu mAt mAu pAu pfk pog pon qAq
7 rSi ran rar ray rem rut snA spr vd wek
8 <ku <tu <wu Ake Akz ArS KaR McA Mra Nki So ano cal cyu gAy hni iKi ind ivi lam mUl nTA opa oqy pae pek qrA reR spe
8 v> vaR vor wez yet
9 AiA Dva HnA Ipa MLA Siz Uca aHn aML d> fdD iAr ihA itI mul onI rTi rom sTi sek tiA tiC uBU uLa vfd yad zip
10 <Py <ak <ar <wy <ya AI Ao PyA UKy dvA laP paT qyu ruw sUt tev tiz ua vip yAK yAR
11 <Wi <ag Bin Nke PaR aWa adD agu gup niv paM ppa riK tma ttI uYc vac yAD
12 UpA az ia iu
13 Ahu aI raN vil
14 ae
16 < AA Aa
17 ai ao au ii
18 <st aA aa
""",
    "telugu": """
-47 rudG
-46 >
-39 a
-38 r
-37 s
-36 <UrT A huL o p
-35 i siMh
-34 bukm k nARy
-33 q u yAMj
-32 <SuB I MguL e l
-31 <SoD E iBaj zIR
-30 Elaw U aBIz d imuz kgrO uBuj
-29 M UrtE b g mAqy nigU ritU spre vism
-28 <ull RAtm S cC cCeD hegs holq itUg mmeL n sAPw t vf wrUj z
-27 KyI P esho h j kIrR vaRy vidy
-26 <P <sDU B BAz Ikar LL T UQ c lesh m pedd praB stoM svec w y
-25 Anni ApAq Badr Sez caMq ezaP fSy qrEv tUrp upaB
-24 <B <G <b <hEP <inp <p <s <v BAj ahuB akoS biMb darB fvI givu guR prAT riyE rpeq ve
-23 <C <Gaw <bah <baw <h <j <jIv Ivit L O Pilw anAB cEnI cIlc cuvA eMj ettu graP ibyU ilaz lAkc mO nujU rde vAky vE
-23 wrIm
-22 <m AjAp D DyAy H MB R SreR W araL buls byUz catu griq hasy huBu kUrc kUrp kyUb labd menU mu open qzI reR slEq svIq
-22 v vI vi vy warP yakt zIw
-21 <Amo <Awo <CAy <c <diS <heg <veb AMdr Adir AqyU Df MD Mc Sape Uriw Urop aMde arPe bAwu bjak copp didd f ft ftIk
-21 grAP iMqo mE maL niG niss osAP qewA qqI riBr riSI tniM va vats wEl> wupe zetr zipt
-20 <K <ett <k <mUs <riP C Ecci Gavf K Md PaMk PyAk aMkI agaw borq ddaa durE jAbi mArj mI naco ni nvez quno rIti rbiy
-20 rmAw rmiM sfz tibi tmak uH umeM utIy vA vaDu vecC vu yAkg yU
-19 <Dfv <EcC <S <ade <cE <cad <cat <eg <enk <ivv <kuq <rom <vfd AW G IWik KI Ky LI Mq Mvat RI SEl UlAD ahaj atIy bahu
-19 ce cumu dAma grah ikUr jata mA mU masy mekr muK nyUm polc rade rvAh sidD tf u> unuj urEM viSe vizy wI wrib yApt
-19 zpat
-18 <Abj <aB <aBy <d <env <sAm <t <tip <tir <trE AlP Ane> IrG Isiv Isuk Mw Titi aMT agg ayaw cU ekro eqz esap fR hnAl
-18 izay jakw kz levu lqar lwar mAtr mady me na nawl oqig qElA qalp qisk rakE rebi sT tAj tIsu teqA tsar tyek uRij
-18 uras vo wE wiv> yA yASI yUro zW zarA
-17 <anv <bay <cI <cak <daS <e <g <izw <kud <lEb <mOs <n <nIq <unn <yaM AcAr AluH EL ElAg Ete> H> HsT IWi Mg Onul PArm
-17 Pare Ra SIrz aakz arSi bitA bul> cArw cukk dIni dIrG deni edur ilI iyop lAMq lebu lpit maDy muMd nI nasA newv nilv
-17 nu onas opal pIW pUr paw plim praj pust qO qran ricC rpaR svay tI tIsi trut tyaD vupa vv wi ww ya
-16 <ADA <D <Ec <caw <den <dig <erp <ipp <mEk <mud <nuM <q <slE <w Akft Aquk MdiH RA Ri Uh atsa bAhy byAk cawr cc cerc
-16 ci cu darS df eL eMpi etuk ey gipo ibaM ical igrI ikE iyAS jI kf kkuv kziR lato lutI mArp mIwa mUy ma nA navI nela
-16 nnaa patr qivE rAra raSn rasr riha rvah sEn> tace ti tilo umat uno> vaDi vyAp wu yatn yi yog zara
-15 <A <AlP <E <Kac <akz <bad <biw <car <muK <pun <pus <r <y AL Ade Di GAt Irz Irzi M> MKy MS Mb PEL Usiv aHp aR acur
-15 amAc arSa awuv baMD cell digu dubA eS eqiy fS fzw hadd hyar ihad ikzi imAR keMd kolp kuMw lalo loki mo muce niKI
-15 nn nugo orak qAwA qatA rAvf rEw rzik sTir sTit sUc sUt stru ta ulle unnA unna vAq varz viMq vist vrAy vvab wA ws>
-15 yUw
-14 <T <a <ama <aqq <epp <l <muM <qab <rah <roj Abit Dy KA Ka Mpab Mt Q RAMk SIl Utr Wy aM adiS ahAy arAS avaD baq
-14 cary ceMd cest ciru eK ed ekuM erok ez gIt guma hec iH ilom issA itul kAdu kros kuqi lE liMk lo mArg meMw mod ne
-14 nirR odaw ohaR oqav pAW payo rcip reMq rikU runA siMg teli tice to ug ukAd vftt vyAK vyat wa wark we wr wwub ye yu
-14 zw zwAM zwiM
-13 <SAt <Sr <bAR <baM <iMw <jat <kI <koR <kow <lop <qe <rIt <sAM <tag <wEp <war <z AD AMS AdiM Da EMd Elul GA KAL
-13 KALI Mk PE UpAM aSAM adid alem cCik ca caw cipe dI deS di drap driM ej ekap ere> eyAl guda hE hecc i> iB ibiM inuM
-13 ipw iy iz izk jU kapo ko lEn> lisi mArc mUnA mi n> nawu no olag onuc onum oquc ppag prat ptAl qAli qale quka rAm
-13 rG rIkz rRay rarU rtan ruvA sah sakr ssAr tA tola tu uMwu uRak udal ukoM ul uqu> w> wAr> yo yokk
-12 <Arg <Bad <cuk <dor <i <mug <naq <nok <o <puw <sid <ske ADAr AR ARaM Abj Anam ApAd Ar BAg BAvy Binn Ce MBiM MbaM
-12 Mp MpiR Mpik Mwar PEl> Up UrR aH aMda aMdu ah ahas al alpi am amEM apot ar atac bE bes biMd bo cA cakk civa co
-12 cuno dAc dD du eMdr ensu eq ew go gu iD iP ig ij ipi izp jA kaw lasi le leb lleK mAkr marc muto nAm nE nadi naqu
-12 nulo odal ogiM oyin piRI pote ppiy ppuq pras qadu qenu qqap qquv rO raSE rave rimA sAD sard sive stf te telu tr tt
-12 ty ugon urtu usal vetu voka vrA war> wl wo yakr yipp
-11 <I <aMS <ann <ayi <bre <civ <icc <kan <kze <nak <nav <qE <qis <rak <skr <swA <zI AK ARam Ag Agit Ah Ahak Al AlA>
-11 Apti ArmA BAv CA DA DAn Ej Ga Iy MK McAl Mlo MsT Mwez Tira Uci a> aMnu aMpU acet ad amey an aq arAv atib awra cale
-11 cih cinn da diri doza eM ek ekku eliy emu> es etan gA gA> gI gi giMp giyu guva iM iS ihn ijay ik ikac ike> il in
-11 irD irv ist iv ivar ivey ja jeM kU kram li liMg litA lliM llun marp mati mot nU nal> niK ns ny oju ozam pE pej
-11 peww piR ppi prav pray qiMd rRAM rSan racu rarA ripo rtiM rugu rus sTal saMs saMv tedi tfti tini tuMd ubAw udri um
-11 un unaH vacc vaci vaya viB viD virA vyav waku yare yiMw yivv
-10 <Pil <U <cel <dIr <de <eqa <had <jar <kad <lE <pAt <rU <rik <ted <veq <vij <vok <wre <yic AS Aman An AnaM ApiM BA
-10 Il Iw Mci> Mcin Mqi> N PA Po TA TAp Upam UrRA Urv WA Wa aD aMcA adil ahak anus apew aqAn asin at ato> av bA caba
-10 cava citr cuko cuw dA dako datt dawi duvu el ell en eqam er esim fzwi gr hA hI hnam ih iliv iptA irAm ird it iyA>
-10 izwa jaMw ji kA kAry lA la loni lu mAR mAdi mUl mUn meya miti my nArA nnAv nnAy nuMq numa paMp pada perA poM poy
-10 prAr prad qama qar> qi qu rI rS raMT raca rapu reK riva roh sTAy star stut tagg trAl uMq uj uk umu> unAm unak up
-10 upab upay ut uv uwal varg vero viva wulo wwI yAK zaR zi
-9 <Ade <aMt <bot <cer <gur <keM <loq <nam <por <qAw <reM <sAr <sun <u <uM <vad <vaq <ver <viS <ye <yip AP Alay ArA>
-9 Awul Ay Ba Bi Dana El En IliM La Ll MDiM Mce> McuH Mg> Mpi MqA> Mv PEl PI Pal Pali SA Sa SaM> Samu TApi Uj Ulam
-9 Upak Uq aMce adup agal akku akra alit alut anni ap aqe aqup ardu ariS asAg asTa atur aveS bAh ba be bi cAl ccik
-9 cesi ceta dAni dAri dAy dana daw ddu deSi do e> edu> eguv ekki eks eksu elup ens et etap ewwa fz ga gala gurt ha
-9 hy iR iSa> iby icc iluv ini> ipiv irig irmi irun ived ivuM kUq ka kriy kwul ledu lik> loma luv madd mani mm naHs
-9 nikz nnap okaw oyiM pAd po pu qapo qutu rR rUpA rast rikA roj rpul ryak sW saMK swr tAMS tana te> uB uM ub udAm
-9 udr unap uq v> vAqu vaMw vart vedi wiMg wike zan>
-8 <aDi <ace <anu <aty <cUp <cir <dat <do <guR <kal <lA <mad <nel <nil <niz <ok <ped <sAD <tol <upa <vel <vet <yeM A>
-8 AMt Ab Abe Ad Aks Ali> AmA> Anik Arya Av Aw BAga Ci DAr Epu Eq Hs Is Is> Mduv Mkam Mpu Mtak On Ramu SIli Sana TAn
-8 Ti Ucik Uham Ul Ur Urt aMtr aRAl aS ab aciM aduv ag ak akw alig amAn amag anal anic anid anug apaq aqun arih as
-8 atti awwI ay cAlA cadu cey dd dda dili doz eKa em erip eru etr ev eyi> eyuc ezan gaMw gaRi giMc graM haR iMc iMg>
-8 ic id igum iguv ik> ipt ir iyan kArq kace kara ke ki> kkiM kora krip kro ks ku lagi leK leka ll m> mEna mUha mudr
-8 naMd nalu napp narA nird nirm nirv nl nv oMd oh okk oq oz pArA puna qE rA rAlu rD ra raMB rapa reb req ri rice
-8 ripw ruc ruti rvac sAg saMk samU sina to> trik ts ttAM tunn tur uce ucun ud unar unu> usa> uwa uwak vAt vadd veS
-8 vunn wAbe wv wwu wy yan> yum yuw yy za
-7 <Akf <KA <aMd <cet <dA <dar <eMc <eMp <gr <kAv <lak <le <maD <nir <oka <se <tar <up <vup Ak Alu> Api Ari> At DAra
-7 Du Dya I> Ik Mcal Mcud Mke Mket Mtar Mwi> Mwun OM Pi Ru SEli Si SiM aMqi abaq aj akam amUh amay anaM anam apu>
-7 aqut atic avi> awan awwi br bul cina cun damu di> edik ejI ejIl eka> es> esi ewwu eyab gaR gata hn ib igiy iki>
-7 inna ip ippa is iti> iw je kari ket kr lU lekk ligi nAmA namU navi niki nnAr on ott otta pani parI piMc poq qA qq
-7 qunu rE rUp rUpa rada rca rcu ro rq> sD saM sam samI st ter tiki ttaM ttam ulu> ur urt us uva uvu uvuv uvuw uw
-7 uwa> vIk vasU vr vuM vuMc wAb wal> we> wwIl wwi yava yiMd
-6 <ApA <SE <aD <eks <kAM <kri <lo <mek <ne <niy <re <sv <tIs <viv <wE AM AMk AMka AWaM Ami Ap AraM Aru> AwAb Eli Ita
-6 Ita> Iya> Kana Kya Kyal MSa MSaM Mcuc Ml Mn Mpul Ms My RaM> SI TAna Uc Ulak Wam aMgu aP ac acc adam adul aku> akza
-6 anum apad aqq arAl araR arac ariz attA aty ayaM dda> ddat dr dy eMw eSap eruv eyu g> guRi he iMpu iMwa igil im
-6 ina> inad iq ivv ivva jaru ju kali kiM kk kon kw kwu kziM l> lanu len lipi lo> lp lq lu> lup lupu mUh mit ms niya
-6 nk nnad nni> nw o> oR og oj oyi pA pa paww pe peru ppaw prA puqu qa qaM> qav qavu qina qqa raRa rame rga samA stuM
-6 taka tiri tra ttA uMd uMqA ucu ukon upuk uto utu vaqq varu vilu yab
-5 <Ak <Ap <app <ara <cit <dI <ga <gaR <liM <mAd <mAr <mUl <sav <sva <te <ter <vAq <vir <yi Arc Arq Arqu As DAna Ena>
-5 IW Ir Kan Mcab Mcav Mdal Mdi> MgA Mwe PAr Ra> RiM SIr Sre aDy aMgA aRan acci adar adi> akaM alas alo> an> anuk app
-5 aqin arIk aral asU ata> ayog bd bl ccun cop dra eMw> ec eni> ep ge gur ika> ipp itam j> kalu kamu kftI kiMd kka
-5 kka> kki ku> ky kzar la> lak ly mAna munu na> naH naku nilu nnA nq nu> nuk ok okka ol oni> par per pika pp puq rU
-5 raMg rati re rgam riyA rpu ru rut saMD sar sari si stu sw uc udA ukar uko uku ukuM upu usa uy uz val vas wk ws
-5 wunn yaMt z> zan ze
-4 <kA <ko <kr <lek <mo <ni <pU <pat <poq <sf <tI <var AwA Ena Ep Ete It Mcu Mw> Ula aMBa aMke aMwi aak add agiM akz
-4 aled alen alup amE amu> amul amun apar appa aqaM ar> ara> arta arus aval baqu bja cit du> egu ekk eww gam gama gat
-4 gl gs igi igiv ikal irm k> kAl ka> kal ki kuM kze laM> lag lan lc lek leni lw mari mugi mul mulo naM> naw pUrR
-4 pari pra pram pt puw q> ram rq rt ry sA taM> tapa tara tn tram tv uMdi ucey ugA ula> ulan uva> vala var wa> wc wik
-4 wm wn zA
-3 <cU <eM <ek <pAW <par <paw <per <pr <qA <vis <vy Ac Alan Ayi Ayi> E> Ip Mta Pa RAM Sn aM> aMD aMK aMl aT ana> ani>
-3 aqal arim ayo baqi bu cab ccu ceyi cu> dAm dv fv iMcA iMd iMdi iMp jAb konu kor kv led lip nA> namu nm nna nt oda
-3 ot pew pik pr raR raS rak rc rig rigi riy rva s> sU sa tAM ta> tap tm tta ubA upa uvas vil wp wwik yok zI
-2 <cey <sa <saM <sam AcA Ecc Im SE U> Ut aRa> aba ace aku ala> anu> aqa ari art ati bit bj c> dIn dat eSa eta iMci
-2 ika iki iri ita kAr kl las lg ls lv mug ni> np om pad ppu ramA rb riMc rik rim rip rti rug rv rw sama sk sp tir
-2 yaM yam yi> zet
-1 <bA <ce <gu <ic <mA <mU <pe <pra <to <vi Ala Ary Dan Er Et Mm P> aMB aMdi agi aka ama anu aqi aram aru aww az cav
-1 cin cuk dAn giM gn gv iMca lig lli mar mn od pw py qAw qad qen qut rd rg ric rm sin su t> tp tuM ula una unu vac
-1 vara wak wun y> yan
1 <Ar <ad <an <ap <aq <at <bi <bo <er <hE <ha <he <iM <in <ke <li <mE <ma <me <nI <po <qi <sD <tr <vA <vf AWa Agi
1 Akf Am Ara Iya Mda Mdi Mdu Mka Su aMw aRa acu ahu akk ala alp alu arI asT avar avi aw awa byU cAr cCe cak car cci
1 ces dak edi eri gaM hu ija ili ilo ive iyo jar kar kc kg kol lam lana les llu mAr mEn mas mat men nav new oka oqu
1 pAr paM pat pay piM pol ps pu> qal qap qe rAv rRa rav rit ru> rya sf sl ss sy tl tya ulu uqu van vay ver viz vu>
1 vyA wal wiM wri yAM yAk yat yav
2 <Ad <Al <Ba <Ga <Ka <Pi <SA <ar <br <ci <en <pa <pew <qa <si <sl <sw <ta <wr Aha AmA Ama Aru Awu Elu IM Mba Mcun
2 Mpa Ram Sap Uha UpA Upa aMg aMk aRA aci ada adu aga ako amU ani apa apo aqA ara atu aya b> bAw dAr dil dub eMd eg
2 eli elu eni eqa esa eya grA gri hya iMq iMw iSa ike iru iya iza jaM kft kyU kza kzi lAk lEn lab liM lik lit mAk
2 mAn nAr nig nis nul nyU oM oni onu osA oza pI pan pi pli pot ppa qar qis qiv qqu rIk ra> rac ral rat rci rmi rpa
2 run ruv rvA sak siM sid sm svI tIs taM tak tar tik uRa uRi ukA uka umu vaM vaR vaq vet viM viS vir vva wAr wiv wul
2 yak yiM
3 <Aw <aM <ka <mO <rI <ra <sk <su <vo Ali ArA Arm Bin Ela Ili MqA Mqi Mwi Mwu Pil RaM Sam Uri Usi aMp aSA adi ahA
3 aha ali alo amA ana aqu ard asi cad cer cip de dur edu eqi ere gip guv has hna iMg igr ilu> imu irA ira iti kap
3 kku km kra kri laM lis lk lle lok lut maD man naM nac nad nak nam nap nik nil nug num nun ona p> qaM qiM qra rAl
3 rSa rad ras ri> rl sEn sTa sr sta str tag trA tri uda unA urE ura uvar vad vat vec vi> vun war yAp yUr zip zwA
4 <Ur <ak <ay <da <ep <ja <na <no <ve <vu <wa Aqu Ari Ec Gav MDi Mwa Par San Sr Tir UlA Uro ame ann apu arA arP asA
4 ata ave awu baM bor byA cEn cIl cir dar eMp eka etu eza ftI giy gra gu> iba ica igiM igu iha inn iss iyA izw kac
4 kam lAM lom lpi mad naq niy nni oc ogi oqi pam pun pus qAl qam qat ql reM riB rta rud sn tan tft tun uni unn vAk
4 ved vft vya zar
5 <ac <eq <et <jI <ku <ri <va AlA Ana Anu Apt EM ElA Isi Isu Mva Onu RAt bah cCi cal ceM dam dan duv ero eyA eyi gal
5 gud ini itu ivu kn kuq lal lar lon niM nin nve opa pa> ptA qEl qk qn qun rmA rn ssA sto sva ted tin uMw ugo yiv
6 <Ab <So <Su <kz <sA ARa Alu MBi Mce SaM aBI aMn akr biM buk dir eku esh heg hol huB ibi ila keM kgr lat ln mey mut
6 nAR nal nan nar nas nuM oha ora qrE quk rap riv rpe rzi sTi samu tUr tic til tu> uBu ull vis viv vok wrU yip
7 <Am <am <di <ro AMd Adi Aqy PyA ape ato awr cet cuv dri emu giv iA ie ii ikz imA inu itU iva mAq mek ope oqa rRA
7 ran rbi siv sve tru ua uma wrI yar
8 <CA <Df <ba <nu Abi AjA Ane Ivi Mci PaM aMq arS atI civ had hnA iBa kAd kIr kUr lqa lwa mme nuj qew rr sAP teq tma
8 tye vid vup wEl wup
9 <ip <iz <ya ADA Ai DyA McA Se aA aMc cum ia iu mAt meM rIt rar slE tni utI yAS zpa
10 <ca <pu Tit aMd caM cel dIr den did ekr ett lev nel qz rih spr tib ume uno vaD
11 <AD <cu <iv <mu <ti <ul <un Bad ats cat ikU mIw oa rAr riS tac tsa
12 Ika muc
13 Ann jat muM ped
14 aa
19 <
""",
    "kannada": """
-53 lAMC
-46 MTaf
-45 >
-43 tucI
-39 <gAQ nUrj
-38 raMT
-36 l p
-35 Ukzm lyUS r
-34 Buj i kosE n raLI t u
-33 Mgul a m o w
-32 A ArkE Pilw arTE b cC e svAB
-31 H> TaLI kosI s trij
-30 <utp AMdr S Sez aguc bukm qOnl tAtk uRaD urop
-29 <ogg <ubb <viJ E I Mkuc SoD huBu jY nAlk prAT proP q svI turB
-28 <AlP BAz P Siro U h iLij k kkAc mabb praD rgum rijy
-27 <inp <qij PArm SUny g iLAs iRAm j mecy nARy nems porc ulle wrIm
-26 <beL <goc <got Akej M MgI baRR ddI fQ fSy iMqo leje muc mukt nvay pesg rvAh v vf
-25 <mfd <qOn BAj Braz LLut LuLL Mved MwAz UQ anum d dIrG gliz iluk oLL oggU pal> payo rAgr spre tmak yarT zW
-24 <aD AKal O SabD SreR aBim anuk cc df heL kvat kz nno onne pust qrEv rAnm sT titv tokt z
-23 <ApS <nij <vI B Bart Ikar KyAa LAMt LLuv MB Mq RR UpAM doqq edAr fRAt hne iwmy kf kke> llA> mudr qSIw rmul ryAc y
-23 yA
-22 <kE <vaj AdeS Aruq D IkeM L MD Mc MqeM Okaj QI Rito Udan Utr aW bage c dAj ddib f iviq kekr melB miSr pAMt ranU
-22 rdiz rop> saRR seLe uhiq ukAw vyAK yU ya
-21 <AjY <dAK <ity <oLa <omm <tri Ahit Aqab Ebr GAt Gawa J LL Mgaq Mket Ri W aRA> aTav amIp baLa basA bolq cE cukk
-21 duko eLaB eLik goMq huB huq ihn itok krip labD nimm pekz rGav raPt rzik taha uMwA ujAk vaSy yume
-20 <anv <cuk <daS <dat <no <raP <teL <uMw Aanu Anug EnIs Gavf K MBAv Mp Mrac Mrak Mw Okaw R UQal aR abeq anUk brar
-20 cEnI cOk datt doza enap galU hesa hinn ko koLL llaH maDy muM nloq ppaR qasA riRA sUt taqe tvad tyek vE vaDi wArw
-20 wyAb yke zw
-19 <Bin <Ced <SUn <Sab <das <ett <huq <oww <qrE <sUk <saP <ull AyAm Binn C Dy Irzi Ky Mb Mqub Olya Piks Rala Re Sras
-19 T Ucak a> aM aked biwm ci da daMq diMd du eduh gupt gutt hora hudA igin ijiw ilI iyU> ke kziR muK nilu nirD nird
-19 nnU> odag ozaH pqew pugU qyUl rebi rvah sakt selg tasa tnis umat vasT yo
-18 <eqa <ger <laM <uL AMje AP ARap AqyU Atma Baj DAn G Ke Li Lu Md Mj MvAd PyAk RAMk SIrz Scim Sizw Wy aH aL aWya
-18 akAS an ar av bEMq baMD dAKa daMt di dill eH eK eqaB gill go hE hudu iBaj ipI ivar kedA kkAg laMb lleK lyAw nowa
-18 pamo qile qime rgam riSI role sakr siMw tudi umeM upta vAha vi viLA vist wugU yAMj yUha ye ykem yu
-17 <Ig <bEM <beM <lo <rIt <rom <tAL <tiL <to <yAv AD ADis ADya AvaR BAra EPan KI La Late Like Mquh Mt Mtah Mty Ra
-17 Rike SEli SI Sakt SamA Uc Ye aB aRRa agat agoM al anug anus anva aq balg beqa cihn dd do eqiy fR giyU guR hec iSIl
-17 ileK ilom jAga jeM kA kiMt kozw lIn mod oleK oppi paW panm pres ptap puw qiMg quhi rIti raMB raSn rpaq ruqi tAve
-17 tiLi tiMg tuMb uH ukki vA vftt yatn yukt zara zetr
-16 <SIr <akz <eks <gam <kiw <mOs <tud <vAk ALe Acar Ahak Apak Avej Badr Inag Is> IwA> Iyat Lake Mg Pala Q RA Rapa
-16 SasU TAp Up YA aMkI aSne ah alip atur bAhy bol cu dA e> ebal ej ekAd ekir esar ft fz gAtr ge ho hyar iMgl iniM
-16 ippa ipw is izWa klik kram loq> mot nera niSc nirb nirm nnU oLag ocar pIka pUr qata rgAy ruPa rutu sUkt stAv u>
-16 uMbi unno uquk vu vy vyAp vyUh vyat yArA yaBA yuro
-15 <aT <anu <bes <day <ell <tAR <taq <tuM <vas AK Adud Akro Aq Aqal BA Byav Da Di Ekeg KA Ka Lann Le Lidi MK MKy Mbas
-15 Mk Oly Qali Te Titi Udis UrR aSam agin aj ajak aruh at azwu bero cane catu dD dU gUQ gi guM guMq gyum hAL ideH
-15 isiH iz ka kriy lekk mAhi nlo oDak oMd oQ pUrE preq rTak rgag rtan sAD salp su tAkA tori tuti udan upay vAky va ve
-14 <G <KAl <bel <din <gaR <kze <lEb <mun <naq <od <op <pus <sur AMka AR Anya Apan Apti Ar AruP Ayk BAvy Ce EP Kale LA
-14 LLi> Lo MpAd PE Pali TAn TaLA Ucip Urv aMsk aS ac ad addu agoL ak am arS aty bAri beMb cO ca deS deye duhA eS ecc
-14 eduk ejin eksp ellA ey gU iMwA inne inno irab iy jIv joq kArq kI kahA kk kr llad maD miti namU napi narA nugu nukr
-14 oMq pAdi parI puna qO qewg qi qigr raSE rgy rih ryaB sih svay tade uRit unar uwag vaD wipp yi yoj ze
-13 <ber <gar <gup <hol <laB <lok <mew <ot <sAm <tay AM Aga> Asa> Asag By En> Iw Kye LigA MBis MS Mg> Mpug TA Uh aP ab
-13 abah ag ap arus avu> bE baMd bal> baqq cA cAl cikk de de> dr eLak eRi eged eqSI ga gere guMp hasi hoMd iS iSat iSe
-13 iSra illa inna ista izay jAru kU ki kkah ku kzaR laBy mArp mO mUd mUl nAMk nI nall nirI nyAs oLi oSa odal oqaR
-13 osa> patr qadA qqas qu rAPg rG rizW rmis sihA siko stit sw ttas uR udil ukaR urut vast zi
-12 <ADA <J <P <guM <gur <h <kli <kur <mAh <nam <nen <nim <rac <swA <var <wy AS Agad Agal Am Asav Av Avat Bi Iq Kac
-12 KyAn LLal LuH MSa Mte> Qa RegA Ta Ti Uq Y aMki aMpA aT abek ageH ahAy alil alit anIy apat apq arU> as aww bD bahu
-12 biq cay dikk ejug ek eq eraL eraq eyAg eyoM gA gUqi gaL hiti i> iB iH icC idD igAg igri isab isal iyA> jA jAla jI
-12 kfti ks kt ktag ky lAyi leKa litA lla> lli loma lyAM mI mUn manA meMw nnel nus oD oq ott ow oz ozav park pray qq
-12 quku rSak sU sUc sa st sutt tI tt ttIr uK uP udAd udak ugis uttI uv uvud vU vaMt vakr vaqi vej viB viza war> yAkr
-12 yasU za zay
-11 <B <C <Pil <amA <b <bAR <guR <hEp <ic <j <keL <kel <kyA <m <nI <nak <ner <p <rU <sar <skr <udd <wip APik Ad Ag Ah
-11 Ahy Ak AkAr Ap Asad BAga Ci DAr Dana Elig Ili Mv Ry San> TaL Une adoM arAs ariR asir atni attA ayaM ayas ayog bDak
-11 beki ccar ccin dDag dDav darS eMw ekAg ekka eku> elas ew eyal fS grAP gur idd ika> iko> ikoL inyA ir irmi irol it
-11 iw ji kaMq koMq kta> lE luga luki lyag mARa mAq mE mel nib nnu paww ppik pyAr qS qe rDar rE rR ra rkas sAl sTaL
-11 salA salu sidA tale tf ti tuM uMpu ucc ud udu> urak usTA uvik vahi varg varz viMg viny viva vyav yAMq yan>
-10 <Avf <Sir <bay <biM <c <doq <en <iL <kAR <lE <lek <mAt <naM <ni <sAM <tir <up <upa <vAr <viL <vic ADan ARad Agi
-10 Agut Aguv Akf Atr Aw Ayit Azeg Ba Dago Dako Ej Eliy Ga Ij Ik Iya> Lige Oka SIla SU Sc Ur aBAr acan alis alli alpa
-10 amay ay bI bala be biw ce dast dugo eLag eM eSan eb ekeM el ew> gr gu gyu hA hi hogu iD iM ibar ide ig ik> k> kIl
-10 kani keL keLa kela keta kiru kisi lAva lane leb mA mArg mOl maRi maru muMd myA myAk naMt ne nirv nu> nyav oLis oj
-10 ojit paRi pqe pras puw> pyA qa rUp rUpi re reR ri ryag ryas rz sTey saMv sab seL seri si sp stut sv swAr te tere
-10 uMdu ubaM ug ukra upak uva> uvaM uwad vay viDA virA vo wE wwu wyA yAni ykeg yog
-9 <Ayk <Kac <S <aLi <ap <are <bA <baR <cih <hos <iMq <inn <kaM <kaq <pat <s <sah <sam <ver AMS Adis Aky Al Alan Alug
-9 An Anad ArAg Arp Ary Avf Ay Ayi Aze Ep H Ir Iri> Iy Lage Lu> MBad Mbal Mcay Mtar Mw> U> UrRA aMdA aMke aMvA adiM
-9 agaL ager akad akkA amAR arAv ariS asTe atak aw ayag ayat ba bare cih cy dDat dakk ddar dinA drat eMwg eRiy eg er
-9 es eyan gari gaty guv hAk ha hiM ik im jana jo kAry kkiM krog lAd li mAqy mU mana niz nnu> one opp prat qagi qew
-9 rD riho ro saMr sidD tra ttad uh up utt vart vayi vilo ww wwi yiM
-8 <K <aMS <aq <cit <do <gr <iri <k <le <mUl <mar <noq <pAv <prA <saM <ter <ud AMta Adar Akal Akar Aks Anav Api Apis
-8 AraM As DAra Date Davi El Ew GA Ikzi Lall Mba> Mdir Mpar Ms Rey Sa Ud Ul Wyad aMpa aMtr acis agis alAv amaR ami
-8 anav attu avaq ayad azw bek citr dagi eMb ege em etr eya> eyiM gAgi gali grA guru hAku haMc he ib id in inAM iq
-8 isik ita> ive iyAg ja ju koS kro kw laB mAn nu oc om or orar paqi prAr qalA rA rAP rI rIkz rU raLi radd rmi rtis
-8 rugi sA saMp se sk so star stuv ta tapa ttid udr uj um ut vaRe veju vike vilI vudi wwig wwug yAvu yann yatA z>
-7 <Aka <ava <bag <hog <ida <jAr <mAr <maD <mi <nil <py <reK <spr <vy A> Ab Ac Ada> Amad Aqid At Bav Dyav Gaw Iv Kyeg
-7 Lagi Las Lis Mdar Mduv Mkad Mqag Pi Po Rag Rav Reg Riga Ru Si TApi Ucis Ula Un aDiy aMBi aRak aka> akag akav akoS
-7 akta aqat aquv ariv arka atey avir bada beke cala cit dDa dare dv dy ec edu ele en eqS eqa> ere es> et gUq gaR gg
-7 gi> gina goLi hy iL iMg iR ic ike il ip irad irv isuH iv kaqa kki kl km kv lAg lina ma mo nA> nIq na ni nna nne ny
-7 oLa og oji ozw paq pari pram q> qA qqa rAPi rAm rIt rUpA riye ru s> saM saMK sahA si> sida tAM tAMS tiga tu udda
-7 uk usT vAd vann viD viSe vud wi yall zA zk
-6 <Arg <aMk <apq <aqq <er <gAt <hiM <paW <sva <v <vi Aku Alak Alik Aquv Arg DA Dari Ek Ikz Ji Ki Ley Mdig Mdu Mqid
-6 Pal Sag Sav aLil aMqu aRig ade> aha> ahis alan alu> amAn anad apad aqeg aru> asAl astu atag avAd az bekA bi c> cal
-6 da> dall dane egaL ep erey ftti g> gaRi ge> gide hneg ige> ina ina> itav iyal kaga kon kzar lAgu lak le li> lu> me
-6 n> nA na> niy niyo pp pun qy rac rare reKe req rti ruva sAlu sah sid stu tA tago tara trav ttAM tug uLi uLis ub
-6 udri ugaL uvAg uw vAg var vuda wwiy yApt yAsa yakk yis zwa
-5 <Ari <BAz <Sr <aM <aMt <baL <bad <cO <d <gA <haM <ko <kri <mel <sU <se <viM <vyA Ali Ana Apt Arad Ayis Eli En La>
-5 Lag Mda> Mdi Mdis Mkag Ok SEl SIl Tit akke akz amU aqis araR art asaM ast astA avAg avan avil bo dige eKey ed eyu
-5 ftt gid gl guvu hu iK iMd iMda igaL ikey inA iru itiy itr iyan iyo kzis lA la la> lik> mAny neg ney oMqi oSag os
-5 pA pada paw pisa pr quk raR raca rati rb reK rg risa rk rm rol rp rq rug rut rv sam ser suv suvA tap teg tm ur uwa
-5 va> vall vare wA wak waka wu yaMt yey zis
-4 <A <E <cal <hAL <kAr <mO <pU <par <puw <sAD <sid <ul <viB <viv <w AL Alu Ara> Atm Eb Il Is Lasa Lisa MBa MSa> My
-4 Ol Ra> SE Sak Sr Uci aLak aLal aLig aMD ada ahud akk alA annu aqq ar> arag arey bah cisa dAg eKe eR eh eri eris
-4 gaLu gad gir giru goL guRa gv iMga ilo iruv isu kaq lla lli> lp mAqa mu nir nv on par qiy rIk raga rama riy ruv
-4 sama sari tavA tege tiy ul un uq van viS wa y> yav yd yisa zwak
-3 <AD <Ar <Ay <g <he <ir <koz <mAq <mu <nir <pr <q <sT <sTa <sv Ala Aqu Dat M> Mka Mr PAr Sn aLa aLu> aMK aMca aMte
-3 aRe> aRis adal ahu akza amUd ama an> aqe ara> are> asA ate br disi ev gaLa gis gy haM ida ige iko isi> isu> kAr
-3 kara ke> ll lom lu o> oM oMdi pU pa pra qisa qr raRa risu rw ry rya sUca sabe tar tav tr tra> tti uL uMp udA utta
-3 uvar v> vg vil we yAp ya> yavi ys
-2 <D <I <e <ho <kA <n <na <r <re <sA <te Agi> Agid Agil Agu Irz Mta PA SA aLu aMB aMc aRe alak ane> ari bu dal dalA
-2 dig din ega ga> gaLi gn hud illi iny isi kar kav kava lAgi leK lw mit nm nn oS ok pad po pu ram ris rt ruP sm suvi
-2 tada tag tor tta tv us uz war wg wip wr yAk yAs
-1 Ada Any BAg Lig Mba Udi aLan aMt aci alAg alla ann ark bAh can gal gav hes ill ita kg kn lAy lq mAR meM my nam ns
-1 pAd qis r> rad rak rat sal ttar ukr uqu uru vAgi zet
1 <Al <BA <T <an <ba <bi <gu <hA <ha <iM <it <jA <ki <kr <ku <pA <qi <t <ve Ama Aqi Ari Ark Bad Dak E> Mqa Mqi MwA
1 Pa Rit S> Wya aDi aLis aMs aRa aRi ade adi aga age agu ahA ahi alu ane arT ara are asa asi avar bA ber by dan dav
1 dda dik dis eke eks ela ell iMdi j> kag kan kka lik lin lis lo lya mi miS nAM ng nh no oqa ora pe qad qig qn qs rd
1 rh rka rva sar sg suva svA sy tAv tad ter tri tur uM uka upa vak vir wAr wn yaM yas
2 <Ak <Ap <Pi <Si <ar <bE <ca <ek <ne <o <om <pa <qr <sk <sp <tA <ta <z AMj ARa Aga Ava BAv Dan Dav Dya Iri LLa MTa
2 Mga Mpu Pik Sci Se Sre aBA aMq aSa aha amI anU apa aqa aqi aqu arA arU asT att atu avA ava bDa bar cca cci cik cis
2 dIr dag dar ddi dey dra dug eSa eju ekA ena gAt gat iMq iSa iba ika iri iti jan kza lI lan lit luk mar ms nim nw
2 osa pes pis ppi pro qag qat rAn rTa ra> rag rga riz rl rmu ru> ryA sall sel stA tal uga unn uvi vas vik viz vyU ws
2 wug wv yAn yAv yUh yak yan yat yuk yum yur
3 <Av <Ka <Sa <U <aL <hE <hi <id <in <ka <ma <me <pu <ra <sa <sal <si <sw <ti <ut <vA ADa APi Adi Aka Anu Bra Dar
3 EPa Kal KyA LAM Lid Mca Mku Mqu RAM Rig San Sas So Su aMv abe agi akA ako ala> amA anI ata atn avi baM bl cEn edA
3 eku eqa era eya eyi giy hog hya iMw ih iji ini ipp ito ivi kaM kos lab lyA mab man mec nAl nap nar niS nq oL op
3 oza pl por ppa prA ps pug qil rDa rgA rgu sTe sUk sn ss sta sti tAt tig to ttA uba uc udu uhi ukA ura uvu uy vaS
3 wrI yAM yal
4 <Ce <KA <ak <am <av <eq <ge <ke <mU <ro <u <wi AMk Agis Aqy ArA Aru Ave AyA Az Dag Gav Ina IwA LLi Lak Lal Lan Mke
4 Mpa aLag aMk aba ado ago aja akt all ani aru bal bd bg dak doz eLa eji ekk esa eyo has hit hoM igA iga igr inn ira
4 iro iyA jAr kel kft kis kli kzi lb lm mAr mg nil nl now nya oDa oMda pam pat rar rop rs rta sa> siM side sva swA
4 tis tit tut uMd uRi una uvA uvan vaR vah yAr zar
5 <ci <ga <ky <yA Aca Adu Aha Apa Eke MBA Pil Sab Sra Uca aca add ana ayo b> bAr ba> bn cat dad gin gut iSr igi iza
5 je kah ket kiM lAM lek lk llA loq maR mud naM nug oca ot p> paR rAg rSa raP rdi sak san t> ttI tuc tva uMb ugi viL
5 viM yar
6 < <be <cu <di <kz <mf <ub AMt Aa Iya Qal aBi aMd aMp aSn aTa buk das eba eki eyA gar ilu izW koM kra kta kva lAv
6 nUr nem pre pta ran rn rvA sik sut tAk tk udi ull uma vaM vya wy yaB
7 <Aj <da <go <kl <qO <va Ake LuL MBi Mgu Ukz aRA ali alp ava> baq bra duh eLi fRA gli hor ia irm ist kir lej ln lyU
7 mAh nAR nk pg py qOn qrE raL rij uA uda ue uro vAk vaq vis vyA
8 <SI <el <og <su <tr <tu <uM Aan Ahi AkA Akr Bya EnI Ike Mve aa ake avu bag beM laM ls lv nal nuk oda ogg pal qyU
8 rGa raM ral riS tok ujA
9 <Bi <SU AMd Bar Bin Bu MpA Mqe PyA SUn bEM ger isa iwm kek koz kri muk ner onn pay pn pus qim reb rpa ruq rzi sTa
9 saR tud tye uMw
10 <rI ADi ADy Ade Aqa Ral Sam Uda cuk duk eqi gil hin iRA iyU pIk pek qSI qiM quh riR tni ukk
11 <et <ow LLu Lat Sir UQa UpA Ut diM iBa iLA ile iva jAg kkA ole pAM tiL tiM vAh
12 MvA Rap SIr anu beq dil doq ked kke lle pq spr ume
13 <hu BAr Rik baR daM dat iSI qas tah taq tma
14 <dA <oL AKa Lik aRR anv baL bas hn nva tas
15 Ika goM koL vft
16 aWy
""",
    "malayalam": """
-45 >
-41 izeD
-39 Ced PreY dErG
-38 u
-37 i n r s veyb
-36 rtT
-35 TilI
-34 <zaq A L aLLi koLO qieP
-33 <SiT <mfd Buj Soz laG
-32 <aYj <ikv graP lipb maLw merj roRE zaqB
-31 U bind l ntoz q
-30 I Ully amUh atto c e g jorj llaH w z
-29 <kO <zAq D PAny S Sabd Ujy b gnec o qrE ranT vekw wULb
-28 <blU E URiP brO ktf> kvAq oyiP p
-27 <uLp <yaT EcC Sez a aH aM d endr h j k riby t unaH
-26 <bUL <wAb <wUL Acak BAkt M P PaMN PaNz SoD SreR YY ahuB keys ntuR pivo plim tuwa zkar
-25 <rne <ulp Pilw R SUny aTAr am att> cC iGaR irmm mO obab puna zkAs
-24 <aje <eRR <neg <pAT Avig LLu> NN Y aRwI ad ah cod darS eliP koMp kz mA mArj mI memm payo qzI y yU zW
-23 <hAY <web ItiH MB N RwIz Srot T a> aR anub ar awiY bjak hasy heqq kunp m munp ntim roh sutA upek upiw v vI
-22 <PLo <ddA <ezy <yuA <yue Ansm ByAs LilU M> Nket Owws aB aRRi al an at av ay curu deS eDic eteN fSy griq ibyU jakw
-22 lla> nDip niG npiL otas pust puww qyUL saYc snAp spaz tyAs uyar vA vE wisT
-21 <Sab <rPe Mbaq Nkul ORlo RaM> Slez aj anne atAm enwr etap f gliz igne ijay inuS isAr istI jenq kend kf lleN mE
-21 niSc nnIw oPIs ohaR pAsv qivE reqz rmul seky slEq umat vaLa ve vi vicC wrib yA ya
-20 <Ady <enk <gAm <iMp <reK ANNi Ajay B Bipr EPan EliH G H Ikar K Lkk Mb Mg NaL O PAks Rw ScAt TArt aS aT aY ajIv
-20 ariY banD bik> boks dD dfS into iyiw ka ko lluk madD mo nTaS naHn pekz preq qO qar> qavf rAP sArq soP> syav uRwo
-20 urBu uvad ykal yo yukt yyeR
-19 <Akf <YYi <enw <lIn <oRl <sAm <yUs BAg Enin Luwe Porm Rq Sip Ukzi Uri> aHsT aMNz aMgI ab ac as atte bahu dizw eK
-19 eNki imAR iviD jYAt krIn kseM ku kyUb lpan me mu muK nAm ndu nukr oDan og paBo paSc rAb rAj raww rboL rtir sass
-19 tIrc taLL ti vige vist weli yaTe yu yuwe
-18 <aLa <acc <ajY <eMb <nIN ADAr ALap ANNu Ahy AlP C Mrak Nane PaMg Piks Prey Ycay Yewu aD aL aLaY aMgz aN aNkI ajYA
-18 akAS anuy apad atti aw borq cEnI daSA ddiz eRRu ej eyiM grah heq hna iBaj itih jI jarm jj kA kAvu kI kU kk kkko
-18 kksE lE lUwe laGu lutA mAtr mU mi nikz nnuH nomi nukU oRwv po rAns rRR raSn sUpp spre swr tI tf tutI usar vAca va
-18 vftt viSv wriN yi yojy
-17 <Agr <KaR <rIt ALuk AnIs Byam H> ILq LLaw MSa Nz Peyi Utr Yc ag ak brAk cCik dd eyAR eyim eyis ft fzwi gran iMgl
-17 inAl inpu iprA joli kE ke kram krip ktam mEkr ma nIkk oR oq porc pp qigr raDA rdDa reRi rmA> sabs sapl sidD sign
-17 sura tAv> tIrp tass tt tu vAhi vIRw vyAp wukU ww wwo yURi yakt ye zaka
-16 <Aks <anv <bah <co <cur <env <hEP <koN <kut <qAz <skv <sta <wek <wel AD Anta Apit Apti Bi Cika GaRw Irz Ka KaRq
-16 MKy Nk Po RwAm SAMS SEli SIrz Svas Tala asaY asip cArw ceyt ceyy cih dDAn ddAk eb elvi enva iNNi ihAs iyir jIka
-16 kAL> kosE kr mp nILa nird oD oP prad quce rgga sAnp sUk savi sinw stIr svay tA ta uLL uja upaB viDa vo webi wiPi
-16 yokt
-15 <Ark <ku> <pUj <ppA <tir <tuw <ud AmA> Anj BA Bokt DAnt Eq GU Gaw KA Kaka Ky Lawa Nzan OR Os RR Ra Sana Sya TAna
-15 Uly aLav aNNu aSA ajen alut anuv ap aq attu atur bAr> bE dag e> eS eq ettA ez giyk greq hyar iNN> iSad ikze intA
-15 irIk izk jaya jip kfty kkU> ks lAte llAM mall mump niNN nu> nupA obj okt oktf pU pi pint ppew riDi rip> rvac rvv
-15 sT te umen utal vy wAnj wE ykk zI>
-14 <AlP <Sar <bes <day <jol <liN <naw <org <piS <qro <rah <yUR AMS Ad AlPA Apic Avun Ba By Hs Iti> Kyay Lik> MK NaLe
-14 PE PI ReN Ri Rwet UrR W YYir aNke aP ahAy aluk avAh bAh biL bo eLay eR eks ellu er erti fkay gaRi hE hnaN iNk>
-14 intu iyab jY jjam k> kAnA kalp kunn lo lvil mUl maRq melv mm nAvi nDic ody ogrA pA pa praD putu qala qisk rAm rAmI
-14 rEv rUp ranp rzak sand skel tera utiy vaD verq vf viye vu we yt yy zep
-13 <Ant <PAk <mAt <nAS <rU <sAd <sem <uy <war <yoj Akro Anpi Anqs ArtT Atf Atta Ci Duv Is> Itiy Ivam LLat Lakk NaLA
-13 Nkal Ow PIL R> Ro> Rwa> Ucik aLak aTav ahit ameN cE cc ewu ey eyt eyy fz hA hEp icc idDA iyil izay jjIk ki kw l>
-13 loqu mAtf maRi nDa nalk nirR npuw orm orq os paNk pe potu pu sAD saNk sig svat tuRa uLpp uM> uRay ukaH upAD urak
-13 uwaN vyak waR> wi wu zara
-12 <Ake <aBi <cA <ins <lis <moq <pot <sUt ALaM AS Akya An Ari> Ay Bari Epp Iniy N> Ni Nu Paya Rasa Rqik Sak> ScA TApi
-12 aMsT acic akta anIy anum arAS atAR awis ayok az azw baly bj catu cc> ccu ciww cu> dya ebal ekak el en eraY es eyuL
-12 gg iH iLi iMg> iS izam kARi ksal kuvA kv kvay lA lAnq li liNk ll lokk mAkr nI naHs naz nvez oL oj orw pUrv paww
-12 pej pew pole pr reyi riSo riwu rizk rkk rtt rww rya sAni sarv sarw sfz staM t> to uRan uka> unni uwar vata veL
-12 viza wayk wice wupi yI yUm yyaR zaRa
-11 <BA <G <P <daS <gaR <hAN <ira <kaw <kra <laB <lez <mAs <nal <ne <nsi <oro <paS <qay <rP <sab <svI <tul <vij <wE
-11 ADu ALi AR Ag Ah AlAv Ar Av AvaD AvaS Az Azak Azay BAza Bo Dap EP IRwu Iq IrR LLa> Lav> Lppe MBic Mp Ms Pala RRas
-11 Ramo Rwu> Rwup Sram TA Ti aLk alaN amIk amac amiw ariS arpp awwa cer ciri div elli enn> eriw eyar eyuM gic guR
-11 iSak ihn in iniw iraw iy keRw kkAM kriy kuka kwar ky kyU laks leba lekk llAt mAya maca nAl> nila ninn o> oLi oLq
-11 ob om ow pAw pUr piSa piwi prA pras prav qiyo qo reK rkko sTir skr tAN tfk tip tuly ty ujaN uly urB v> vAky vert
-11 viSe vinq vv wA wa wark yant yoj zwik
-10 <Ec <anu <ava <aw <b <ill <inp <inq <iwa <kaR <kli <lak <mel <naz <pin <poy <pro <pur <qiv <udd AgaN Apik BAz Baj
-10 Baji Eli> Eliy Es Iyat L> Lq LuM MN NkaL Pi RRay Ro Rwat Rwew SIr Ta Uw Yew aK aL> aLu acan alaM alat alki ampa
-10 anuk anus arS avum awaN bI balu cana cawi df ep eyye fS fka gr iB iD iLin iMg il ilAk ile> ilek inAy itr iz ji jo
-10 katt kk> kkAL kl ksp kspo kt la le lip log> lu lya lyaN mart maya miwu my nnat nq ntr nus nyU nyUm onni opp or
-10 oyin p> pUrt paR> pali peju peru pl pz qaya rI raMB raY rakr raty rdd rip rut tann tayy tinA tinu tra uLLi ukaL
-10 umuL unna unnu unpo upay utAr vAnu vadi veS vuM w> wayA will wukk yALa yare yaty yiri yyun yyuv zata ziyk zwa
-9 <Ara <Ava <PaN <div <enn <h <iM <mAr <mum <p <s <uR <up <v <vaw ANka Ak Aksi Al AnAv AnaN Anam Anav AraM Ary Aya>
-9 Dyam Eb En Ikz La> Mv NNa NNun ORl PA Pe Ratt Re Rl Rqal Sa SyaM Syam TAp Uc YA YYa> aLi aMba aliS amo> anas araN
-9 arac arb arbo ariv atta avAk aveS awwi ayal bA boLi caka cca cci citr dA da dde di eRiy eRwa ek erk et ev eww grU
-9 hi ho iN> iraY iwav iyan izkA kAn> kUw kaww kiyi kkal kku koLa kro kros ktA ktAv laBy leN mArg mIka mill mpoL n>
-9 nAyi nati nna> ntar nuva oji owwo pAka pp> ppaR prat pray qi ramI ru> sAna sUci sahA sama sis> tAvi tIy tow tr
-9 ttAn tte uH uvAn uvin vAn> viB vyat wwu> yaM> yan> yi> yog ys yyA za zya
-8 <Pil <bin <bre <cAr <car <ce <et <iti <kU <leb <lo <mad <ner <ni <on <op <pak <por <q <qok <ter <veR <vis <viz AL
-8 AM AN AR> Ac AgaM Aliy Amat Arg At DA Di> Dik Diy Dyat El Eppa Ev Ga IR Ik Iz Lil MBaN MBik MKyA NNan Na Nki Nkil
-8 Pa PoR Pr RA Rana Rm Sari Sc Up aLil aNNa adar akat akw akw> alle amil anaN ane appe artt asAn asy awak away bi br
-8 ca ci cit eN ekk> ew gik ikk ilAs ilav ir irik irva itaM itam jA ja jan kaM> kaRo keww kkAt kki> kku> kowu lAtt
-8 lAva latt lyaM nD namp nat> neyu nirv niya nnil oLik oM od ok onn oru poL> ps qig quc reKA rimA rq sUc saM saMr
-8 sajj sel stu stuv tALu tU ttu uwe vAda vaSy varu varz vas vilA wakk war> wave we> weyu yApt yar> yyu zi zic zit
-8 zyan
-7 <Pal <S <akz <all <ati <gu <it <kAR <kI <kl <ko <m <maR <nIk <niN <pej <per <qr <tI <vIt <vew A> Arw As Asan Avin
-7 Di Iv Kayi Kya MBav Mr NNiy RRa RaN Rayi Ru RwA SEl Si Sr UR Ul Ur aBy aRwu ahas akaM akar akri alak amay amuL anD
-7 anil arSi aras ast avil ayAL ayil be ce cerk cu dDy eKak eL eM eSaM eSi eSik ec ezat ga guRa i> iN ih ikak ikay
-7 ine> inuL irak iriy itar iwun jam kAry kaL kaka kkan kke kkew kkin kkum ks> lAs lavi luL luM mAyi mUll men> ni
-7 nill niz nn nnu> npar ns> nu nve ol op oru> ov oyi paka par per ppAk ppic pt q> qika ra raRa rada rah re ri ric ro
-7 rz sE sEn sU saMK saMs sah saj skri tAL taMB taka tana tara tin> ttek tti tu> uRwA um umAy vaS vac vaci vali var
-7 vart viv viwe wap wiP wr yavA yil zan> zwam
-6 <Sr <d <eks <gre <jo <kAl <paw <sva <tAL <tar <vAc <val <vit Anq Bip Bok Ce Dya Eli Gawa Ir Kay LL Lkk> MBa Rakk
-6 Rs RwAy Upa Uww Uwwu YYe aDi aMBi aRat aSy aYYe ajj akal akz akza alk antr araR asTa astu ayog ba em ftta ha iSo
-6 ib id ij ikam il> iluL iluM im ine ippi iq is iw iwwu iyAk iyAy iyk kAl kaH kal> kami kil> kkAn km kzar kzik kziy
-6 le> men muL na> nd nira nuL oL> ogi ogiy ot ppa> ppi qA rIkz rIt rahi rakA rav rave sf slE tati te> tta tta> ttiy
-6 ump unn uttu uv uwe> val vast vaya vez ww> wwi wwuL yiww yk yuM zan ze
-5 <ak <g <gr <kow <log <mU <nI <or <pAk <pun <qis <sek <tAN <tal <upa <ver <vya ANk Akk Akki AnaM AnuL Ap Asa Ayi
-5 Ayi> Dy En> I> Iya LLa La Lu MS Rik Rw> SAM Ya aRq ajja akaL amAk amAy anpa app ar> aray areK ariD ariz at> atak
-5 avu ayaM bal c> cca> ccaw ccir eKa eza fzw gat gi ik ipp ita iv ivar iwat iww iya> kkA kkaM kkaR kkeR kki kkiy koR
-5 la> laB leb lk lku lp lq lv mARa mAna mo> mpo nA naM> nnu no np oww oww> parA pikk pra qis qu rd rg rik rww> sADy
-5 sTal sell sv tala tika ttan ttil uR uRw umpo utt vAya vasA viBA viS vyA wut wutt wwa> yali yayu ykku yuL zI zwi
-4 <c <ek <in <j <mun <par <sAD <t <yU Ama An> Apt IL Ikka Is Iti Iy Mt P> Rak Ram SE Ukz aDi> aRaN aRak acca amal
-4 anaM aric asaM avas ayuw bu ca> eKa> ekk ewut ewwa fk gaR gu ic ill in> is> iyuw j> ju kAlA ka> kara kari kayu kil
-4 koRw lav mAkk na oc oy pari pw qa rA rama riy riyk s> saN se sid sta tamA til> tilu tir tiyi tiyu ttin tukk ukka
-4 upa utta vAd vft viw wAk wat wat> wri wv y> yA> yam z> zw
-3 <an <en <iw <kA <le <nir <pU <sU <saj <tA <var <viB Aga Aw Bu Il It Me Mn U> Un aRaM akka awi cat caw de ell elv
-3 en> ezan g> iL ika ikaL illa iwa kaR kaRw kiy kka kzi loq lw ly nat nir ns nt nz on ppik put py r> rU raM> rak ram
-3 rim rm ru sA sTA sa saMB si sis tm ttuk uka ukk up ut uvA uw ver wika wwiy yamA yat yile yogi
-2 <n <o <pr <pra <sam <se Aky AlA Api Le Lo Mk NaL> Pay Pre Rqa Ry TAn aLuw aMK aNN aYY akkA al> an> anp atin avar
-2 cey cv daS dy eRw gy iM ikkA ikku ilu irv it kAR kkuk kkun kuL kuM lAt llA mAk naM natt paw raR rc rikk rv sam ss
-2 sur tAv tal tam tira tuk tul tv uL uk wak wik ws wuka yAL ya> zA zy
-1 <A <Ar <av <e <l <la <mu <sa <te <vy Ep LA Lp Ra> SI Uj aMB aRa akk ant ari arik awa ban ciw inu> iva iyA kn lek
-1 ls nal nna poL ppa qay rgg til uB ug un ur vara wp yik
1 <An <B <E <Pa <al <bl <br <ca <gA <hA <hE <k <kr <me <nA <pA <qi <qo <sv <vI <wA <y <yu Aks AnA Ava Da Ec Ikk Lav
1 Lik Lw Mba Oww Pik Sak URi aMg aca aci ala amU ame ana apa arA ara asi ata ati atil au b> eA eRR eSa eka eli enn
1 eri ett eyu gre gri has ini iri iti ivi iwu iyu kAr kay keR kft kse kva log mAy maR nAy nam nnuL oRw pAk pik por
1 rR raM ramA rika roR rs rt sab san sap sar sin spa su taM tay tiy tk uS ul utti vAy vari vey vic vil vin viy wwa
1 wwu yaT yak yal yay yir yuk zu
2 <Av <I <Si <YY <a <aY <at <be <bi <cu <li <mo <ns <pa <po <pu <qA <rI <ta <tu <u <uL <vA Ali Am Ans Anu Ari Avi
2 Ayil Aza Bar DAn Iva NNi Nku Pil Ray Rwe Rwu Sre Ut aLa aNk aRw aTa acc ada ahi akA aka> akr ala> amA ama asT asa
2 atA avA avi ayA cy eLa eNk eRi eya eyi iNN iNk ikk> ila jar kam kar key kkaL kks kow ksa kvA kza lAn mAR mAn mAr
2 miw nDi nTa nni nta nto nuk nup nv ny paN paR pal pin ppA qie qiy rAn rIk raS req riD riz rza sTa sek sk sy tIr
2 tas tat tik ttA tut ub una unp upA utA uva uvi vAk vIR va> wAn wav wic wl wup yAp yav yya
3 <Ak <PL <Pi <i <ka <ma <oR <r <ra <sA <ve <ya <zA ALa AmA Ara Art Att Du IRw Li NNu Ran Rwa S> SA Til aMs aha ahu
3 ami are art atu ave aya ayi bik boL cEn ddi ekku era ert ftt iSa idD ign ikz ile inA inn inu ip ira ist iya iza
3 jor kAn kal kan kaw ken kkU koL kos krI kuk kuv kwa mad mar mun nin nm nn> nnI npu nw oba ogr pa> piw pre qik qiv
3 qr ra> rad riw rl rva sAr sTi sas ske sm spr sw ter uRa uq uy vAc vay vig wUL waR war yan zaR zar zat zk
4 < <Al <D <N <aB <ac <di <eM <lI <mA <mf <na <pe <pi <ul <va <wa ANN Ini MBi PAk PaN Sab San Sar Sra Tal Uci YYa
4 aMN aMb akt amp amu anI bAr bah bok dEr eta he hn hya iR ie ihA ilA kew liN lut mEk maL mil nAl naH ney nil npa
4 npi nti nuv paS pak pol pot qav qyU rE raD rdD rey rmA rmu rw sa> sl st sva tak tar uN umA uti uwa uz vad vat vis
4 vya wey yiw
5 <Ka <PA <aj <ik <il <ir <qa <tt Anp Avu Aya Ika Rqi Se Sy YYi Yca aje akku anu arp can eyA imA inp jen kAv kka>
5 kun lat may mel mer nik niy nk paB pek ppe qk ran rn stI ura viD wil yar
6 <Sa <da <ez <ga <kk <re <rn <yo <za Aka BAk LLu Lak Lpp Luw Nan Nka Nke Ras SUn Sle Uk amI amo ani cAr cak eDi eba
6 end ete gli ize ktf lok lpa lvi mIk mac mem pAs pus reR riS rk saM> snA sya uLp uj umu usa vek zaq ziy
7 <aL <bU <ku <wU <we ALu Aja Akr AnI EPa KaR Ly PaM Pal Rat RwI Sro Uri aLL ahA ajI alu ann aww co enw gne int irm
7 isA koM kri mAt nAv niS oDa ota piS piv sn taL tuR uta yaM yka
8 <Ag <M <ti ADA Ant ByA GaR PAn Pey TAr aRR aTA ajY brA dar diz gra iGa iby ija ina jYA jja jol kaM kak kra lUw nom
8 oha pli qz rib ry sUp soP sut tyA ue upe vAh viz wel yye zka
9 <R <dd Eni Mra Sva aHs bja cur dDA ddA env ipr jak kta nIL nl oPI saY sav sr uA web yUR yuw zkA
10 <pp Cik Por bor cCi giy irI jay kAL kat kkk lla mum nIk niN puw rbo uma upi uya vaL
11 <Ad <eR Kak Nza bin iBa ii llu ntu qar raw wis yok
12 Aca Law RaM Ull iyi lle pay pun rti ume
13 <st Lk jIk zak
14 att tuw
""",
}
