// Walks the strategy's tree on the exported page. The whole game is in the address after "#", so a reload and the
// browser's Back keep it.

/**
 * @typedef {[number, string, number | string[], ...any[]]} Packed see `pack` in html.lua
 * @typedef {object} Branch
 * @property {string} answer the one that leads here, as it is said
 * @property {string} id the same, as it stands in the address
 * @property {string} guess or a key's question or result
 * @property {boolean} wins the guess may be the secret
 * @property {string[]} [outcomes] at a key's leaf
 * @property {string[]} [unlisted] beyond the tree, the allowed words that fit
 * @property {Branch[]} branches
 * @property {number} worst
 * @typedef {[guess: string, answer: string]} Step
 * @typedef {object} Data
 * @property {Record<string, string>} texts
 * @property {number[]} plurals
 * @property {string[]} rule
 * @property {number} [lies]
 * @property {{ letters: Record<string, [counted: string, capital: string]>, others: string }} [tiles]
 * @property {boolean} key play ends on knowing
 * @property {boolean} [questions] the guesses are a table's questions
 * @property {boolean} listed the reader has to be told the secrets
 * @property {Step[]} history the game before the root
 * @property {string[]} answers
 * @property {Packed} root
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));

/** @type {Data} */
const data = JSON.parse(byId("strategy").textContent ?? "");
const MOST_LISTED = data.listed ? 300 : 60;
const MOST_WORDS_TRIED = 60;
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;
const WIN = "won";
/** @type {Record<string, string>} */
const NEXT_COLOUR = { B: "Y", Y: "G", G: "B" };
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/**
 * One of the page's texts. {name} is a value, and {name|guess|guesses} the word that goes with that number.
 * @param {string} name
 * @param {Record<string, any>} values
 */
function say(name, values = {}) {
  return data.texts[name].replace(/\{(\w+)(\|[^}]*)?\}/g, (_, field, forms) => {
    const value = values[field];
    return forms ? forms.split("|")[data.plurals[value < 200 ? value : 100 + (value % 100)]] : value;
  });
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

// The tree

/**
 * @param {Packed} packed
 * @returns {Branch}
 */
function unpack([place, guess, ending, ...rest]) {
  const branches = rest.sort((a, b) => a[0] - b[0]).map(unpack);
  const outcomes = Array.isArray(ending) ? ending : undefined;
  const worst = outcomes ? 0 : 1 + branches.reduce((most, branch) => Math.max(most, branch.worst), 0);
  const answer = data.answers[place];
  return { answer, id: data.tiles ? answer : String(place), guess, wins: ending === 1, outcomes, branches, worst };
}

const root = unpack(data.root);

/** @param {Branch} node */
const foundAt = (node) => node.outcomes ?? node.unlisted ?? (node.wins ? [node.guess] : []);

/**
 * A set, because a liar's secret, or a key's label, is found at several nodes.
 * @param {Branch} node
 * @param {Set<string>} secrets
 */
function secretsOf(node, secrets = new Set()) {
  for (const secret of foundAt(node)) secrets.add(secret);
  for (const branch of node.branches) secretsOf(branch, secrets);
  return secrets;
}

/**
 * The guesses and answers that lead along some nodes.
 * @param {Branch[]} nodes
 * @returns {Step[]}
 */
const stepsAlong = (nodes) => [...data.history, ...nodes.slice(1).map((next, i) => stepOf(nodes[i], next.answer))];

/** @type {(node: Branch, answer: string) => Step} */
const stepOf = (node, answer) => [node.guess, answer];

// Words

/** @param {string} word */
const lettersOf = (word) => [...word].map((letter) => data.tiles?.letters[letter]?.[0] ?? letter);

/**
 * Wordle's answer, for the words that the tree knows nothing of.
 * @param {string} secret
 * @param {string} guess
 */
function colour(secret, guess) {
  const tried = lettersOf(guess);
  const hidden = lettersOf(secret);
  const unused = hidden.filter((letter, i) => letter !== tried[i]);
  const colours = tried.map((letter, i) => {
    if (letter === hidden[i]) return "G";
    return unused.includes(letter) && unused.splice(unused.indexOf(letter), 1) ? "Y" : "B";
  });
  return colours.join("");
}

/**
 * A node beyond the tree, for colours that no listed secret gives. Of the allowed words that fit, it guesses one that
 * sorts them into many groups.
 * @param {Branch[]} nodes
 * @param {string} answer
 * @returns {Branch | undefined}
 */
