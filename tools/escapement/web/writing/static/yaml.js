// The source itself, in CodeMirror. It is fetched when it is first asked for.
import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { defaultHighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { complete } from "./completion.js";
import { say } from "./setup.js";
import { html } from "./view.js";

const fromOutside = Annotation.define();

/** @param {import("./project.js").Project} project */
function stateFor(project) {
  const doc = project.state.text;
  return EditorState.create({
    doc,
    extensions: [
      doc.includes("\r\n") ? EditorState.lineSeparator.of("\r\n") : [],
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      yaml(),
      syntaxHighlighting(defaultHighlightStyle),
      autocompletion({ override: [(context) => complete(context, project)] }),
      keymap.of([...defaultKeymap, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": say("yaml") }),
      EditorView.clipboardInputFilter.of((text, state) => text.replace(/\r?\n/g, state.lineBreak)),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const typed = docChanged && !transactions.some((each) => each.annotation(fromOutside));
        if (typed) project.write(state.sliceDoc());
      }),
    ],
  });
}

/** Replaces only what differs, so that the caret and the scroll stay.
 * @param {EditorView} view @param {string} text */
function show(view, text) {
  if (view.state.sliceDoc() === text) return;
  const [old, now] = [view.state.doc.toString(), view.state.toText(text)];
  const wanted = now.toString();
  const most = Math.min(old.length, wanted.length);
  let [from, kept] = [0, 0];
  while (from < most && old[from] === wanted[from]) from += 1;
  while (kept < most - from && old.at(-1 - kept) === wanted.at(-1 - kept)) kept += 1;
  const changes = { from, to: old.length - kept, insert: now.slice(from, wanted.length - kept) };
  view.dispatch({ changes, annotations: fromOutside.of(true) });
}

/** @param {{ project: import("./project.js").Project, line: { number: number } }} props */
export function Yaml({ project, line }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const made = useRef(/** @type {EditorView | null} */ (null));
  const { text, pending } = project.state;
  /** @param {(view: EditorView) => void} job @param {unknown[]} reasons */
  const useView = (job, reasons) =>
    useLayoutEffect(() => void (made.current && job(made.current)), reasons);
  /** @param {EditorView} view @param {number} number */
  const lineAt = ({ state }, number) => state.doc.line(Math.min(number, state.doc.lines) || 1);

  useLayoutEffect(() => {
    const view = new EditorView({ state: stateFor(project), parent: holder.current ?? undefined });
    made.current = view;
    return () => view.destroy();
  }, [project]);
  useView((view) => show(view, text), [text]);
  useView(
    (view) => {
      const marks = project.findings
        .filter(({ file }) => !file)
        .map(({ line: number, severity, message }) => {
          const { from, to, text: typed } = lineAt(view, number);
          const level = /** @type {"error" | "warning"} */ (severity);
          return { from: from + Math.max(0, typed.search(/\S/)), to, severity: level, message };
        });
      view.dispatch(setDiagnostics(view.state, marks));
    },
    [project.verdict, project.misprints],
  );
  useView(
    (view) => {
      const { to } = lineAt(view, line.number);
      const effects = EditorView.scrollIntoView(to, { y: "start", yMargin: 60 });
      view.dispatch({ selection: { anchor: to }, effects });
      view.focus();
    },
    [line],
  );
  // Until the text has what a form asked for, typing in it would lose that.
  return html`<div id="yaml" ref=${holder} inert=${pending.length > 0}></div>
    <small class="keys">${say("yaml_keys")}</small>`;
}
