--- The site's own words in Lithuanian, translated by a language model. en.lua is the original.
local lt = { language = "Lietuvių", decimal_point = "," }

lt.menu = {
   home = "Žaisk",
   assist = "Patarėjas",
   solve = "Įrodyk",
   key = "Raktai",
   course = "Mokykis",
   sheets = "Lapai",
}

lt.settings = "Nustatymai"
lt.erase = "Trinti"
lt.sorry = "Atsiprašome"
lt.cannot = "To padaryti nepavyko."
lt.bad_address = "Tokio puslapio nėra."
lt.out_of_range = "{field}: tinka sveikieji skaičiai nuo {least} iki {most}."
lt.too_many = "{field}: gali būti ne daugiau kaip {most}."

lt.browser = {
   working = "Galvoju…",
   stop = "Stabdyti",
   stopped = "Sustabdyta. Niekas nedingo.",
   failed = "Kažkas nepavyko, bet tavo darbas išliko.",
   unsaved = "Naršyklė to neišsaugojo, todėl uždarius ar perkrovus puslapį pakeitimai dings.",
   bad_file = "Šio failo perskaityti nepavyko.",
}

lt.actions = {
   hint = "Užuomina",
   why = "Kodėl?",
   undo = "Atšaukti",
   review = "Apžvalga",
   give_up = "Pasiduoti",
   again = "Naujas žaidimas",
   save = "Išsaugoti",
   page = "Atsisiųsti žaidžiantį puslapį",
   strategy = "Atsisiųsti tekstą",
   graph = "Atsisiųsti Graphviz grafą",
   check = "Tikrinti",
   reset = "Iš naujo",
   next = "Kitas",
   go_on = "Toliau",
   course = "Visi uždaviniai",
}

lt.fields = {
   game = "Žaidimas",
   rows = "Eilutės",
   columns = "Stulpeliai",
   k = "Kiek reikia iš eilės",
   size = "Dydis",
   coins = "Monetos",
   max_take = "Daugiausia monetų per ėjimą",
   heaps = "Krūvelės",
   parents = "Viršūnių 2, 3, … tėvai",
   misere = "Paskutinis ėjimas pralaimi",
   side = "Tu eini",
   level = "Kompiuteris",
   move = "Arba įrašyk ėjimą",
   guess = "Tavo spėjimas",
   length = "Ilgis",
   symbols = "Spalvos",
   hard = "Sunkusis režimas: naudok visas žalias ir geltonas raides",
   lies = "Kiek kartų galima meluoti",
   oracle = "Kas atsako",
   secret = "Kas sugalvota",
   record = "Išsaugotas žaidimas",
   minimize = "Mažiausiai spėjimų",
   seconds = "Laiko riba",
   seed = "Varianto numeris",
   table = "Įrašyk arba įklijuok lentelę",
   file = "Arba pasirink CSV failą",
   goal = "Mažiausiai klausimų",
   name = "Eilučių pavadinimai (kitaip – pirmasis)",
   weight = "Rodo, kaip dažnai eilutė pasitaiko",
   label = "Užtenka sužinoti tik jį",
   skip = "Jų klausti negalima: nr, pastaba",
   costs = "Klausimų kainos: kojos=2, sparnai=0.5",
   pupils = "Mokinių skaičius",
   pupil = "Tavo vardas",
   work = "Atsisiųstas .zip failas",
}

lt.choices = {
   side = { white = "pirmas", black = "antras", both = "už abu, su draugu" },
   level = {
      ["1"] = "1: naujokas",
      ["2"] = "2: neatidus",
      ["3"] = "3: neblogas",
      ["4"] = "4: stiprus",
      ["5"] = "5: tobulas, kai tik gali",
   },
   oracle = {
      random = "atsitiktinai parinkta paslaptis",
      greedy = "godus varžovas",
      perfect = "tobulas varžovas",
      liar = "melagis",
      fixed = "tavo įrašyta paslaptis",
      human = "draugas prie šio ekrano",
      replay = "išsaugotas žaidimas",
   },
   minimize = { worst = "blogiausiu atveju", average = "vidutiniškai" },
   seconds = { none = "nėra", ["10"] = "10 sekundžių", ["60"] = "minutė" },
}

