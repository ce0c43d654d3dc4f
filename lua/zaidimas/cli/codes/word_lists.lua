--- Where the command gets Wordle's words: from the files that the flags name, or else from the system's dictionary.
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local lines = require "zaidimas.io.lines"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local words = require "zaidimas.codes.rules.words"

local word_lists = {}

local NO_DICTIONARY = "wordle needs words, and %s. Give a list with --secrets FILE, "
   .. "or install a dictionary (on Debian: apt install wamerican)"

---@param parser any
function word_lists.add_flags(parser)
   parser:group(
      "Words",
      parser:option("--secrets", "The possible secrets (default: from the system's dictionary)."):argname "FILE",
      parser:option("--guesses", "More words that may be guessed."):argname "FILE",
      parser:option("--length", "Letters in a word, up to 5."):argname("N"):convert(flags.integer)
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
---@param length? integer
---@return string[]
local function from_file(path, length)
   local listed = exit.unless(words.read(path, length))
   if listed.remark then
      terminal.complain(("%s: %s"):format(path, listed.remark))
   end
   return listed.words
end

--- The options of `zaidimas.rules "wordle"`. With only --guesses, any of them may be the secret.
---@param parsed table
---@return zaidimas.RuleOptions
function word_lists.options(parsed)
   local path = parsed.secrets or parsed.guesses
   local secrets = path and from_file(path, parsed.length) or from_dictionary(parsed.length or words.USUAL_LENGTH)
   local guesses = parsed.secrets and parsed.guesses and from_file(parsed.guesses, utf8.len(secrets[1]))
   return { secrets = secrets, guesses = guesses }
end

return word_lists
