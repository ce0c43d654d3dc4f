--- Where the command gets Wordle's words: from the files that the flags name, or else from the system's dictionary.
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local lines = require "zaidimas.io.lines"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"
local word_file = require "zaidimas.codes.rules.word_file"

local word_lists = {}

local NO_DICTIONARY = "wordle needs words, and %s. Give a list with --secrets FILE, "
   .. "or install a dictionary (on Debian: apt install wamerican)"

---@param parser any
function word_lists.add_flags(parser)
   parser:group(
      "Words",
      parser:option("--secrets", "The possible secrets (default: from the system's dictionary)."):argname "FILE",
      parser:option("--guesses", "More words that may be guessed."):argname "FILE",
      parser:option("--length", "Letters in a word, up to 10."):argname("N"):convert(flags.integer),
      parser:flag("--ignore-accents", "A letter is the same with its accents and without."),
      parser
         :option("--same-letters", "Groups of letters that count as one, such as её,cç.")
         :argname("LIST")
         :convert(flags.words),
      parser:flag("--weighted", "Weigh each secret by the count beside it in its list.")
   )
end

--- The dictionary's words that have only the letters a to z. WORDLIST names another file, as it does for look(1).
---@param length integer
---@return string[]
local function from_dictionary(length)
   local path, list = os.getenv "WORDLIST" or "/usr/share/dict/words", {}
   local contents, message = files.read_bytes(path)
   for _, word in ipairs(lines.split(contents or "")) do
      if #word == length and not word:find "[^a-z]" then
         list[#list + 1] = word
      end
   end
   local taken = ("lower-case words of %s in %s"):format(text.count(length, "letter"), path)
   if not list[1] then
      exit.fail(NO_DICTIONARY:format(contents and "there are no " .. taken or "I " .. message), "file")
   end
   terminal.complain(("with no --secrets, the secrets are the %d %s"):format(#list, taken))
   return list
end

---@param path string
---@param options zaidimas.WordFileOptions
---@return zaidimas.WordFile
local function from_file(path, options)
   local found = exit.unless(word_file.read(path, options))
   if found.remark then
      terminal.complain(("%s: %s"):format(path, found.remark))
   end
   return found
end

--- The options of `zaidimas.rules "wordle"`. With only --guesses, any of them may be the secret.
---@param parsed table
---@return zaidimas.RuleOptions
function word_lists.options(parsed)
   local options, path = value.pick(parsed, { "ignore_accents", "same_letters" }), parsed.secrets or parsed.guesses
   if not path then
      if parsed.weighted then
         exit.fail "--weighted needs --secrets FILE, a list with a count beside each word"
      end
      options.secrets = from_dictionary(parsed.length or word_file.USUAL_LENGTH)
      return options
   end
   local found = from_file(path, parsed)
   options.secrets, options.length, options.weights = found.words, parsed.length, found.weights
   if parsed.secrets and parsed.guesses then
      options.guesses =
         from_file(parsed.guesses, { length = found.length, ignore_accents = parsed.ignore_accents }).words
   end
   return options
end

return word_lists
