// The editor of a species' JSON, which tries each change as it is typed.
import { json } from "@codemirror/lang-json";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { basicSetup, EditorView } from "codemirror";

import { element, reasonOf } from "./page.js";

/** @import { Diagnostic } from "@codemirror/lint" */

const pauseMilliseconds = 250;
const verdict = element("#verdict", HTMLElement);

export class SpeciesEditor {
  #view = new EditorView({ parent: element("#text", HTMLElement) });
  /** Each species' own text and history, mistakes and all. @type {Map<string, EditorState>} */
  #drafts = new Map();
  #id = "";
  #timer = 0;
  #apply;

  /** @param {(id: string, text: string) => string[]} apply It returns the warnings, and throws if the text is wrong. */
  constructor(apply) {
    this.#apply = apply;
  }

  /** @param {string} id @param {string} text Unless there is a draft. */
  open(id, text) {
    if (this.#timer) this.#try();
    this.#id = id;
    const typed = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      this.#drafts.set(id, state);
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#try(), pauseMilliseconds);
    });
    const draft = this.#drafts.get(id);
    this.#view.setState(draft ?? EditorState.create({ doc: text, extensions: [basicSetup, json(), lintGutter(), EditorView.lineWrapping, typed] }));
    const look = Math.max(this.#view.state.doc.toString().indexOf('"look"'), 0);
    this.#view.dispatch({ effects: EditorView.scrollIntoView(look, { y: "start" }) });
    if (draft) this.#try();
    else this.#say("Change anything, such as a colour or a size under \"look\", and watch.", false);
  }

  /** Of one species, or of all. @param {string} [id] */
  dropDrafts(id) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (id) this.#drafts.delete(id);
    else this.#drafts.clear();
  }

  #try() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    /** @type {Diagnostic[]} */
    let marks;
    try {
      const warnings = this.#apply(this.#id, this.#view.state.doc.toString());
      marks = warnings.filter((warning) => warning.startsWith(`${this.#id}.json:`)).map((warning) => this.#mark(warning, "warning"));
    } catch (error) {
      marks = [this.#mark(reasonOf(error), "error")];
    }
    this.#say(marks[0]?.message ?? "The animals have it.", marks.length > 0);
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /** @param {string} report As Veld gives it. @param {Diagnostic["severity"]} severity @returns {Diagnostic} */
  #mark(report, severity) {
    const { doc } = this.#view.state;
    const [, line, cause] = new RegExp(`^${this.#id}\\.json:(\\d+): (.*)`, "s").exec(report) ?? [];
    const { from, to } = doc.line(Math.min(Number(line ?? 1), doc.lines));
    return { from, to, severity, message: line ? `Line ${line}: ${cause}` : report };
  }

  /** @param {string} text @param {boolean} wrong */
  #say(text, wrong) {
    verdict.textContent = text;
    verdict.classList.toggle("wrong", wrong);
  }
}
