--- The toolchain of Java.
local files = require "zaidimas.io.files"
local sources = require "zaidimas.judge.sources"

--- What the virtual machine holds beside its heap, and the least heap that it starts with.
local MACHINE_MB, LEAST_HEAP_MB, MOST_HEAP_MB, LARGEST_STACK_MB = 64, 16, 1 << 16, 1024

--- Without this, every machine keeps a file among the system's temporary ones.
local NO_COUNTERS = "-XX:-UsePerfData"

local CLASSES = "zaidimas-classes"

---@param source string
---@return any
local function calls_unit(source)
   local code = sources.without_comments(source, "java")
   return code:find "Zaidimas%s*%." and code:find "ejimas"
end

--- Compiles the main file under some name, with the classes that it names. A class in a package cannot see one
--- outside, so the unit joins the solution's package.
---@param job zaidimas.BuildJob
---@param name string
---@return true?, string?, string?
local function compile_as(job, name)
   local source, unit = job.files[job.main], assert(files.read_bytes(job.units .. "/Zaidimas.java"))
   local unit_path, uses_unit = CLASSES .. "/Zaidimas.java", name ~= "Zaidimas" and job:any_source(calls_unit)
   unit = (sources.without_comments(source, "java"):match "^%s*package%s[^;]*;" or "") .. unit
   local main, message, code = job:lay(name .. ".java", { [unit_path] = unit })
   if not main then
      return nil, message, code
   end
   -- javac refuses bytes that its encoding lacks, even in a comment. Latin-1 lacks none.
   local encoding = utf8.len(source) and "UTF-8" or "ISO-8859-1"
   local command = { "javac", "-J" .. NO_COUNTERS, "-J-Duser.language=en", "-encoding", encoding, "-proc:none" }
   for _, word in ipairs {
      "-sourcepath",
      "./" .. job.home,
      "-cp",
      CLASSES,
      "-d",
      CLASSES,
      main,
      uses_unit and unit_path or nil,
   } do
      table.insert(command, word)
   end
   for i, path in ipairs(sources.reached(job.files, job.main)) do
      local is_part = i > 1 and sources.kind_of(path) == "java" and not sources.is_program(job.files, path)
      command[#command + 1] = is_part and "./" .. path or nil
   end
   return job:compile(command)
end

--- javac wants a public class in a file of its name. If the solution's own name is not that, javac says which is.
---@param job zaidimas.BuildJob
---@return string? name of the file that was compiled, less its extension
---@return string? message
---@return string? code
local function compile_classes(job)
   local name = files.name_of(job.main):match "^([%a_][%w_]*)%.%a+$"
   name = name and name:lower() ~= "zaidimas" and name or "Main"
   local compiled, message, code = compile_as(job, name)
   local wanted = message and message:match "should be declared in a file named ([%w_$\128-\255]+)%.java"
   if wanted then
      name, compiled, message, code = wanted, compile_as(job, wanted)
   end
   return compiled and name, message, code
end

--- A class that has a method `main`; of several, the one that the file is named after.
---@param folder string of class files
---@param file_name string
---@return string?
local function main_class(folder, file_name)
   local found = nil
   for _, name in ipairs(files.names_in(folder)) do
      local class = name:match "^(.*)%.class$"
      local bytes = class and files.read_bytes(folder .. "/" .. name) or ""
      local has_main = bytes:find("\0\4main", 1, true) and bytes:find("([Ljava/lang/String;)V", 1, true)
      local inner = not class and main_class(folder .. "/" .. name, file_name)
      if has_main and (not found or class == file_name) or inner and not found then
         found = class or name .. "." .. inner
      end
   end
   return found
end

--- The heap is bounded, so that garbage is collected before it counts against the memory limit.
---@type zaidimas.Toolchain
return function(job)
   local name, message, code = compile_classes(job)
   if not name then
      return nil, message, code
   end
   local classes = job.folder .. "/" .. CLASSES
   local class = main_class(classes, name)
   if not class then
      return nil, job.file .. ": error: no class has a method main(String[])", "compile_error"
   end
   local memory_mb = job.place.memory_mb
   local heap = ("-Xmx%dm"):format(math.floor(math.min(math.max(memory_mb - MACHINE_MB, LEAST_HEAP_MB), MOST_HEAP_MB)))
   local stack = ("-Xss%dm"):format(math.ceil(math.min(memory_mb, LARGEST_STACK_MB)))
   return {
      command = { "java", NO_COUNTERS, "-XX:+UseSerialGC", "-Djava.io.tmpdir=.", stack, heap, "-cp", classes, class },
      readable = { classes },
      uses_unit = job:any_source(calls_unit),
   }
end
