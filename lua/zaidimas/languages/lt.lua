--- Lithuanian, translated from en.lua by a language model.
local lt = { code = "lt", name = "lithuanian" }

--- 1 spėjimas, 2 spėjimai, 10 spėjimų, 11 spėjimų, 21 spėjimas.
function lt.plural(number)
   if number % 10 == 0 or number // 10 % 10 == 1 then
      return 3
   end
   return number % 10 == 1 and 1 or 2
end

lt.digits = { symbol = "skaitmuo", symbols = "skaitmenys", of_symbols = "skaitmenų" }
lt.symbols = { symbol = "simbolis", symbols = "simboliai", of_symbols = "simbolių" }

lt.secret = {
   number = "skaičių nuo {least} iki {most}",
   number_distinct = "skaičių nuo {least} iki {most}, kurio visi skaitmenys skirtingi",
   row = "{length} {of_symbols} eilutę iš {alphabet} ({symbols} gali kartotis)",
   row_distinct = "{length} skirtingų {of_symbols} eilutę iš {alphabet}",
   word = "{length} raidžių žodį",
   anything = "paslaptį",
   listed = "ką nors iš sąrašo",
}

lt.rule = {
   computer_hides = "Sugalvojau {what}.",
   reader_hides = "Sugalvok {what}.",
   no_leading_zero = "Pradžioje negali būti 0.",
   guess_repeats = "Spėjime {symbols} gali kartotis.",
   guess_distinct = "Spėjime {symbols} negali kartotis.",
   found = "Atsakymas pasako, kiek spėjimo {of_symbols} atspėta ir kiek iš jų yra savo vietoje.",
   bulls = "Savo vietoje esantis {symbol} yra jautis, o atspėtas, bet esantis ne savo vietoje – karvė.",
   bulls_only = "Atsakymas pasako tik tai, kiek spėjimo {of_symbols} yra savo vietoje.",
   example = "Jei sugalvota {secret}, o spėjama {guess}, atsakymas toks: {answer}.",
   counts_twice = "Pasikartojantis {repeated} įskaitomas abu kartus.",
   counts_once = "Kiekvienas sugalvotas {symbol} įskaitomas tik kartą, nors spėjime {repeated} yra du kartus.",
   known = "Žaidimas baigiasi, kai tik atsakymų pakanka.",
   tiles = "Savo vietoje esanti raidė tampa žalia, esanti ne savo vietoje – geltona, o žodyje nesanti – juoda.",
   tiles_repeated = "Jei spėjime raidė yra du kartus, o žodyje tik kartą, viena iš dviejų lieka juoda.",
}

lt.answer = {
   found = "atspėta {found}, vietoje {bulls}",
   bulls = "{bulls} {bulls|jautis|jaučiai|jaučių}, {cows} {cows|karvė|karvės|karvių}",
   bulls_only = "vietoje {bulls}",
}

