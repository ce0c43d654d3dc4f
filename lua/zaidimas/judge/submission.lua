--- What a pupil hands in, read into memory: a file, a folder or a zip. Nothing is ever run where it lies.
local files = require "zaidimas.io.files"
local kit = require "zaidimas.judge.kit"
local lfs = require "zaidimas.io.lfs"
local process = require "zaidimas.io.process"
local pupil = require "zaidimas.judge.pupil"
local sandbox = require "zaidimas.io.sandbox"
local sources = require "zaidimas.judge.sources"
local text = require "zaidimas.base.text"

local submission = {}

---@class zaidimas.Submission
---@field files zaidimas.Files
---@field main string its path among those
---@field file string and its path for the teacher
---@field left_out? string beside a plain file: one that it seems to need, and did not get

--- Files that are being read.
---@class zaidimas.Gathering
---@field files zaidimas.Files
---@field bytes integer
---@field zips integer those that are open now
---@field unconfined? boolean

--- What editors, compilers and archivers leave behind, and documents: patterns of names in lower case.
local LEFTOVERS = "%..* backup cmakefiles cmake%-build%-.* venv __macosx __pycache__ node_modules fpc%.cfg "
   .. ".*%.exe .*%.o .*%.obj .*%.ppu .*%.class .*%.pyc .*%.pdb .*%.ilk .*%.docx? .*%.odt .*%.pdf"

local MOST_MB, MOST_NESTED_ZIPS, MOST_NAMED = 64, 2, 6

---@param path string
---@return boolean
local function is_leftover(path)
   local name = files.name_of(path):lower()
   for pattern in LEFTOVERS:gmatch "%S+" do
      if name:find("^" .. pattern .. "$") then
         return true
      end
   end
   return lfs.attributes(path .. "/pyvenv.cfg") ~= nil
end

--- Unpacks a zip, confined, into a folder that is there and empty.
---@param path string
---@param folder string
---@param unconfined? boolean
---@return true? done
---@return string? message
---@return "file"|"program"? code
function submission.unzip(path, folder, unconfined)
   -- unzip takes its archive's name for a pattern, so it is given a link.
   local zip, link = files.absolute(path), folder .. "/.archive.zip"
   local _ = files.IS_WINDOWS or lfs.link(zip, link, true)
   local run, message, code = sandbox.run {
      command = files.IS_WINDOWS and { "tar", "-xf", zip } or { "unzip", "-qq", "-o", ".archive.zip" },
      folder = folder,
      readable = { zip },
      settings = { "LC_ALL=C.UTF-8" },
      seconds = process.TOOL_SECONDS,
      memory_mb = process.TOOL_MB,
      unconfined = unconfined,
   }
   os.remove(link)
   if not run then
      return nil, message .. " (is it installed?)", code
   end
   -- Status 1 is a warning, such as of the backslashes that Windows writes.
   if run.succeeded or run.ending.status == 1 and not files.IS_WINDOWS then
      return true
   end
   local why = run.ending.filled_file and "it is far too large" or "it is damaged, has a password, or is no zip"
   return nil, ("cannot unpack %s: %s"):format(text.printable(path), why), "file"
end

local gather

---@param gathering zaidimas.Gathering
---@param folder string
---@param prefix string what the paths of its files begin with
---@return true?, string?, string?
local function gather_folder(gathering, folder, prefix)
   for _, name in ipairs(files.names_in(folder)) do
      local done, message, code = gather(gathering, folder .. "/" .. name, prefix .. name)
      if not done then
         return nil, message, code
      end
   end
   return true
end

---@param gathering zaidimas.Gathering
---@param path string
---@param prefix string
---@return true?, string?, string?
local function gather_zip(gathering, path, prefix)
   local scratch <close>, why = process.scratch_folder()
   if not scratch then
      return nil, why, "file"
   end
   gathering.zips = gathering.zips + 1
   local done, message, code = submission.unzip(path, scratch.path, gathering.unconfined)
   if done then
      done, message, code = gather_folder(gathering, scratch.path, prefix)
   end
   gathering.zips = gathering.zips - 1
   return done, message and text.replace(message, scratch.path, path), code
end

--- Adds a file, or all that is in a folder or a zip. A link is left out, since it may lead to anybody's file.
---@param gathering zaidimas.Gathering
---@param path string
---@param own_path string what it is called among the files
---@return true?, string?, string?
function gather(gathering, path, own_path)
   local found = not is_leftover(path) and lfs.symlinkattributes(path) or {}
   local is_zip = found.mode == "file" and pupil.is_zip(path) and gathering.zips < MOST_NESTED_ZIPS
   if found.mode == "directory" or is_zip then
      gathering.files[own_path .. "/"] = ""
      return (is_zip and gather_zip or gather_folder)(gathering, path, own_path .. "/")
   elseif found.mode ~= "file" then
      return true
   elseif gathering.bytes + found.size > MOST_MB << 20 then
      return nil, ("with %s, the solution's files pass %d MB"):format(text.printable(path), MOST_MB), "invalid"
   end
   local bytes, message, code = files.read_bytes(path)
   if bytes and not bytes:find "^\127ELF" then
      gathering.files[own_path], gathering.bytes = bytes, gathering.bytes + #bytes
   end
   return bytes and true, message, code
