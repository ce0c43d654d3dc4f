return require("zaidimas.cli.judge.handout").write_package