--- The exported page.
lt.page = {
   title = "Atspėsiu, ką sugalvojai",
   no_script = "Šiam puslapiui reikia JavaScript.",
   how = "Kaip žaisti",
   lies = "Gali sumeluoti {count} {count|kartą|kartus|kartų}, bet kai atspėsiu, prisipažink.",
   begun = "Žaidimas jau prasidėjo: pirmieji spėjimai surašyti apačioje.",
   promise = "Spėsiu daugiausia {count} {count|kartą|kartus|kartų}.",
   turn = "{count} spėjimas",
   found = "Atspėjau per {count} {count|spėjimą|spėjimus|spėjimų}!",
   possible = "Tinka {count} {count|variantas|variantai|variantų}.",
   probe = "Šio spėjimo tarp jų nėra, bet tavo atsakymas man padės.",
   ask = "Ką atsakysi?",
   ask_tiles = "Spaudyk raides, kol jų spalvos bus teisingos.",
   last = "Niekas kitas nebetinka.",
   after = "liks {count}, spėsiu dar iki {worst} {worst|karto|kartų|kartų}",
   yes = "Atspėjai!",
   ends = "žaidimas baigiasi",
   these_colours = "Spalvos tokios",
   no_such_colours = "Tokių spalvų negauna joks man žinomas žodis: arba tavojo nėra sąraše, arba spalva ne ta.",
   unlisted = "Tokių spalvų negauna joks mano sąrašo žodis, todėl toliau ieškau tarp retesnių.",
   likeliest = "Jei kuri nors spalva ne ta, tai greičiausiai {count} atsakyme.",
   tile_B = "juoda: žodyje nėra",
   tile_Y = "geltona: kitoje vietoje",
   tile_G = "žalia: savo vietoje",
   other = "Mano atsakymo čia nėra",
   no = "Ne, ne tai",
   find_slip = "išsiaiškinkime, kur klaida",
   tell = "Pasakyk, ką sugalvojai, ir aš patikrinsiu atsakymus.",
   check = "Tikrinti",
   slip = "Jei sugalvota {secret}, {count} atsakymas ({guess}) turi būti toks:",
   mend = "Pataisyti",
   same = "Pagal tavo atsakymus išeina {secret}, kaip ir sakiau.",
   unknown = "{secret} mano sąraše nėra, todėl neatspėsiu, net jei visi atsakymai teisingi.",
   inseparable = "Jokiu atsakymu jų neatskirsi.",
   still_possible = "Dar tinka: {secrets}",
   back = "Atgal",
   restart = "Iš naujo",
   resume = "Grįžti į ankstesnį žaidimą",
}

--- What the page says instead, where it asks the questions of a table.
lt.key = {
   title = "Kas tai?",
   promise = "Užduosiu daugiausia {count} {count|klausimą|klausimus|klausimų}.",
   begun = "Pirmieji atsakymai surašyti apačioje.",
   turn = "{count} klausimas",
   found = "Sužinojau per {count} {count|klausimą|klausimus|klausimų}:",
   possible = "Dar tinka {count} {count|variantas|variantai|variantų}.",
   after = "liks {count}, klausiu dar iki {worst} {worst|karto|kartų|kartų}",
   ends = "tada žinosiu",
   tell = "Pasakyk, kas tai, ir aš patikrinsiu atsakymus.",
}

--- The statement of a contest package.
lt.contest = {
   title = "Atspėk skaičių",
   task = "Parašyk programą, kuri mano skaičių atspėtų daugiausia per {guesses} {guesses|spėjimą|spėjimus|spėjimų}.",
   interaction = "Bendravimas",
   scoring = "Vertinimas",
   points = "Taškus lemia ilgiausias tavo žaidimas:",
   bound = "Daugiausia {guesses} {guesses|spėjimas|spėjimai|spėjimų}: {points}.",
   notes = "Pavyzdys",
   sample = "Pavyzdyje sugalvotas skaičius {secret}.",
   writes = "Programa išveda",
   reads = "ir perskaito",
   provided = "Vertinimo sistema turi šių kalbų modulius: {languages}. "
      .. "Kita kalba nusikopijuok, ko reikia, į savo programą.",
   not_provided = "Vertinimo sistema jų neturi, todėl nusikopijuok, ko reikia, į savo programą.",
}

lt.contest.protocol = [[
Spėjimą, skaičių nuo 1000 iki 9999, išvesk atskiroje eilutėje ir ištuštink išvesties buferį (`flush`). Tada perskaityk
eilutę su dviem skaičiais: `atsp` (kiek skaitmenų atspėta) ir `vietoj` (kiek jų yra savo vietoje). Baik programą, kai
`vietoj` lygu 4 arba kai baigiasi įvestis. Teisingas spėjimas taip pat skaičiuojamas. Nieko daugiau neišvesk.

Skaičių galiu pasirinkti ir vėliau, bet visada bus skaičius, tinkantis visiems mano atsakymams.

Visa tai už tave gali atlikti pridėti moduliai: `ejimas(sk, atsp, vietoj)` spėja skaičių `sk`. Jų naudoti nebūtina.
]]