lt.home = {
   title = "Maži žaidimai, žaidžiami tobulai",
   lead = "Žaisk su kompiuteriu, kuris savo ėjimus gali įrodyti, ir klausk jo „kodėl?“. Paskui išmok tokį sukurti.",
   guessing = "Atspėk paslaptį",
   boards = "Dviejų žaidėjų žaidimai",
   word = "žodis",
   privacy = "Viskas skaičiuojama šiame įrenginyje ir niekur nesiunčiama.",
   licences = "Licencijos",
}

lt.games = {
   zaidimas = { title = "Olimpiados uždavinys", blurb = "Keturi skaitmenys. Šešių spėjimų visada gana." },
   mastermind = { title = "Mastermind", blurb = "Keturi smeigtukai, šešios spalvos." },
   bulls = { title = "Jaučiai ir karvės", blurb = "Klasika, kuriai užtenka pieštuko." },
   wordle = { title = "Wordle", blurb = "Su tavo žodžių sąrašu." },
   five = { title = "Penki iš eilės", blurb = "Tas pats dideliame lape." },
}
lt.games.mnk = {
   title = "Kryžiukai ir nuliukai",
   blurb = "Bet kokio dydžio lentoje.",
   rules = "Paeiliui žymėkite tuščius langelius. Laimi tas, kas pirmas pažymi {k} iš eilės gulsčiai, stačiai arba "
      .. "įstrižai.",
}
lt.games.subtraction = {
   title = "Viena krūvelė",
   blurb = "Imk po kelias monetas ir paimk paskutinę.",
   rules = "Paeiliui imkite nuo 1 iki {most} {most|monetos|monetų|monetų}. {last_move}",
}
lt.games.nim = {
   title = "Nimas",
   blurb = "Kelios krūvelės ir dvejetainė paslaptis.",
   rules = "Iš vienos krūvelės imk kiek nori monetų. {last_move} Paspaudus monetą, paimama ji ir visos dešiniau.",
}
lt.games.tree_nim = {
   title = "Nimas medyje",
   blurb = "Nuspalvink paskutinę šaką.",
   rules = "Pasirink baltą viršūnę: visas kelias nuo juodos medžio dalies iki jos tampa juodas. {last_move}",
}
lt.games.chomp = {
   title = "Šokoladas",
   blurb = "Valgyk šokoladą, tik ne nuodus.",
   rules = "Atkąsk langelį su viskuo, kas yra žemiau ir dešiniau. Pralaimi tas, kam lieka nuodai ✕.",
}
lt.games.bridgit = {
   title = "Tiltai",
   blurb = "Nutiesk tiltus per visą lentą.",
   rules = "Sujunk tiltu du gretimus savo taškus. Baltieji ○ jungia viršų su apačia, juodieji ● – kairę su dešine. "
      .. "Tiltai negali kirstis.",
}
lt.games.hex = {
   title = "Heksas",
   blurb = "Sujunk savo kraštus. Lygiųjų nebūna.",
   rules = "Dėk akmenį į tuščią langelį. Baltieji ○ jungia viršų su apačia, juodieji ● – kairę su dešine.",
}