end

--- Takes the kit's units out of some files, since the judge uses its own; and the unchanged starters.
---@param own zaidimas.Files
---@param start? zaidimas.Position
---@return boolean has_kit
local function remove_kit(own, start)
   local is_ours, has_kit = kit.recognizer(start), false
   for path, source in pairs(own) do
      local is_header = ("/" .. path):find "/zaidimas%.h$"
      if is_header or sources.kind_of(path) and is_ours(path, (source:gsub("^\u{FEFF}", ""))) then
         own[path], has_kit = nil, true
      end
   end
   return has_kit
end

---@param mains string[] none, or several
---@param has_kit boolean
---@return string
local function describe_fault(mains, has_kit)
   if not mains[1] then
      return has_kit and "only the kit's own files, unchanged" or ("no program in a %s file"):format(sources.KINDS)
   end
   local named = table.move(mains, 1, MOST_NAMED, 1, {})
   if #mains > MOST_NAMED then
      table.insert(named, ("%d more"):format(#mains - MOST_NAMED))
   end
   local fault =
      "several solutions, %s; the main file is ambiguous: name it with --main, or give each pupil's own folder"
   return fault:format(text.list(named, "and"))
end

--- A pupil's folder or zip; or all the files that Moodle has named after one pupil.
---@param path string
---@param options zaidimas.JudgeOptions
---@return zaidimas.Submission?, string?, string?
local function read_bundle(path, options)
   local gathering, shown = { files = {}, bytes = 0, zips = 0, unconfined = options.unconfined }, path .. "/"
   local done, message, code = true, nil, nil ---@type true?, string?, string?
   local loose, common_start = pupil.loose_files(path)
   if loose then
      shown = common_start
      for _, name in ipairs(loose) do
         if done then
            done, message, code = gather(gathering, common_start .. name, name)
         end
      end
   else
      done, message, code = (lfs.attributes(path, "mode") == "directory" and gather_folder or gather_zip)(
         gathering,
         path,
         ""
      )
   end
   if not done then
      return nil, message, code
   end
   local has_kit = remove_kit(gathering.files, options.game)
   local mains = sources.mains(gathering.files, options.main)
   if #mains ~= 1 then
      return nil, text.printable(("%s holds %s"):format(path, describe_fault(mains, has_kit))), "invalid"
   end
   return { files = gathering.files, main = mains[1], file = shown .. mains[1] }
end

--- A source file, with the headers, units and modules beside it that it names. Its other neighbours may be
--- anybody's, and so may one that is a program itself.
---@param path string
---@return zaidimas.Files? own by name
---@return string? message
---@return "file"? code
function submission.file_with_parts(path)
   local source, message, code = files.read_bytes(path)
   if not source then
      return nil, message, code
   end
   local folder, main = files.folder_of(path), files.name_of(path)
   local own, queue, neighbours = { [main] = source }, { sources.kind_of(main) and main }, files.names_in(folder)
   for _, user in ipairs(queue) do
      for _, name in ipairs(sources.named_by(own, user, neighbours)) do
         local is_new = not own[name] and lfs.symlinkattributes(folder .. "/" .. name, "mode") == "file"
         local part = is_new and not name:lower():find "^zaidimas%." and files.read_bytes(folder .. "/" .. name)
         if part and not sources.is_program({ [name] = part }, name) then
            own[name], queue[#queue + 1] = part, name
         end
      end
   end
   return own
end

--- A neighbour that a source file names as a module or in quotes, though it is not among its files.
---@param path string
---@param own zaidimas.Files
---@return string? name
local function find_left_out(path, own)
   local main, neighbours = files.name_of(path), {}
   for _, name in ipairs(files.names_in(files.folder_of(path))) do
      neighbours[#neighbours + 1] = not own[name] and not name:lower():find "^zaidimas" and name or nil
   end
   for _, name in ipairs(neighbours) do
      if own[main]:find("[\"']" .. name:gsub("%p", "%%%0") .. "[\"'/]") then
         return name
      end
   end
   return sources.named_by(own, main, neighbours)[1]
end

---@param path string
---@param options zaidimas.JudgeOptions
---@return zaidimas.Submission? read
---@return string? message
---@return "file"|"invalid"|"program"? code
function submission.read(path, options)
   if pupil.name(path) then
      return read_bundle(path:gsub("(.)/+$", "%1"), options)
   end
   local own, message, code = submission.file_with_parts(path)
   if not own then
      return nil, message, code
   elseif (sources.kind_of(path) or "h") == "h" then
      local advice = "%s is not a %s file, or a zip; give any other program as a command, after --"
      return nil, advice:format(text.printable(path), sources.KINDS), "invalid"
   end
   return { files = own, main = files.name_of(path), file = path, left_out = find_left_out(path, own) }
end

return submission