function goBeyond(nodes, answer) {
  const last = nodes[nodes.length - 1];
  const steps = [...stepsAlong(nodes), stepOf(last, answer)];
  const words = last.unlisted ?? data.tiles?.others.match(/[^ ]+/g) ?? [];
  const unlisted = words.filter((word) => steps.every(([guess, given]) => colour(word, guess) === given));
  const tried = unlisted.slice(0, MOST_WORDS_TRIED);
  const groups = tried.map((guess) => new Set(unlisted.map((word) => colour(word, guess))).size);
  const guess = tried[groups.indexOf(Math.max(...groups))];
  return guess === undefined ? undefined : { answer, id: answer, guess, wins: true, unlisted, branches: [], worst: 0 };
}

// The game, and its address

/**
 * @param {Branch[]} nodes
 * @param {string} id
 */
function follow(nodes, id) {
  const branch = nodes[nodes.length - 1].branches.find((other) => other.id === id);
  return branch ?? (data.tiles && /^[BYG]+$/.test(id) ? goBeyond(nodes, id) : undefined);
}

/** The game that the address holds, as far as it can be followed. */
function readGame() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const ids = fields.get("answers")?.split(".") ?? [];
  const nodes = [root];
  for (const id of ids) {
    const next = follow(nodes, id);
    if (!next) break;
    nodes.push(next);
  }
  const won = ids[nodes.length - 1] === WIN;
  const node = nodes[nodes.length - 1];
  return {
    nodes,
    node,
    won,
    ids: ids.slice(0, nodes.length - 1),
    colours: fields.get("colours"),
    before: fields.get("before"),
  };
}

let game = readGame();

/**
 * @param {string[]} ids the answers
 * @param {{ colours?: string, before?: string }} more the tiles' colours, and the game before a new start
 */
function addressOf(ids, more = {}) {
  return `#${new URLSearchParams({ answers: ids.join("."), ...more })}`;
}

/**
 * @param {string[]} ids
 * @param {Parameters<typeof addressOf>[1]} [more]
 */