--- What a unit says when it is run alone.
lt.unit = {
   greeting = "Modulis veikia bandymo režimu. Įvesk skaičių iš keturių skirtingų skaitmenų:",
   bad_secret = "Reikia sugalvoti keturženklį skaičių.",
   repeated_digit = "Sugalvotame skaičiuje skaitmenys negali kartotis.",
   too_many = "Spėjimai baigėsi: jų gali būti daugiausia {number}.",
   bad_guess = "Spėjimas {number} nėra keturženklis skaičius.",
   found_at_once = "Atspėta iš {number} karto.",
   found = "Atspėta. Spėjimų skaičius: {number}.",
}

--- The kit of the olympiad task.
lt.kit = {
   starter = "Pradžia: programa spėja 1234, 2345, ... ir į atsakymus neatsižvelgia.",
   found = "atspėta",
   in_place = "vietoje",
   counts_once = "Spėjime pasikartojantis skaitmuo įskaitomas vieną kartą.",
   counts_each = "Spėjime pasikartojantis skaitmuo įskaitomas tiek kartų, kiek jis parašytas.",
}

lt.kit.statement = [[
# Atspėk skaičių

Kompiuteris paslepia skaičių nuo 1000 iki 9999, kuriame nė vienas skaitmuo nesikartoja. Tavo programa turi jį rasti.
Kuo mažiau spėjimų jai prireikia ilgiausioje partijoje, tuo geriau. Vienai partijai skiriama
{guesses} {guesses|spėjimas|spėjimai|spėjimų}, {seconds} s procesoriaus laiko ir {memory} MB.

Spėti galima bet kurį skaičių nuo 1000 iki 9999; jo skaitmenys gali kartotis. Atsakymą sudaro du skaičiai:

- `atsp`: kiek spėjimo skaitmenų yra paslėptame skaičiuje, nesvarbu kurioje vietoje.
  {repeats}
- `vietoj`: kiek spėjimo skaitmenų stovi toje pačioje vietoje kaip paslėptame skaičiuje.

Jei paslėpta {secret}:

| Spėjimas | atsp | vietoj |
|---|---|---|
{examples}

## Kaip spėti

Programai nereikia nieko skaityti ar rašyti. Ji kviečia `ejimas`, o šis baigia programą, kai tik spėjimas pasitvirtina
arba pažeidžia taisykles. Į tai, ką spausdini, neatsižvelgiama, tad gali spausdinti viską, kas padeda.

| Kalba | Pradžioje | Spėjimas | Kaip išbandyti |
|---|---|---|---|
| Pascal | `uses zaidimas;` | `ejimas(sk, atsp, vietoj);` | `fpc starter.pas && ./starter` |
| C | `#include "zaidimas.h"` | `ejimas(sk, &atsp, &vietoj);` | `cc -o starter starter.c && ./starter` |
| C++ | `#include "zaidimas.h"` | `ejimas(sk, atsp, vietoj);` | `c++ -o starter starter.cpp && ./starter` |
| Python | `from zaidimas import ejimas` | `atsp, vietoj = ejimas(sk)` | `python3 starter.py` |
| Java | | `Zaidimas.Answer a = Zaidimas.ejimas(sk);` | `javac Starter.java && java Starter` |
| Lua | `local unit = require "zaidimas.unit"` | `local atsp, vietoj = unit.ejimas(sk)` | `lua5.4 starter.lua` |

Java programoje atsakymas yra `a.atsp` ir `a.vietoj`. Vardus `zaidimas` ir `ejimas` rašyk be lietuviškų raidžių.
Savo programos ar failo nevadink `zaidimas`: taip vadinasi modulis.

Kai programą paleidi savo kompiuteryje, modulis paprašo įvesti skaičių. Vertinant skaičių renkasi teisėjas. Jis gali
neapsispręsti tol, kol bent vienas skaičius tinka visiems jo atsakymams. Išbandyk su teisėju jau dabar:

    zaidimas judge starter.pas {flags}

## Kita programavimo kalba

Išspausdink spėjimą atskiroje eilutėje, ištuštink išvesties buferį (flush) ir perskaityk eilutę su `atsp` ir `vietoj`.
Baik, kai `vietoj` yra 4. Čia kiekviena išvesties eilutė laikoma spėjimu, todėl visa kita rašyk į klaidų srautą.

    zaidimas judge {flags} -- node solution.js
]]