lt.board = {
   picture = "Lenta",
   your_move = "Tavo ėjimas ({side}).",
   side_to_move = "Eina {side}",
   replied = "Aš ėjau {move}.",
   thinking = "Mano ėjimas…",
   won = "Tu laimėjai!",
   lost = "Laimėjau aš.",
   drawn = "Lygiosios.",
   side_won = "Laimėjo {side}!",
   play = "Eiti",
   take = "Imti {count}",
   illegal = "Ėjimas {move} čia negalimas.",
   moves = "Ėjimai: {moves}",
   go_back = "Grįžti prieš {move}",
   winning = "Kiekvienas žvaigždute pažymėtas ėjimas laimi, kad ir ką darytų varžovas: {moves}.",
   hint_draw = "Užtikrintos pergalės nėra, bet {move} išsaugo lygiąsias.",
   hint_loss = "Jei varžovas neklys, pralaimi visi ėjimai. Bandyk {move} ir tikėkis klaidos.",
   hint_win = "{move} laimi, kad ir ką darytų varžovas.",
   hint_unproved = "Geriausiai atrodo {move}, bet įrodyti to nespėjau.",
}

lt.oracles = {
   random = "Paslaptį parinkau atsitiktinai.",
   greedy = "Iš tiesų nieko nesugalvojau: atsakau taip, kad liktų kuo daugiau variantų.",
   perfect = "Iš tiesų nieko nesugalvojau: visada duodu patį sunkiausią atsakymą.",
   liar = "Paslaptį turiu, bet galiu sumeluoti {lies} {lies|kartą|kartus|kartų}.",
   fixed = "Paslaptis įrašyta.",
   human = "Paslaptį žino ir į spėjimus atsako tavo draugas.",
   replay = "Atsakau taip, kaip išsaugotame žaidime.",
}

lt.guess = {
   submit = "Spėti",
   answer = "Atsakymas",
   illegal = "Taisyklės neleidžia spėti {guess}.",
   not_listed = "Žodžio {guess} sąraše nėra.",
   not_hard = "Sunkusis režimas neleidžia spėti {guess}.",
   hard_lies = "Sunkiuoju režimu meluoti negalima.",
   bad_secret = "Įrašyk taisykles atitinkančią paslaptį.",
   bad_record = "Pasirink pagal šias taisykles žaisto žaidimo failą.",
   left = "liko {count}",
   found = "Atspėjai per {count} {count|spėjimą|spėjimus|spėjimų}!",
   was = "Buvo sugalvota {secret}.",
   could_be = "Visiems mano atsakymams tinka, pavyzdžiui, {secret}.",
   over = "Žaidimas baigtas.",
   hurried = "Kai kuriems atsakymams pritrūko laiko, tad jie galėjo būti ne patys sunkiausi.",
   lie = "Melas! Iš tiesų: {answer}",
   must_be = "Niekas kitas nebetinka.",
   enough = "Kartu su šiuo užteks {count} {count|spėjimo|spėjimų|spėjimų}, o užtikrintai greičiau neįmanoma.",
   enough_unproved = "Kartu su šiuo užteks {count} {count|spėjimo|spėjimų|spėjimų}.",
   no_promise = "Šis spėjimas gerai suskirsto variantus, bet gali būti ne geriausias.",
   probe = "Pats jis netinka, bet atsakymas į jį pasakys daugiau.",
   split = "{guess} suskirsto {secrets} {secrets|variantą|variantus|variantų} į {parts} {parts|dalį|dalis|dalių}, "
      .. "po vieną kiekvienam atsakymui. Blogiausiu atveju lieka {largest}.",
   looks_better = "{guess} atrodo geriau",
   not_reviewed = "per daug variantų apžvalgai",
   legend = "Skaičiai rodo, kiek dar reikia spėjimų blogiausiu atveju / vidutiniškai, jei toliau žaidžiama geriausiai. "
      .. "Ženklas ~ žymi geriausią per skirtą laiką rastą, bet neįrodytą rezultatą.",
}

lt.tiles = {
   G = "savo vietoje",
   Y = "kitoje žodžio vietoje",
   B = "žodyje nėra",
   ask = "Parink kiekvienos raidės spalvą.",
}

