// Shows the project that the address names: one on the disk, or one that this browser keeps.
import { render } from "preact";
import { Editor } from "./editor.js";
import { Project } from "./project.js";
import { language, onDisk, say } from "./setup.js";
import { html, messageOf } from "./view.js";

/** @type {Project | undefined} */
let open;

/** @param {Project} project */
function edit(project, returning = false) {
  open = project;
  render(html`<${Editor} ...${{ project, returning }} />`, document.body);
}

function leave() {
  open?.store.close();
  open = undefined;
  render(null, document.body);
}

async function fromDisk() {
  const { openFromDisk } = await import("./disk.js");
  return async () => {
    leave();
    await openFromDisk(Number(location.hash.slice(1)) || 0).then(edit, (error) =>
      render(html`<p class="error" role="alert">${messageOf(error)}</p>`, document.body),
    );
  };
}

async function fromShelf() {
  const [{ newLine }, { Home }, { Shelved, newId }] = await Promise.all([
    import("./workers.js"),
    import("./home.js"),
    import("./shelf.js"),
  ]);
  /** @param {import("./project.js").State} state @param {InstanceType<typeof Shelved>} store */
  function begin(state, store, returning = false) {
    store.project = new Project(state, store, newLine());
    edit(store.project, returning);
    // Only now, so that the first verdict has the network to itself.
    store.project.settled().then(keepOffline);
  }
  /** @param {import("./project.js").State} state */
  function beginAnew(state, notice = "") {
    const store = new Shelved(newId());
    history.pushState(null, "", `#${store.id}`);
    begin(state, store);
    store.project?.tell(notice);
    navigator.storage?.persist?.();
  }
  return async () => {
    if (open?.trouble && !confirm(say("leave_sure")))
      return history.pushState(null, "", "#unsaved");
    leave();
    const store = new Shelved(location.hash.slice(1));
    const state = store.id && (await store.read().catch(() => undefined));
    if (state) return begin(state, store, true);
    document.title = `${say("write_a_game")} · Escapement`;
    render(html`<${Home} line=${newLine()} onBegin=${beginAnew} />`, document.body);
  };
}

async function keepOffline() {
  /** @type {typeof import("../../site/static/keep.js")} */
  const site = await import(new URL("../../keep.js", import.meta.url).href);
  await site.keepOffline();
}

document.documentElement.lang = language;
// A file that misses its place must not take the page's.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files"))
      event.preventDefault();
  });
}
const show = await (onDisk ? fromDisk() : fromShelf());
addEventListener("hashchange", show);
await show();