--- The mistakes that the olympiad task invites.
lt.slips = {
   accents = "Vardus zaidimas ir ejimas rašyk be lietuviškų raidžių ž ir ė.",
   own_name = "Pavadink programą kitaip: vardas zaidimas priklauso moduliui.",
   no_unit = "Programa kviečia ejimas, bet neprijungia modulio zaidimas. Pažiūrėk, kaip prasideda pavyzdys.",
}

--- The first sentence of a pupil's feedback.
lt.verdicts = {
   accepted = "Įskaityta: tavo programa atspėjo visus jai pateiktus skaičius.",
   compile_error = "Neįskaityta: tavo programa nesikompiliuoja.",
   illegal_guess = "Neįskaityta: tavo programa spėjo {guess}, o taisyklės to neleidžia.",
   guess_limit = "Neįskaityta: tavo programai neužteko {guesses} {guesses|spėjimo|spėjimų|spėjimų}.",
   crash = "Neįskaityta: tavo programa nutrūko dėl klaidos.",
   early_exit = "Neįskaityta: tavo programa baigė darbą, nors partija dar nebuvo baigta.",
   time_limit = "Neįskaityta: partija truko ilgiau nei {seconds} s. Patikrink, ar nėra amžino ciklo, ar programa "
      .. "nelaukia įvesties, kurios nebus, ir ar ištuštinamas išvesties buferis.",
   memory_limit = "Neįskaityta: tavo programai prireikė daugiau nei {memory} MB atminties.",
   output_limit = "Neįskaityta: tavo programa išvedė per daug duomenų.",
   not_judged = "Tavo darbo nepavyko įvertinti. Pateik vieną pagrindinę programą.",
   impossible = "Neįskaityta: tavo programa sužaidė geriau, nei įmanoma nežinant sugalvoto skaičiaus.",
}

lt.feedback = {
   optimal = "Blogiausiu atveju jokia programa nesužaistų geriau.",
   points = "Taškai: {points}",
   played = "Sužaista partijų: {games}. Laimėta: {won}.",
   sample = "Tai tik dalis visų galimų partijų (imtis).",
   figures = "Tavo programai prireikė daugiausia {worst} {worst|spėjimo|spėjimų|spėjimų}, vidutiniškai {average}. "
      .. "Geriausiai mūsų turimai strategijai reikia daugiausia {best_worst}, vidutiniškai {best_average}.",
   longest_game = "Ilgiausioje partijoje buvo paslėpta {secret}.",
   lost_game = "Pralaimėtoje partijoje buvo paslėpta {secret}.",
   better = "geriau buvo {guess}",
   legend = "Liko: kiek skaičių dar tiko. Su juo: kiek spėjimų, įskaitant šį, blogiausiu atveju reikia toliau "
      .. "žaidžiant be klaidų. Geriausiai: tas pats pasirinkus geriausią spėjimą. Ženklas ~ žymi apytikslį skaičių.",
   unconfined = "Programa vykdyta neizoliuota: niekas jai netrukdė pasiekti kitų failų ar programų.",
   output = "Paskutinės tavo programos išspausdintos eilutės:",
}

--- Of the tables in the feedback.
lt.headings = {
   guesses = "Spėjimai",
   own = "Šis sprendimas",
   best = "Geriausia strategija",
   lost = "pralaimėta",
   turn = "Nr.",
   left = "Liko",
   guess = "Spėjimas",
   with_it = "Su juo",
   at_best = "Geriausiai",
   move = "Ėjimas",
   opponent = "Varžovas",
}

