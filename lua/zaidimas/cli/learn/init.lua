--- `zaidimas learn`: picks one of its own commands.
return require "zaidimas.cli.menu" {
   name = "zaidimas learn",
   folder = "zaidimas.cli.learn",
   description = "A course on finding the best way to play, in Lua.",
   commands = {
      {
         name = "init",
         module = "study",
         usage = "DIR",
         summary = "make a folder of exercises; your work there is kept",
      },
      { name = "list", module = "study", usage = "", summary = "the exercises, and how far you are" },
      {
         name = "check",
         module = "marking",
         usage = "[NAME]",
         summary = "check your solution, or the folders of a class",
      },
      { name = "watch", module = "marking", usage = "[NAME]", summary = "check each file whenever you save it" },
      { name = "hint", module = "study", usage = "[NAME]", summary = "one more hint" },
      { name = "solution", module = "study", usage = "[NAME]", summary = "a model solution, and why it is right" },
      {
         name = "reset",
         module = "study",
         usage = "NAME",
         summary = "begin an exercise again; your file is kept as a backup",
      },
      { name = "tour", usage = "[NAME]", summary = "a tutorial that computes as it explains" },
      { name = "add", usage = "FILE", summary = "for teachers: add an exercise of your own" },
   },
   examples = { "zaidimas learn init course", "cd course", "zaidimas learn watch" },
}
