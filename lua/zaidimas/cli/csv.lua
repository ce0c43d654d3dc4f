return { say = require("zaidimas.cli.terminal").say_csv }