--- The rules of each two-player game, and how the judge writes its moves and positions.
lt.games = {
   nim = "Vienu ėjimu iš vienos krūvelės paimama kiek norima monetų. {last_move} Ėjimas `2:3` paima 3 monetas iš "
      .. "antros krūvelės. Pozicija – monetų skaičius kiekvienoje krūvelėje.",
   subtraction = "Vienu ėjimu iš krūvelės paimamos monetos; leidžiami kiekiai: {takes}. {last_move} Ėjimas užrašomas "
      .. "paimtų monetų skaičiumi, o pozicija – likusių.",
   tree_nim = "Ėjimu juodai nuspalvinamas kelias nuo [juodos] medžio dalies iki baltos viršūnės; rašomas tos viršūnės "
      .. "numeris. {last_move} Pozicija – vienas žodis, kuriame `#` žymi juodą viršūnę, o `.` – baltą.",
   mnk = "Baltieji (`X`) ir juodieji (`O`) žymi tuščius langelius (`.`). Laimi tas, kas pirmas pažymi {k} iš eilės "
      .. "gulsčiai, stačiai arba įstrižai. {board}",
   hex = "Baltieji (`X`) ir juodieji (`O`) žymi tuščius langelius (`.`). Baltieji laimi sujungę viršų su apačia, "
      .. "juodieji – kairę su dešine; `b1` liečia `a2`. {board}",
   bridgit = "Baltieji tiltais jungia gretimus x taškus nuo viršaus iki apačios, o juodieji – o taškus iš kairės į "
      .. "dešinę. Tiltas statomas laisvame langelyje, kurio stulpelio ir eilutės numerių suma lyginė. Pozicijoje "
      .. "baltųjų tiltai žymimi `X`, juodųjų – `O`, o visi kiti langeliai – `.`. {board}",
   chomp = "Ėjimu atkandamas šokolado langelis (`#`) su viskuo, kas yra žemiau ir dešiniau. Pralaimi tas, kam lieka "
      .. "nuodai (`!`). Suvalgytas langelis žymimas `.`. {board}",
   octal = "Tai aštuntainis žaidimas {code}. k-asis skaitmuo po taško nurodo, kaip iš krūvelės galima paimti k monetų: "
      .. "sudedama 1, jei krūvelę galima ištuštinti, 2, jei galima palikti vieną, ir 4, jei dvi. {last_move} Ėjimas "
      .. "`3:2` paima 2 monetas iš trečios krūvelės galo, o `3:7:2` prieš jas palieka 7. Pozicija – krūvelių dydžiai.",
   sum = "Einama bet kurioje vienoje dalyje: `2:c3` yra ėjimas `c3` antroje dalyje. {last_move} Pozicija – dalių "
      .. "pozicijos, atskirtos ženklu `|`. (Čia įrašomos kiekvienos dalies taisyklės.)",
   custom = "(Čia įrašomos žaidimo taisyklės ir paaiškinama, kaip užrašomas ėjimas ir pozicija.)",
}

--- A task that is a two-player game.
lt.two_player = {
   starter = "Pradžia: programa perskaito poziciją ir visada daro tą patį ėjimą.",
   other_starts = "Vertinant žaidžiama ir iš kitų šio žaidimo padėčių, todėl programa turi perskaityti gautą padėtį.",
   most_coins = "Krūvelių jose tiek pat, o didžiausias monetų skaičius krūvelėje – {coins}.",
   part = "Tavo programa yra {side}. Ji turi {goal}. Tai įmanoma, kad ir kaip žaistų varžovas.",
   tournament = "Tavo programa žaidžia su kiekviena kita ir baltaisiais, ir juodaisiais; gautoje pozicijoje visada "
      .. "jos eilė. Už pergalę skiriamas 1 taškas, už lygiąsias – pusė. Negalimas ėjimas ar viršytas ribojimas "
      .. "reiškia pralaimėjimą.",
   takes = "Tačiau imti galima tik tokius kiekius: {takes}.",
   exact = "Ilgesnė eilė nelaimi.",
   swap = "Antrasis ėjimas gali būti `swap`: tada pirmasis akmenėlis atspindimas per `a1` einančios įstrižainės "
      .. "atžvilgiu ir atitenka antrajam žaidėjui, o pirmasis eina vėl.",
   last_wins = "Laimi tas, kas padaro paskutinį ėjimą.",
   last_loses = "Pralaimi tas, kas padaro paskutinį ėjimą.",
   board = "Ėjimas užrašomas stulpelio raide ir eilutės numeriu; `a1` yra viršuje kairėje. Pozicija – lentos eilutės "
      .. "nuo viršaus, kiekviena vienu žodžiu.",
   sides = { white = "baltieji", black = "juodieji" },
   goals = { win = "laimėti kiekvieną partiją", draw = "nė karto nepralaimėti" },
   throws = { win = "čia paleista pergalė", draw = "čia paleistos lygiosios" },
   verdicts = {
      accepted = "Įskaityta: tavo programa pasiekė tikslą visose sužaistose partijose.",
      illegal_guess = "Neįskaityta: tavo programa ėjo {guess}, o toks ėjimas ten negalimas.",
      guess_limit = "Neįskaityta: tavo programai neužteko {guesses} {guesses|ėjimo|ėjimų|ėjimų}.",
      lost = "Neįskaityta: tavo programą galima įveikti arba neleisti jai laimėti.",
   },
   longest_game = "Ilgiausia partija prasidėjo šioje pozicijoje:",
   lost_game = "Pralaimėta partija prasidėjo šioje pozicijoje:",
   better = "Ėjimu nr. {ply} programa ėjo {move}, o reikėjo {better}. Pozicija buvo tokia:",
}

