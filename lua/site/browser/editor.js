// CodeMirror, for an exercise's source. It is loaded only for the course.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import * as language from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";

/**
 * It outlives the page's redrawing, so that a check keeps the cursor and the steps to undo.
 * @type {{ path: string, view: EditorView } | undefined}
 */
let current;

/**
 * @param {string} text
 * @param {string} label
 * @param {(text: string) => void} onChange
 */
function create(text, label, onChange) {
  function check() {
    document.getElementById("check")?.click();
    return true;
  }
  return new EditorView({
    doc: text,
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      history(),
      language.StreamLanguage.define(lua),
      language.syntaxHighlighting(language.defaultHighlightStyle),
      language.indentUnit.of("   "),
      language.indentOnInput(),
      language.bracketMatching(),
      keymap.of([{ key: "Mod-Enter", run: check }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ id: "source", "aria-label": label }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
    ],
  });
}

/**
 * Puts an editor of the file `data-path` into an element, with the cursor on `data-line` if it has one.
 * @param {HTMLElement} holder
 * @param {string} text
 * @param {(text: string) => void} onChange
 */
export function mount(holder, text, onChange) {
  const { path = "", label = "", line } = holder.dataset;
  if (current?.path !== path || current.view.state.doc.toString() !== text) {
    current?.view.destroy();
    current = { path, view: create(text, label, onChange) };
  }
  const { view } = current;
  holder.replaceChildren(view.dom);
  const { doc, selection } = view.state;
  const anchor = Number(line) <= doc.lines ? doc.line(Number(line)).to : undefined;
  view.dispatch({ selection: anchor === undefined ? selection : { anchor }, scrollIntoView: true });
}