lt.assist = {
   own = "Spėti ką kita",
   use = "Spėti",
   none_left = "neliktų nė vieno",
   no_fit = "Netinka nė vienas variantas",
   conflict = "Šie atsakymai negali būti visi teisingi: {turns}.",
   impossible = "Atsakymo nr. {turns} neduoda joks variantas.",
   corrections = "Mažiausi pataisymai:",
   change = "atsakymas nr. {turn} į {guess} yra: {answer}",
   unlisted = "Netinka nė vienas sugalvojamų žodžių, todėl ieškau tarp kitų, kuriuos galima spėti.",
   not_listed = "Arba visi atsakymai teisingi, tik žodžio nėra sąraše.",
}

lt.lists = {
   title = "Tavo žodžiai",
   lead = "Įklijuok bet kurios kalbos žodžių sąrašą arba pasirink jo failą. Jis liks šioje naršyklėje.",
   secrets = "Žodžiai, kuriuos galima sugalvoti",
   guesses = "Kiti žodžiai, kuriuos galima spėti (nebūtina)",
   paste = "Vienodo ilgio žodžiai",
   file = "Arba failas",
   submit = "Naudoti šiuos žodžius",
   change = "Įkelk savo sąrašą",
   sample = "Tai tik pavyzdys iš {secrets} {secrets|žodžio|žodžių|žodžių}; spėti galima tik juos.",
   own = "Tavo sąraše galimų paslapčių yra {secrets}, o spėjimų – {guesses}.",
   missing = "Šiam žaidimui reikia žodžių sąrašo, kurio šioje naršyklėje nėra.",
   empty = "Pirmiausia įrašyk žodžių.",
   unreadable = "Tai ne žodžių sąrašas.",
}

lt.solve = {
   title = "Rask geriausią strategiją ir tai įrodyk",
   lead = "Paieška čia pat, šiame įrenginyje, išbando kiekvieną spėjimą po kiekvieno atsakymo.",
   submit = "Ieškoti",
   sets = "Peržiūrėta variantų aibių: {nodes}",
   bounds_worst = "Spėjimų reikia nuo {lower} iki {upper}. Peržiūrėta aibių: {nodes}",
   bounds_average = "Iš viso spėjimų reikia nuo {lower} iki {upper}. Peržiūrėta aibių: {nodes}",
   none = "Paieška strategijos nerado.",
   proved_worst = "Įrodyta: {worst} {worst|spėjimo|spėjimų|spėjimų} visada užtenka, o mažiau – ne.",
   proved_average = "Įrodyta: jokiai strategijai vidutiniškai neužtenka mažiau kaip {average} spėjimo.",
   unproved = "Geriausia, ką pavyko rasti turint tiek laiko ir atminties. Tai neįrodyta.",
   figures = "Šiai strategijai spėjimų reikia daugiausia {worst}, vidutiniškai {average}, o visiems variantams kartu – "
      .. "{total}.",
   opening = "Pirmas spėjimas:",
   secrets = "Variantai",
}

lt.key = {
   title = "Iš lentelės – apibūdinimo raktas",
   lead = "Pateik lentelę, kurios eilutės yra daiktai, o stulpeliai – klausimai. Raktas eilutes atskirs užduodamas "
      .. "mažiausiai klausimų.",
   submit = "Sudaryti raktą",
   columns = "Ypatingi stulpeliai",
   unreadable = "Ši lentelė netinka.",
   bad_costs = "Kainas rašyk taip: kojos=2, sparnai=0.5",
   figures = "Klausimų reikia daugiausia {worst}, vidutiniškai {average}.",
   costs = "Kaina: daugiausia {worst}, vidutiniškai {average}.",
   proved_average = "Įrodyta: vidutiniškai geresnio rakto nėra.",
   proved_worst = "Įrodyta: blogiausiu atveju geresnio rakto nėra.",
}