lt.two_player.statement = [[
# Sužaisk žaidimą

Du žaidėjai eina paeiliui.
{rules}

Pradinė pozicija tokia, o pirmi eina {first}:

    {start}

{part}
Vienai partijai skiriama {seconds} s procesoriaus laiko ir {memory} MB.{other_starts}

## Kaip žaisti

Kai ateina tavo eilė, perskaityk vieną eilutę. Pirmas jos žodis – paskutinis varžovo ėjimas arba `-`, jei tokio nebuvo,
o toliau eina pozicija. Savo ėjimą išspausdink atskiroje eilutėje ir ištuštink išvesties buferį (flush). Pavyzdžiui,
perskaitai

    {prompt}

ir išspausdini

    {move}

Kiekvienai partijai programa paleidžiama iš naujo, o partijai pasibaigus sustabdoma. Kiekviena išvesties eilutė laikoma
ėjimu, todėl visa kita rašyk į klaidų srautą. Visa tai parodyta pavyzdžiuose. Išbandyk su teisėju jau dabar:

    zaidimas judge starter.py {flags}
]]

--- Why a move of a two-player game wins or loses. A side's name has a small letter, so no sentence begins with one.
lt.why = {
   wins = "Ėjimu {move} {side} laimi.",
   draws = "Ėjimas {move} veda į lygiąsias.",
   loses = "Po ėjimo {move} {side} pralaimi.",
   is_won = "Eina {side} ir laimi.",
   is_drawn = "Eina {side}; geriausiai žaidžiant bus lygiosios.",
   is_lost = "Eina {side}, ir kiekvienas ėjimas pralaimi.",
   could_win = "Ėjimu {move} {side} būtų laimėję.",
   could_draw = "Ėjimu {move} {side} būtų išlaikę lygiąsias.",
   none_better = "Tačiau pralaimi ir visi kiti ėjimai.",
   not_proved = "Tai neįrodyta: paieška nespėjo nustatyti, kas laimi.",
   plays = "Dabar {side} eina {move}.",
   forced = "Ėjimu {move} {side} grasina laimėti, todėl {other} privalo eiti ten.",
   won = "Laimėjo {side}.",
   drawn = "Partija baigėsi lygiosiomis.",
   two_threats = "Ir ėjimu {first}, ir ėjimu {second} {side} grasina laimėti, o {other} gali užkirsti tik vieną.",
   in_binary = "Užrašyk krūveles dvejetainiais skaičiais. Nim sumoje 1 yra po stulpeliu, kuriame vienetų skaičius "
      .. "nelyginis:",
   values_in_binary = "Kiekviena dalis žaidžiama kaip Nim krūvelė, kurios dydis – jos Grundy reikšmė. Užrašyk jas "
      .. "dvejetainiais skaičiais:",
   nim_sum = "nim suma",
   odd = "Nim suma nelygi 0, o vienu ėjimu galima padaryti ją lygią 0.",
   even = "Nim suma lygi 0. Kad ir kaip eitų {other}, ji pasikeis, o {side} vėl padarys ją lygią 0, ir taip iki "
      .. "paskutinio ėjimo.",
   even_misere = "Nim suma lygi 0. Kad ir kaip eitų {other}, ji pasikeis, o {side} vėl padarys ją lygią 0, kol daugiau "
      .. "nei viena moneta liks tik vienoje krūvelėje. Tada {side} paliks nelyginį skaičių pavienių monetų.",
   odd_singles = "Liko tik pavienės monetos, ir jų skaičius, {count}, nelyginis. Taigi paskutinę paims {other}.",
   multiple = "Monetų skaičius, {coins}, dalijasi iš {round}. Kad ir kiek paimtų {other}, {side} papildo iki "
      .. "{round} ir taip gauna paskutinę monetą.",
   one_over = "Monetų skaičių, {coins}, dalijant iš {round} lieka 1. Kad ir kiek paimtų {other}, {side} papildo iki "
      .. "{round} ir taip palieka paskutinę monetą.",
   equal_arms = "Liko dvi vienodo ilgio šakos. Kiekvieną kąsnį {side} pakartoja kitoje šakoje, kol lieka tik nuodai.",
   two_rows = "Liko dvi eilutės, ir viršutinė vienu langeliu ilgesnė. Po bet kurio kąsnio {side} vėl gali taip "
      .. "padaryti, kol lieka tik nuodai.",
   two_columns = "Liko du stulpeliai, ir kairysis vienu langeliu ilgesnis. Po bet kurio kąsnio {side} vėl gali taip "
      .. "padaryti, kol lieka tik nuodai.",
   joining_pairs = "Štai poros, kurias turi {side}: {pairs}. Kai {other} užima vieną poros langelį, {side} užima kitą, "
      .. "o po vieną langelį iš kiekvienos poros pakanka kraštams sujungti.",
   blocking_pairs = "Kiekvienoje eilėje, kurią {side} galėtų užpildyti, yra viena iš šių porų: {pairs}. Kai {side} "
      .. "užima vieną poros langelį, {other} užima kitą.",
   no_line = "Nebeliko eilės, kurią galėtų užpildyti {side}.",
   answers = "Į kiekvieną ėjimą {side} turi laimintį atsakymą: {answers}.",
   loses_at_once = "pralaimi iškart",
   longest_line = "Paieška išbandė visas gynybas. Ši trunka ilgiausiai (pradeda {side}): {moves}.",
   some_line = "Tai įrodyta bet kuriai gynybai. Štai viena partija (pradeda {side}): {moves}.",
   drawn_line = "Paieška nerado pergalės nė vienai pusei. Štai viena partija (pradeda {side}): {moves}.",
   threw_win = "{ply}-uoju ėjimu, {move}, {side} paleido pergalę. Ją būtų išlaikęs ėjimas {better}.",
   threw_draw = "{ply}-uoju ėjimu, {move}, {side} paleido lygiąsias. Jas būtų išlaikęs ėjimas {better}.",
   faultless = "Nė vienu ėjimu nepaleista nei pergalė, nei lygiosios.",
   side_faultless = "Nei pergalės, nei lygiųjų {side} nepaleido: joks kitas ėjimas nebūtų buvęs geresnis.",
   unreviewed = "Iki {count}-ojo ėjimo imtinai niekas neįrodyta: paieškai pritrūko laiko.",
   rest_faultless = "Vėliau nepaleista nei pergalė, nei lygiosios.",
   rest_side_faultless = "Vėliau {side} nepaleido nei pergalės, nei lygiųjų.",
}

