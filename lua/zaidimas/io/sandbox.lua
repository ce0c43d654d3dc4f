--- Running a pupil's code, or a tool on it, so that it can write only in one folder, and read only the system and its
--- language's runtime besides. The system does the confining (see csrc/os/posix/confine.h); this says what is readable.
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local process = require "zaidimas.io.process"

local sandbox = {}

---@class zaidimas.SandboxJob
---@field command string[] the runtime of its program is readable
---@field folder string the one that it can write in; also its home, and the place of its temporary files
---@field start_in? string a folder inside that one
---@field readable? string[] more files and folders
---@field hidden? string[] what stays unreadable inside a readable folder, as the home and the current folder always do
---@field settings? string[] NAME=VALUE
---@field keeps_environment? boolean else it gets only the HARMLESS_VARIABLES of ours
---@field seconds number of CPU time
---@field memory_mb number
---@field unconfined? boolean

--- What software keeps under the prefix where it is installed, as patterns. The rest may be anybody's: a prefix can be
--- a home folder, or hold a package manager's passwords. A version manager, such as pyenv, has the last five.
local INSTALLED =
   "s?bin lib lib%d+ libexec include share conf pyvenv%.cfg .*%-linux%-.* shims versions? installs plugins .*env%.d"

--- What programs need of /etc. Root could read passwords among the rest.
local CONFIGURATION = "ld%..* ld%-musl.* localtime timezone locale.* passwd group nsswitch%.conf os%-release "
   .. "fpc.*%.cfg ccache%.conf clang java.* %.java crypto%-policies python.* perl php.* mono terminfo"

local SYSTEM_FILES = "/dev/zero /dev/urandom /dev/random /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu "
   .. "/etc/ssl/openssl.cnf /nix/store /gnu/store"

local HARMLESS_VARIABLES = "PATH LANG LC_ALL LC_CTYPE TZ LD_LIBRARY_PATH JAVA_HOME CPATH LIBRARY_PATH"

local MOST_LINKS, MOST_DEPTH = 40, 200

