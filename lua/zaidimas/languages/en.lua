--- English. To add a language, translate a copy of this file. init.lua explains the braces.
local en = { code = "en" }

function en.plural(number)
   return number == 1 and 1 or 2
end

--- The words that `secret` and `rule` use for what a code is made of. A language lists the forms that it needs.
en.digits = { symbol = "digit", symbols = "digits" }
en.symbols = { symbol = "symbol", symbols = "symbols" }

--- Each is the `{what}` of a rule's first sentence.
en.secret = {
   number = "a number from {least} to {most}",
   number_distinct = "a number from {least} to {most} whose digits all differ",
   row = "a row of {length} {symbols} out of {alphabet}, which may repeat",
   row_distinct = "a row of {length} different {symbols} out of {alphabet}",
   word = "a word of {length} letters",
   anything = "a secret",
}

en.rule = {
   computer_hides = "I am thinking of {what}.",
   reader_hides = "Think of {what}.",
   no_leading_zero = "It does not begin with 0.",
   guess_repeats = "A guess may repeat a {symbol}.",
   guess_distinct = "A guess may not repeat a {symbol}.",
   found = "The answer tells how many {symbols} of a guess are found in the secret, and how many are in place.",
   bulls = "Each {symbol} of a guess in the right place is a bull, and each that belongs in another place is a cow.",
   bulls_only = "The answer tells only how many {symbols} of a guess are in the right place.",
   example = "If the secret is {secret}, the guess {guess} gets: {answer}.",
   counts_twice = "The {repeated} counts both times.",
   counts_once = "A {symbol} of the secret counts only once, though the guess has {repeated} twice.",
   tiles = "A letter of a guess turns green in the right place, yellow if it belongs in another, and else black.",
   tiles_repeated = "If a guess has a letter twice and the word has it once, one of the two is black.",
}

en.answer = {
   found = "{found} found, {bulls} in place",
   bulls = "{bulls} {bulls|bull|bulls}, {cows} {cows|cow|cows}",
   bulls_only = "{bulls} in place",
}

--- The exported page.
en.page = {
   title = "I will guess your secret",
}

--- The statement of a contest package.
en.contest = {
   title = "Find the number",
}

--- The kit, the units' messages and the feedback.

return en