--- Why a guess is as good as the best, or worse.
lt.why_guess = {
   only = "Tinka tik {guess}.",
   leaves = "Spėjus {guess}, po atsakymo „{answer}“ lieka {count} {count|variantas|variantai|variantų}: {secrets}",
   leaves_most = "Spėjus {guess}, daugiausia lieka po atsakymo „{answer}“ – {count} "
      .. "{count|variantas|variantai|variantų}: {secrets}",
   too_large = "Ten {most} {most|spėjimo|spėjimų|spėjimų} gali nepakakti, todėl kartu su {guess} gali "
      .. "prireikti {least}.",
   misses = "Taigi po {guess} gali prireikti antro spėjimo.",
   better = "Pradėjus nuo {guess} visada pakanka {guesses}. Po jo lieka daugiausia {count}.",
   best = "Kad ir koks būtų atsakymas, nuo čia pakaks {guesses} {guesses|spėjimo|spėjimų|spėjimų}. Blogiausiu atveju "
      .. "joks spėjimas nėra geresnis.",
   as_good = "Kad ir koks būtų atsakymas, nuo čia pakaks {guesses} {guesses|spėjimo|spėjimų|spėjimų}. Neįrodyta, kad "
      .. "geresnio spėjimo nėra.",
   not_proved = "Neįrodyta, ar yra geresnis spėjimas.",
}