---@param list string[]
---@param more? string[]
---@return string[] list
local function extend(list, more)
   return table.move(more or {}, 1, #(more or {}), #list + 1, list)
end

--- Why this system cannot confine a program; nil if it can.
---@return string?
function sandbox.obstacle()
   return process.confinement_obstacle()
end

--- The message for a class that would run unconfined; nil if this system confines.
---@return string?
function sandbox.refusal()
   local obstacle = sandbox.obstacle()
   return obstacle
      and ("the solutions cannot be confined here: %s.\nOne could change your files, or a classmate's grade. "):format(
            obstacle
         )
         .. "Give --unconfined to run them all the same."
end

---@param folder string
---@param patterns string separated by spaces
---@return string[] paths
local function matching(folder, patterns)
   local paths, names = {}, files.names_in(folder .. "/")
   for pattern in patterns:gmatch "%S+" do
      for _, name in ipairs(names) do
         paths[#paths + 1] = name:find("^" .. pattern .. "$") and folder .. "/" .. name or nil
      end
   end
   return paths
end

--- The software under a prefix. In the root folder, a home folder and ~/.local, `share` is for people's own files.
---@param prefix string
---@return string[] paths
function sandbox.installed(prefix)
   local home, identity = os.getenv "HOME" or "/", files.identity(prefix)
   for _, personal in ipairs { "/", home, home .. "/.local" } do
      if files.identity(personal) == identity then
         return matching(prefix, "s?bin lib lib%d+ libexec include")
      end
   end
   return matching(prefix, INSTALLED)
end

--- A folder of programs, with the rest of their installation if it is the `bin` of one.
---@param folder string
---@return string[] paths
local function with_installation(folder)
   return (folder:find "/s?bin/*$" or folder:find "/shims/*$") and sandbox.installed(folder .. "/..") or {}
end

--- The folders of the PATH, with all that is installed beside them.
---@return string[] paths
function sandbox.all_runtimes()
   local paths = {}
   for folder in (":" .. (os.getenv "PATH" or "")):gmatch ":(/[^:]*)" do
      extend(extend(paths, { folder }), with_installation(folder))
   end
   return paths
end

--- Where a program is, by a path that holds in any folder. A name that is not on the PATH stays as it is.
---@param name string
---@return string
function sandbox.locate(name)
   if files.name_of(name) ~= name then
      return files.absolute(name)
   end
   for folder in (not files.IS_WINDOWS and os.getenv "PATH" or ""):gmatch "[^:]+" do
      local file = lfs.attributes(folder .. "/" .. name)
      if file and file.mode == "file" and file.permissions:find "x" then
         return files.absolute(folder .. "/" .. name)
      end
   end
   return name
end

--- A program, and the installations of it and of each link on the way to it.
---@param path string absolute
---@return string[] paths
local function runtime_of(path)
   local paths = { path }
   for _ = 1, MOST_LINKS do
      local folder, target = path:match "^(.*)/", lfs.symlinkattributes(path, "target")
      extend(paths, folder and with_installation(folder))
      if not target then
         break
      end
      path = target:find "^/" and target or folder .. "/" .. target
   end
   return paths
end

local system_paths ---@type string[]?

---@return string[] paths
local function system()
   if not system_paths then
      system_paths = matching("/etc", CONFIGURATION)
      for _, prefix in ipairs { "/", "/usr", "/usr/local" } do
         extend(system_paths, sandbox.installed(prefix))
      end
      for path in (SYSTEM_FILES .. ":" .. (os.getenv "LD_LIBRARY_PATH" or "")):gmatch "%f[^%s:\0]/[^%s:]*" do
         table.insert(system_paths, path)
      end
   end
   return system_paths
end

--- Marks each hidden path, and each folder that really holds one, whatever links lead there.
---@param hidden string[]
---@return table<string, "hidden"|"above"> marks by `files.identity`
local function mark_hidden(hidden)
   local marks = {}
   for _, path in ipairs(hidden) do
      marks[files.identity(path)] = "hidden"
      local above = lfs.attributes(path, "mode") == "directory" and path .. "/.." or files.folder_of(path)
      for _ = 1, MOST_DEPTH do
         local identity = files.identity(above)
         if marks[identity] then
            break
         end
         marks[identity], above = "above", above .. "/.."
      end
   end
   return marks
end

--- Landlock has no rule that forbids. So a folder that holds something hidden is replaced by its other contents.
---@param paths string[]
---@param hidden string[]
---@return string[]
local function without(paths, hidden)
   local kept, marks, is_seen = {}, mark_hidden(hidden), {}
   local function add(path)
      local identity = lfs.attributes(path, "mode") and files.identity(path)
      if not identity or is_seen[identity] then
         return
      end
      is_seen[identity], kept[#kept + 1] = true, not marks[identity] and files.absolute(path) or nil
      for _, name in ipairs(marks[identity] == "above" and files.names_in(path) or {}) do
         if lfs.symlinkattributes(path .. "/" .. name, "mode") ~= "link" then
            add(path .. "/" .. name)
         end
      end
   end
   for _, path in ipairs(paths) do
      add(path)
   end
   return kept
end

--- How to run a job: confined, unless that is not wanted or not possible.
---@param job zaidimas.SandboxJob
---@return zaidimas.core.Launch
function sandbox.launch(job)
   local folder, settings = files.absolute(job.folder), extend({}, job.settings)
   extend(settings, { process.NO_PRELOAD, (files.IS_WINDOWS and "TMP=" or "TMPDIR=") .. folder })
   local launch = { command = job.command, settings = settings, seconds = job.seconds, memory_mb = job.memory_mb }
   launch.folder = job.start_in or folder
   if job.unconfined or sandbox.obstacle() then
      return launch
   end
   table.insert(settings, "HOME=" .. folder)
   for name in HARMLESS_VARIABLES:gmatch "%S+" do
      settings[#settings + 1] = os.getenv(name) and name .. "=" .. os.getenv(name)
   end
   local readable = extend(extend(runtime_of(sandbox.locate(job.command[1])), system()), job.readable)
   local hidden = extend({ ".", os.getenv "TMPDIR" or "/tmp", "/proc", os.getenv "HOME" }, job.hidden)
   launch.writable, launch.readable, launch.is_bare = folder, without(readable, hidden), not job.keeps_environment
   return launch
end

--- Runs a job, with no input, to its end.
---@param job zaidimas.SandboxJob
---@return zaidimas.Run? run
---@return string? message
---@return "program"? code
function sandbox.run(job)
   return process.complete(sandbox.launch(job))
end

--- One of Lua's search paths, made absolute but for the current folder itself. Its other folders are added to a list.
---@param search string
---@param folders string[]
---@return string
local function absolute_search(search, folders)
   return (
      search:gsub("[^;]+", function(template)
         if template:find "^%.?[/\\]?%?" then
            return template
         end
         template = files.absolute(template)
         table.insert(folders, template:match "^([^?]*)[/\\][^/\\?]*%?" or template)
         return template
      end)
   )
end

--- What a job needs to run the Lua that runs us, and to find the modules that we find.
---@param own_modules? string a search path that comes right after our own library's
---@return { program: string, settings: string[], readable: string[] }
function sandbox.lua(own_modules)
   local version, root = _VERSION:match("[%d.]+"):gsub("%.", "_"), files.absolute(files.LIBRARY_ROOT .. ".")
   local readable, preload = { root .. "/zaidimas" }, os.getenv "LD_PRELOAD" or ""
   local first = ("%s/?.lua;%s/?/init.lua;%s"):format(root, root, own_modules and own_modules .. ";" or "")
   local settings = {
      ("LUA_PATH_%s=%s%s"):format(version, first, absolute_search(package.path, readable)),
      ("LUA_CPATH_%s=%s"):format(version, absolute_search(package.cpath, readable)),
   }
   if preload ~= "" then
      -- A core that was built with a sanitizer needs it. Its search for leaks would trace the process.
      extend(settings, { "LD_PRELOAD=" .. preload, "ASAN_OPTIONS=detect_leaks=0" })
   end
   return { program = sandbox.locate(process.interpreter()), settings = settings, readable = readable }
end

return sandbox