lt.key.sample = [[
figūra,kraštinių,visos lygios,yra status kampas,lygiagrečių kraštinių
kvadratas,4,taip,taip,2 poros
stačiakampis,4,ne,taip,2 poros
rombas,4,taip,ne,2 poros
lygiagretainis,4,ne,ne,2 poros
trapecija,4,ne,ne,1 pora
stačioji trapecija,4,ne,taip,1 pora
deltoidas,4,ne,ne,nėra
lygiakraštis trikampis,3,taip,ne,nėra
statusis trikampis,3,ne,taip,nėra
]]

lt.sheets = {
   title = "Spausdinami užduočių lapai",
   lead = "Kiekvienas mokinys gauna skirtingas panašaus sunkumo užduotis, o mokytojas – atsakymus su paaiškinimais. "
      .. "Čia rodomas pirmasis lapas.",
   preview = "Parodyti",
   download = "Atsisiųsti visus su atsakymais",
   seed = "Tas pats numeris duoda tuos pačius lapus, todėl klasei jo nesakykite. Atverkite failą ir išspausdinkite.",
}

lt.tutorials = {
   guess = "Atspėk skaičių",
   backwards = "Pradėk nuo galo",
   strategies = "Laiminčios strategijos",
   opponent = "Varžovas tavo žaidimui",
   oracle = "Parašyk orakulą",
   define = "Aprašyk savo žaidimą",
   key = "Iš lentelės – raktas",
}

lt.course = {
   title = "Išmok tai suprogramuoti",
   lead = "Uždaviniai Lua kalba. Į klaidingą sprendimą atsakoma ta partija, kurią jis pralaimi.",
   in_english = "Pamokų ir uždavinių tekstai yra anglų kalba.",
   script = "Programa, kuri apskaičiuoja šį puslapį",
   tutorials = "Pamokos",
   exercises = "Uždaviniai",
   tracks = { guess = "Atspėk skaičių", backwards = "Pradėk nuo galo", strategies = "Laiminčios strategijos" },
   statuses = { done = "išspręsta", changed = "pakeista po įskaitymo", ["to do"] = "neišspręsta" },
   progress = "Išspręsta {done} iš {count}",
   your_work = "Tavo darbas",
   download_lead = "Tai, ką rašai, iškart išsaugoma šioje naršyklėje. Norėdamas darbą atiduoti, atsisiųsk jį.",
   download = "Atsisiųsti",
   restore_lead = "Tęsk atsisiųstą darbą. Tai, ką jis pakeis, liks tarp ankstesnių versijų.",
   restore = "Atverti",
   restored = "Jame spręstų uždavinių: {count}.",
   not_ours = "Šiame faile kurso aplanko nėra.",
   task = "Sąlyga",
   keys = "Ctrl+Enter tikrina. Iš redaktoriaus išeisi paspaudęs Esc, o tada Tab.",
   passed = "✓ Įskaityta",
   failed = "✗ Dar ne",
   printed = "Programa išspausdino:",
   lost_game = "Pralaimėta partija",
   start = "pradžia",
   hints = "Užuominos",
   solution = "Pavyzdinis sprendimas",
   solution_warning = "Atsisiųstame darbe bus pažymėta, kad jį žiūrėjai.",
   show_solution = "Parodyti",
   backups = "Tavo ankstesnės versijos",
}

lt.sample_words = [[
akmuo antis balta batas bitės būrys dalis daina diena duona eglės galva gatvė gėlės giria gulbė
ietis juoda kalba karvė katės klasė knyga kojos kopos kovas kūnas lapas lapės lazda ledas lenta
liepa linas mažas medis medus meilė meška metai metas migla molis morka namas narys nosis ožkos
pelės pieva pilis ponas prekė pupos pušis ragas raidė ranka ratas rožės rūkas rytas saulė sėkla
siena slyva sodas sūnus sūris šakos šalis šarka taika takas tauta tėvas tiesa ugnis uodas uogos
uosis valia varlė varna vėjas vieta vilna višta žalia žąsis žemės žiema žodis žolės žuvis
]]

return lt