--- The worksheets.
lt.worksheet = {
   sheet = "Lapas Nr. {number}",
   name = "Vardas",
   answer = "Atsakymas",
   key = "Lapo Nr. {number} atsakymai",
   proved = "Kiekvienas atsakymas įrodytas teoriškai arba pilnąja paieška.",
   board = "Ėjimas užrašomas stulpelio raide ir eilutės numeriu, pavyzdžiui, b3.",
   only_move = "Tavo ėjimas (eina {side}). Rask vienintelį laimintį ėjimą.",
   secret = {
      title = "Rask sugalvotą skaičių",
      rules = "Visi sugalvoto skaičiaus skaitmenys skirtingi, o pirmasis nėra 0. Į kiekvieną spėjimą atsakoma dviem "
         .. "skaičiais: kiek jo skaitmenų atspėta ir kiek iš jų yra savo vietoje.",
      task = "Tinka tik vienas {length} skaitmenų skaičius. Rask jį.",
      found = "atspėta",
      in_place = "vietoje",
      left = "Po spėjimų iki {guess} imtinai lieka {secrets}.",
      ruled_out = "Spėjimas {guess} atmeta {secrets}.",
   },
   nim = {
      title = "Nim",
      rules = "Du žaidėjai eina pakaitomis. Vienu ėjimu iš vienos krūvelės paimama kiek norima monetų; laimi paėmęs "
         .. "paskutinę. Ėjimą rašyk krūvelė:monetos, taigi 2:3 paima 3 monetas iš antros krūvelės.",
   },
   chomp = {
      title = "Šokoladas (Chomp)",
      rules = "Du žaidėjai pakaitomis atkanda šokolado langelį su viskuo, kas yra žemiau ir dešiniau. Langelyje su "
         .. "kryželiu – nuodai; pralaimi tas, kam jis lieka.",
   },
   hex = {
      title = "Heksas",
      rules = "Du žaidėjai pakaitomis deda po akmenėlį į tuščią langelį. Baltieji (žiedai) laimi sujungę viršų su "
         .. "apačia, o juodieji (skrituliai) – kairę su dešine.",
   },
   mnk = {
      title = "Keturi iš eilės",
      rules = "Baltieji (kryžiukai) ir juodieji (nuliukai) pakaitomis žymi po tuščią langelį. Laimi tas, kas pirmas "
         .. "pažymi keturis iš eilės gulsčiai, stačiai arba įstrižai.",
   },
   executor = {
      title = "Vykdytojai",
      rules = "Vykdytojas rodo vieną skaičių ir moka kelias jį keičiančias komandas: +3 prideda 3, o ×2 padvigubina. "
         .. "Programa – tai komandų sąrašas. Dažnai verta pradėti nuo galo.",
      shortest = "Komandos: {commands}. Rask trumpiausią programą nuo {from} iki {to}.",
      count = "Komandos: {commands}. Kiek programų veda nuo {from} iki {to}?",
      through = "Komandos: {commands}. Kiek programų veda nuo {from} iki {to} per {stop}?",
      backwards = "Eik nuo galo ir dalyk, kai tik galima: {numbers}. Viena dalyba atstoja kelias atimtis, todėl "
         .. "trumpesnio kelio nėra.",
      sums = "Programų iki skaičiaus yra tiek, kiek iš viso iki skaičių, nuo kurių jį skiria viena komanda. Skaičius: "
         .. "programos.",
      product = "Iki {stop} jų yra {first}, o toliau – {second}: {first} × {second} = {count}.",
   },
}

return lt
