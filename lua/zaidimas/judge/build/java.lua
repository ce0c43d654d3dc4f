--- The toolchain of Java.
local compile = require "zaidimas.judge.build.compile"
local files = require "zaidimas.io.files"
local process = require "zaidimas.io.process"
local walk = require "zaidimas.judge.walk"

--- What the virtual machine holds beside its heap, and the least heap that it starts with.
local MACHINE_MB, LEAST_HEAP_MB, MOST_HEAP_MB = 64, 16, 1 << 16

--- Without this, every machine that is killed leaves a file among the system's temporary ones.
local NO_COUNTERS = "-XX:-UsePerfData"

--- A class in a package cannot see one outside, so the unit joins the solution's package.
---@param job zaidimas.BuildJob
---@param code string the source without its comments
---@return true?, string?, string?
local function move_unit(job, code)
   local path = job.scratch .. "/Zaidimas.java"
   local unit, message, failure = files.read(path)
   if not unit then
      return nil, message, failure
   end
   return files.write(path, (code:match "^%s*package%s[^;]*;" or "") .. unit)
end

--- javac wants a public class in a file of its name. If the solution's own name is not that, javac says which is.
---@param job zaidimas.BuildJob
---@param uses_unit boolean
---@return string? name of the file that was compiled, less its extension
---@return string? message
---@return string? code
local function compile_classes(job, uses_unit)
   local function attempt(name)
      -- javac refuses bytes that its encoding lacks, even in a comment. Latin-1 lacks none.
      local encoding = utf8.len(job.source) and "UTF-8" or "ISO-8859-1"
      local command = { "javac", "-J" .. NO_COUNTERS, "-J-Duser.language=en", "-encoding", encoding, "-proc:none" }
      local operands = { "-cp", "classes", "-sourcepath", job.home, "-d", "classes", name .. ".java" }
      table.move(operands, 1, #operands, #command + 1, command)
      if uses_unit and name ~= "Zaidimas" then
         table.insert(command, "Zaidimas.java")
      end
      local compiled, message, code = compile(job, name .. ".java", command)
      return compiled and name, message, code
   end
   local own_name = files.name_of(job.path):match "^([%a_][%w_]*)%.%a+$"
   local name, message, code = attempt(own_name and own_name:lower() ~= "zaidimas" and own_name or "Main")
   local wanted = message and message:match "should be declared in a file named ([%w_$\128-\255]+)%.java"
   if wanted then
      return attempt(wanted)
   end
   return name, message, code
end

--- A class that has a method `main`; of several, the one that the file is named after.
---@param folder string of the class files
---@param file_name string
---@return string?
local function main_class(folder, file_name)
   local found = nil
   for _, path in ipairs(walk(folder)) do
      local bytes = files.read(folder .. "/" .. path) or ""
      local has_main = bytes:find("\0\4main", 1, true) and bytes:find("([Ljava/lang/String;)V", 1, true)
      if has_main and (not found or files.name_of(path) == file_name .. ".class") then
         found = path:gsub("%.class$", ""):gsub("/", ".")
      end
   end
   return found
end

--- The heap is bounded, so that garbage is collected before it counts against the memory limit.
---@type zaidimas.Toolchain
return function(job)
   local code, classes = job.source:gsub("/%*.-%*/", ""):gsub("//[^\n]*", ""), job.scratch .. "/classes"
   local uses_unit = code:find "Zaidimas%s*%." ~= nil and code:find "ejimas" ~= nil
   local done, message, failure = files.make_folders(classes)
   if done then
      done, message, failure = move_unit(job, code)
   end
   if not done then
      return nil, message, failure
   end
   local name, complaint, cause = compile_classes(job, uses_unit)
   if not name then
      return nil, complaint, cause
   end
   local class = main_class(classes, name)
   if not class then
      return nil, job.path .. ": error: no class has a method main(String[])", "compile_error"
   end
   local heap_mb = math.floor(math.min(math.max(job.memory_mb - MACHINE_MB, LEAST_HEAP_MB), MOST_HEAP_MB))
   return {
      command = {
         "java",
         NO_COUNTERS,
         "-XX:+UseSerialGC",
         "-Xss8m",
         ("-Xmx%dm"):format(heap_mb),
         "-cp",
         classes,
         class,
      },
      settings = { process.NO_PRELOAD },
      uses_unit = uses_unit,
   }
end
