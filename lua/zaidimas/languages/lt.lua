--- Lithuanian, translated from en.lua by a language model.
local lt = { code = "lt" }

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
}

--- The statement of a contest package.
lt.contest = {
   title = "Atspėk skaičių",
}

--- The kit, the units' messages and the feedback.

return lt
