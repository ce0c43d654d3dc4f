// The two controls that HTML lacks: keys on the screen, and a board that the arrow keys move about.

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Types a key's `data-key` into its form's text field. An empty one takes a character back.
 * @param {HTMLButtonElement} key
 */
export function press(key) {
  const field = /** @type {HTMLInputElement} */ (key.form?.querySelector("input[type=text]"));
  const typed = [...field.value];
  if (!key.dataset.key) field.value = typed.slice(0, -1).join("");
  else if (typed.length < field.maxLength) field.value += key.dataset.key;
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Moves to the nearest place that lies in the arrow's direction. Only that place is then a stop for Tab.
 * @param {KeyboardEvent} event
 */
export function walkBoard(event) {
  const arrow = ARROWS[event.key];
  const from = event.target;
  if (!arrow || event.altKey || !(from instanceof SVGAElement)) return;
  event.preventDefault();
  const start = centreOf(from);
  let nearest = from;
  let least = Infinity;
  for (const place of /** @type {NodeListOf<SVGAElement>} */ (document.querySelectorAll(".place"))) {
    const { x, y } = centreOf(place);
    const ahead = (x - start.x) * arrow[0] + (y - start.y) * arrow[1];
    const aside = Math.abs((x - start.x) * arrow[1] - (y - start.y) * arrow[0]);
    if (ahead > 1 && ahead + 3 * aside < least) [nearest, least] = [place, ahead + 3 * aside];
  }
  from.tabIndex = -1;
  nearest.tabIndex = 0;
  nearest.focus();
}
