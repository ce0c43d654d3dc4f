--- The one door through which commands write users' files.
---
--- A file is replaced only if that loses nothing: it is empty, it has these very contents, or it is our own file for
--- the same search or game and the new one is no worse. A worse result leaves it alone and says so. Anything else is
--- refused, unless --force is given. --force does not reach a file that the command has read.
local check = require "zaidimas.base.check"
local checksum = require "zaidimas.base.checksum"
local core = require "zaidimas.core"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local output = {}

--- Returns nothing if `new` loses nothing; else "worse" or "apart", and why.
---@alias zaidimas.cli.Comparison fun(old: any, new: any): string?, string?

--- How a command knows its own files. With no kind, only the same contents may replace a file.
---@class zaidimas.cli.OutputKind
---@field what string what such a file is, as in "a strategy for this search"
---@field read? fun(path: string): any a summary that stands for the contents below, where they may be large
---@field is_own fun(old: any): any whether we wrote these contents, for the same search or game
---@field compare? zaidimas.cli.Comparison
---@field finish? fun(contents: string): string adds what `is_own` will look for

--- A file that a command has claimed.
---@class zaidimas.cli.Output
---@field path string
---@field force? boolean
---@field kind? zaidimas.cli.OutputKind
---@field written? zaidimas.Contents what this run last wrote there
---@field has_complained? boolean
local Output = {}
Output.__index = Output

local is_input = {} ---@type table<string, true> by path
local is_claimed = {} ---@type table<string, true> by `files.identity`

--- From now on every file that is read counts as an input, as does one behind the standard input.
function output.watch_inputs()
   is_input, is_claimed = { ["/dev/stdin"] = true }, {}
   files.on_read = output.protect
end

--- Counts a file as an input, though it is not read through `files`, or not yet.
---@param path? string
function output.protect(path)
   if path then
      is_input[path] = true
   end
end

--- Calls `read` on a file that may be replaced next. Looking at it in this way does not make it an input.
---@param read fun(path: string): ...
---@param path string
---@return any ...
function output.peek(read, path)
   files.on_read = nil
   local results = table.pack(read(path))
   files.on_read = output.protect
   return table.unpack(results, 1, results.n)
end

--- Adds --force, and returns it for a group.
---@param parser any
---@return any flag
function output.add_force(parser)
   return parser:flag("--force", "Replace files even if what they hold is lost; but never an input.")
end

--- Makes Ctrl-C wait until the result is closed, so that it cannot come between a search and its files.
---@return table hold a to-be-closed value
function output.hold_interrupts()
   core.hold_interrupts(true)
   return setmetatable({}, {
      __close = function()
         core.hold_interrupts(false)
      end,
   })
end

---@param path string
---@return boolean
local function was_read(path)
   local identity = files.identity(path)
   for input in pairs(is_input) do
      if files.identity(input) == identity then
         return true
      end
   end
   return false
end

--- The command's own stream, if the path leads to it. To replace the file behind one would lose what `>>` kept.
---@param path string
---@return file*?
local function own_stream(path)
   local identity = files.identity(path)
   return identity == files.identity "/dev/stdout" and io.stdout
      or identity == files.identity "/dev/stderr" and io.stderr
      or nil
end

--- What a file holds that could be lost: nothing if it is missing or empty, a device or a pipe; false if it cannot be
--- read.
---@param path string
---@param kind? zaidimas.cli.OutputKind
---@return any
local function at_stake(path, kind)
   local file = lfs.attributes(path)
   if not file or file.mode ~= "file" or file.size == 0 or own_stream(path) then
      return nil
   end
   return output.peek(kind and kind.read or files.read_bytes, path) or false
end

--- What replacing some contents would lose, as a kind's `compare` tells it.
---@param kind? zaidimas.cli.OutputKind
---@param old any
---@param new any nil before the work, when only the old contents can be judged
---@return ("worse"|"apart")? verdict
---@return string? why
local function weigh(kind, old, new)
   if not kind then
      return new and "apart", "it holds something else"
   elseif not (old and kind.is_own(old)) then
      return "apart", "it is not " .. kind.what
   elseif new and kind.compare then
      return kind.compare(old, new)
   end
end

--- Ends the command unless the file may be replaced. Returns why it is better left alone, if it is.
---@param new any
---@return string?
function Output:vet(new)
   local old = at_stake(self.path, self.kind)
   if old == nil or old == new or old == self.written then
      return nil
   end
   local is_needed = was_read(self.path)
   if self.force and not is_needed then
      return nil
   end
   local verdict, why = weigh(self.kind, old, new)
   why = verdict and (is_needed and "this command reads it" or why .. "; --force replaces it")
   if verdict == "apart" then
      exit.fail(("will not write over %s: %s"):format(self.path, why), "file")
   end
   return why