function go(ids, more) {
  location.hash = addressOf(ids, more);
  show();
  byId("turn").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @type {MouseEvent | undefined} */
let latestMove;

/**
 * A button that changes the game. What then stands in its place does not get the second half of a double tap.
 * @param {HTMLElement} button
 * @param {() => unknown} act
 */
function onMove(button, act) {
  button.onclick = (event) => {
    latestMove = event;
    act();
  };
  return button;
}

/** @param {MouseEvent} event */
function dropSecondTap(event) {
  if (!latestMove || event.detail === 0) return;
  const distance = Math.hypot(event.clientX - latestMove.clientX, event.clientY - latestMove.clientY);
  if (event.timeStamp - latestMove.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS) {
    event.stopPropagation();
    event.preventDefault();
  }
}

// Which answer to doubt

/** @param {string} typed */
function fold(typed) {
  const small = data.tiles?.letters.ı ? typed.toLocaleLowerCase("tr") : typed.toLowerCase();
  const letters = data.tiles && !data.tiles.letters[[...small.normalize()][0]] ? "NFD" : "NFC";
  return lettersOf(small.normalize(letters).replace(/\s/g, "")).join("");
}

/**
 * The nodes down to each place at which a secret is found.
 * @param {string} folded
 * @param {Branch[]} nodes
 * @returns {Branch[][]}
 */
function pathsTo(folded, nodes = [root]) {
  const node = nodes[nodes.length - 1];
  const below = node.branches.flatMap((branch) => pathsTo(folded, [...nodes, branch]));
  return foundAt(node).some((secret) => fold(secret) === folded) ? [nodes, ...below] : below;
}

/**
 * The first answer that a secret would not have given, and what it gives there. It gives nothing where it was guessed.
 * @param {string} folded
 * @param {string[]} given the answers, as in the address
 * @returns {{ turn: number, truth?: { id: string, answer: string } } | undefined}
 */
function findSlip(folded, given) {
  const slips = pathsTo(folded).map((nodes) => {
    const turn = nodes.findIndex((_, i) => !nodes[i + 1] || nodes[i + 1].id !== given[i]);
    return { turn, truth: nodes[turn + 1] };
  });
  if (slips.length || !data.tiles || [...folded].length !== [...root.guess].length) {
    return slips.sort((a, b) => b.turn - a.turn)[0];
  }
  const truths = game.nodes.map((node) => colour(folded, node.guess));
  const turn = given.findIndex((answer, i) => answer !== truths[i]);
  return turn < 0 ? undefined : { turn, truth: { id: truths[turn], answer: truths[turn] } };
}

/**
 * Tells what went wrong, now that the reader has named the secret.
 * @param {string[]} given
 */
function explain(given) {
  const secret = byId("secret").value.trim();
  const slip = findSlip(fold(secret), given);
  if (!slip) return byId("verdict").replaceChildren(say("unknown", { secret }));
  const { turn, truth } = slip;
  const said = !truth ? [say("yes")] : data.tiles ? [row(game.nodes[turn].guess, truth.answer)] : [truth.answer];
  const values = { secret, count: data.history.length + turn + 1, guess: game.nodes[turn].guess };
  if (!truth && game.nodes[turn].outcomes) return byId("verdict").replaceChildren(say("same", values));
  const mend = onMove(element("button", say("mend")), () => go([...given.slice(0, turn), truth?.id ?? WIN]));
  mend.setAttribute("type", "button");
  byId("verdict").replaceChildren(say("slip", values), " ", ...said, " ", mend);
  mark(turn);
}

/** @param {number} turn of the answers on this page, from 0 */
function mark(turn) {
  [...byId("history").children].forEach((item, i) => {
    item.className = i === data.history.length + turn ? "doubted" : "";
  });
}

/**
 * The turn whose colours, with the fewest changes, would let a listed secret fit; or -1 if no one turn would do.
 * @param {string[]} given
 */
function likeliestSlip(given) {
  let best = { turn: -1, tiles: Infinity };
  for (const secret of secretsOf(root)) {
    const truths = given.map((_, i) => colour(secret, game.nodes[i].guess));
    const [turn, another] = [...given.keys()].filter((i) => truths[i] !== given[i]);
    if (turn === undefined || another !== undefined || !/[BY]/.test(truths[turn])) continue;
    const tiles = [...truths[turn]].filter((truth, i) => truth !== given[turn][i]).length;
    if (tiles < best.tiles) best = { turn, tiles };
  }
  return best.turn;
}

/**
 * Offers to find the wrong answer.
 * @param {string[]} given
 * @param {string} [reason] the name of a text
 */
function doubt(given, reason) {
  const turn = data.tiles && reason ? likeliestSlip(given) : -1;
  const sentences = reason ? [say(reason)] : [];
  if (turn >= 0) sentences.push(say("likeliest", { count: data.history.length + turn + 1 }));
  mark(turn);
  byId("suspicion").textContent = sentences.join(" ");
  byId("verdict").replaceChildren();
  byId("secrets").replaceChildren(...(data.listed ? [...secretsOf(root)] : []).map((name) => new Option(name)));
  byId("doubt").hidden = false;
  byId("doubt").onsubmit = (event) => {
    event.preventDefault();
    explain(given);
  };
}

// Drawing

/**
 * @param {HTMLElement} tile
 * @param {string} mark
 */
function paint(tile, mark) {
  tile.className = `tile ${mark}`;
  tile.ariaLabel = `${tile.textContent}: ${say(`tile_${mark}`)}`;
  return tile;
}

/**
 * @param {string} word
 * @param {string} colours
 * @param {string} tag
 */
function tilesOf(word, colours, tag) {
  return [...word].map((letter, i) => paint(element(tag, data.tiles?.letters[letter]?.[1] ?? letter), colours[i]));
}

/** @type {(word: string, colours: string) => HTMLElement} */
const row = (word, colours) => element("bdi", ...tilesOf(word, colours, "code"));

/**
 * @param {string} label
 * @param {string} detail
 * @param {() => unknown} act
 */
function choice(label, detail, act) {
  const button = onMove(element("button", label, element("small", detail)), act);
  byId("answers").append(button);
  return button;
}

/** @param {Branch} branch */
function outlook(branch) {
  return branch.outcomes ? say("ends") : say("after", { count: secretsOf(branch).size, worst: branch.worst });
}

function offerWin() {
  if (game.node.wins) choice(say("yes"), say("ends"), () => go([...game.ids, WIN])).className = "win";
}

/** @param {string} label the name of a text */
function offerDoubt(label) {
  choice(say(label), say("find_slip"), () => {
    doubt(game.ids);
    byId("secret").focus();
  }).className = "aside";
}

function offerAnswers() {
  const { branches } = game.node;
  const counts = branches.map((branch) => secretsOf(branch).size);
  const most = Math.max(...counts);
  branches.forEach((branch, i) => {
    const button = choice(branch.answer, outlook(branch), () => go([...game.ids, branch.id]));
    button.style.setProperty("--share", `${(100 * counts[i]) / most}%`);
  });
  offerWin();
  offerDoubt(branches.length ? "other" : "no");
}

/** @param {string} answer */
function submitColours(answer) {
  if (game.node.wins && !/[BY]/.test(answer)) go([...game.ids, WIN]);
  else if (follow(game.nodes, answer)) go([...game.ids, answer]);
  else doubt([...game.ids, answer], "no_such_colours");
}

// A word has too many answers to list, so the reader colours its tiles.
function offerTiles() {
  const colours = [...game.node.guess].map((_, i) => game.colours?.[i]?.match(/[YG]/)?.[0] ?? "B");
  const tiles = tilesOf(game.node.guess, colours.join(""), "button");
  tiles.forEach((tile, i) => {
    tile.onclick = () => {
      colours[i] = NEXT_COLOUR[colours[i]];
      paint(tile, colours[i]);
      shown = addressOf(game.ids, { colours: colours.join("") });
      location.replace(shown);
    };
  });
  byId("guess").replaceChildren(...tiles);
  byId("guess").className = "tiles";
  byId("guess").style.setProperty("--letters", String(tiles.length));
  const meaning = (/** @type {string} */ mark) =>
    element("span", ...tilesOf("A", mark, "code"), " ", say(`tile_${mark}`));
  byId("legend").replaceChildren(...[..."GYB"].map(meaning));
  choice(say("these_colours"), "", () => submitColours(colours.join("")));
  offerWin();
  if (game.node.unlisted && !game.nodes[game.nodes.length - 2].unlisted) doubt(game.ids, "unlisted");
}

function ask() {
  const { node } = game;
  const secrets = [...secretsOf(node)].sort(collator.compare);
  const sentences = [say("possible", { count: secrets.length })];
  if (!node.wins && !data.key) sentences.push(say("probe"));
  sentences.push(say(data.tiles ? "ask_tiles" : "ask"));
  byId("remark").textContent = node.branches.length || data.tiles ? sentences.join(" ") : say("last");
  if (secrets.length > 1 && secrets.length <= MOST_LISTED) {
    byId("left").textContent = say("still_possible", { secrets: secrets.join(", ") });
  }
  (data.tiles ? offerTiles : offerAnswers)();
}

/** @param {string[]} outcomes */
function conclude(outcomes) {
  byId("guess").textContent = outcomes.join(", ");
  if (outcomes.length > 1) byId("remark").textContent = say("inseparable");
  offerDoubt("no");
}

/** The address that is on show. */
let shown = "";

function show() {
  game = readGame();
  shown = location.hash;
  const { node, nodes, won } = game;
  const steps = stepsAlong(nodes);
  const isStart = nodes.length === 1 && !won;
  byId("rules").toggleAttribute("open", isStart);
  byId("back").disabled = byId("restart").disabled = isStart;
  byId("resume").hidden = !game.before;
  byId("doubt").hidden = true;
  const item = (/** @type {Step} */ [guess, answer]) =>
    element(
      "li",
      ...(data.tiles ? [row(guess, answer)] : [element("code", guess), `${data.questions ? "" : ":"} ${answer}`]),
    );
  byId("history").replaceChildren(...steps.map(item));
  byId("turn").textContent = say(won || node.outcomes ? "found" : "turn", {
    count: steps.length + (node.outcomes ? 0 : 1),
  });
  byId("guess").textContent = node.guess;
  byId("guess").className = data.questions ? "question" : "";
  for (const id of ["legend", "remark", "answers", "left"]) byId(id).replaceChildren();
  if (node.outcomes) conclude(node.outcomes);
  else if (!won) ask();
}

function start() {
  const rule = [...data.rule];
  if (data.lies) rule.push(say("lies", { count: data.lies }));
  if (data.history.length) rule.push(say("begun"));
  rule.push(say("promise", { count: data.history.length + root.worst }));
  byId("rule").textContent = rule.join(" ");
  document.title = say("title");
  for (const id of ["title", "how", "back", "restart", "resume", "tell", "check"]) byId(id).textContent = say(id);
  byId("back").onclick = () => {
    const taken = game.ids[game.ids.length - 1];
    go(game.won ? game.ids : game.ids.slice(0, -1), data.tiles && !game.won ? { colours: taken } : {});
  };
  onMove(byId("restart"), () => go([], { before: [...game.ids, ...(game.won ? [WIN] : [])].join(".") }));
  onMove(byId("resume"), () => go(game.before?.split(".") ?? []));
  addEventListener("click", dropSecondTap, true);
  addEventListener("hashchange", () => location.hash === shown || show());
  show();
}

start();