end

--- Writes the file, any number of times, or ends the command. It returns false if the file held something better.
---@param contents zaidimas.Contents
---@param summary any of the contents, if the kind has a `read`
---@return boolean is_written
function Output:write(contents, summary)
   contents = self.kind and self.kind.finish and self.kind.finish(contents --[[@as string]]) or contents
   local why, stream = self:vet(summary or contents), own_stream(self.path)
   if why then
      if not self.has_complained then
         terminal.complain(("%s is left as it is: %s"):format(self.path, why))
      end
      self.has_complained = true
      return false
   elseif stream or lfs.attributes(self.path, "mode") == "named pipe" then
      core.hold_interrupts(false) -- whoever reads it may keep us waiting for ever
   end
   if stream then
      for chunk in files.chunks(contents) do
         exit.unless(stream:write(chunk))
      end
   else
      exit.unless(files.write(self.path, contents))
   end
   self.written = contents
   return true
end

--- Ends the command if a file cannot be written, or has been named for something else already.
---@param path? string
function output.reserve(path)
   if path and not own_stream(check.argument("a file's name", path, check.path)) then
      exit.unless(files.check_writable(path))
      if is_claimed[files.identity(path)] then
         exit.fail(("%s is named for two things: give them different files"):format(path), "file")
      end
      is_claimed[files.identity(path)] = lfs.attributes(path, "mode") ~= "char device" or nil
   end
end

--- Claims a file before the work: ends the command now if it is known already that the file cannot be written.
--- Claim it after the inputs have been read.
---@param path string
---@param force? boolean
---@param kind? zaidimas.cli.OutputKind
---@return zaidimas.cli.Output
function output.claim(path, force, kind)
   local claimed = setmetatable({ path = path, force = force, kind = kind }, Output)
   output.reserve(path)
   claimed:vet()
   return claimed
end

--- Writes files into a folder, which is made if need be. If one of them is refused, none is written.
---@param folder string
---@param contents table<string, string|fun(): string> by path within the folder; a function makes them when asked
---@param force? boolean
function output.write_folder(folder, contents, force)
   local function contents_of(name)
      local made = contents[name]
      return type(made) == "string" and made or made()
   end
   local names = text.sorted_keys(contents)
   for _, name in ipairs(names) do
      if lfs.attributes(folder .. "/" .. name) then
         Output.vet({ path = folder .. "/" .. name, force = force }, contents_of(name))
      end
   end
   for _, name in ipairs(names) do
      exit.unless(files.write_with_folders(folder .. "/" .. name, contents_of(name)))
   end
end

--- Ends the command now if files could not be written into a folder, or into the nearest above it that is there.
---@param folder string
function output.check_folder(folder)
   local above = files.folder_of(files.absolute(folder))
   if lfs.attributes(folder) or above == folder then
      exit.unless(files.check_writable(folder .. "/.zaidimas"))
   else
      output.check_folder(above)
   end
end

--- The kind of a file that we can make again, such as a picture or a report. Its last line seals it to its subject,
--- so it is ours only while nobody has changed it.
---@param what string
---@param subject string tells this search, game or pupil from the others
---@param comment string the format of that line, with one %s
---@return zaidimas.cli.OutputKind
function output.sealed(what, subject, comment)
   local function finish(contents)
      return contents .. comment:format("zaidimas " .. checksum(subject .. "\0" .. contents)) .. "\n"
   end
   local function is_own(old)
      return finish(old:sub(1, -#finish "" - 1)) == old
   end
   return { what = what .. ", as zaidimas wrote it", finish = finish, is_own = is_own }
end

--- The kind of a saved game, which only its continuation may replace. So the same moves can be played again.
---@param moves_of fun(contents: string): string[]? nil unless it is this game, as we wrote it
---@param resume_flag string the flag that goes on from such a file
---@return zaidimas.cli.OutputKind
function output.saved_game(moves_of, resume_flag)
   local function compare(old, new)
      local stored, played = assert(moves_of(old)), assert(moves_of(new))
      local why = ("it holds a game of %s, which %s takes up"):format(text.count(#stored, "move"), resume_flag)
      for i, move in ipairs(stored) do
         if played[i] ~= move then
            return played[i] and "apart" or "worse", why
         end
      end
   end
   return { what = "this game, as zaidimas saved it", is_own = moves_of, compare = compare }
end

return output
