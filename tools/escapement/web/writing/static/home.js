// The first page on the site: ways to begin, and the projects that this browser keeps.
import { useState } from "preact/hooks";
import { language, languageName, say, setup } from "./setup.js";
import { eraseProject, listProjects, markProject, newId } from "./shelf.js";
import { bytesOf, html, messageOf, useAnswer } from "./view.js";

/** @typedef {import("./project.js").State} State */
/** @typedef {import("./shelf.js").Entry} Entry */

const LARGEST = 200_000_000; // bytes; Python has the real limits, and this spares the tab's memory
const NOTHING = { folder: "opening", text: "", files: {}, pending: [] };

/** @param {string} kind @returns {State} */
function starter(kind) {
  const { text, outline } = setup.starters[`${kind}-${language}`] ?? setup.starters[`${kind}-en`];
  return { folder: `${kind}-${newId()}`, text, outline, files: {}, pending: [] };
}

/** @param {{ line: import("./project.js").Line, onBegin: (state: State, notice?: string) => void }} props */
export function Home({ line, onBegin }) {
  const [version, setVersion] = useState(0);
  const [status, setStatus] = useState({ busy: false, fault: "" });
  const [rows, setRows] = useState(/** @type {string | null} */ (null));
  const { answer: all = [], fault: refused } = useAnswer(listProjects, [version]);
  /** @type {{ answer?: { id: string, trail: boolean, titles: Record<string, string> }[] }} */
  const { answer: shipped = [] } = useAnswer(
    async () => (await fetch("../downloads/adventures.json")).json(),
    [],
  );

  /** Always as a new project. @param {() => Promise<File>} get */
  async function open(get, isCopy = false) {
    setStatus({ busy: true, fault: "" });
    try {
      const file = await get();
      if (file.size > LARGEST) throw new Error(say("too_large", file.name));
      const [state, doubts] = await line(NOTHING, "desk", "opened", [
        file.name,
        await bytesOf(file),
      ]);
      // The box knows a game by its folder, and a copy must not take the original's place there.
      const folder = isCopy ? `${state.folder.slice(0, 16)}-${newId()}` : state.folder;
      onBegin(
        { ...state, folder, pending: [] },
        doubts.map((/** @type {string} */ each) => say("row", each)).join("\n"),
      );
    } catch (error) {
      setStatus({ busy: false, fault: messageOf(error) });
    }
  }
  /** @param {string} id */
  const copy = (id) =>
    open(
      async () => new File([await (await fetch(`../downloads/${id}.zip`)).blob()], `${id}.zip`),
      true,
    );
  /** @param {DragEvent} event */
  function drop(event) {
    const file = event.dataTransfer?.files[0];
    if (file) open(async () => file);
  }
  /** @param {Promise<unknown>} job */
  const then = (job) =>
    job.then(
      () => setVersion(Date.now()),
      (error) => setStatus({ busy: false, fault: messageOf(error) }),
    );

  /** @param {Entry} entry */
  const when = ({ changed }) =>
    new Date(changed).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  /** @param {Entry} entry */
  const kept = (entry) => html`<li key=${entry.id}>
    <a href="#${entry.id}">${entry.title}</a>
    <small>${when(entry)}${!entry.copied && ` · ${say("no_copy")}`}</small>
    <button aria-label=${`${say("delete")} ${entry.title}`}
      onClick=${() => then(markProject(entry.id, { deleted: true }))}>${say("delete")}</button>
  </li>`;
  /** @param {Entry} entry */
  const binned = (entry) => html`<li key=${entry.id}>
    <span>${entry.title}</span><small>${when(entry)}</small>
    <button onClick=${() => then(markProject(entry.id, { deleted: false }))}>${say("restore")}</button>
    <button onClick=${() => confirm(say("erase_sure", entry.title)) && then(eraseProject(entry.id))}>${say("erase")}</button>
  </li>`;
  const [living, deleted] = [false, true].map((state) =>
    all.filter((each) => each.deleted === state),
  );
  /** @param {string} name */
  const about = (name) =>
    html`<b>${say(`begin_${name}`)}</b><span>${say(`begin_${name}_about`)}</span>`;
  return html`<header>
      <a class="site" href=${language === "en" ? "../" : `../${language}/`}><img src="box/icon.svg" alt="" />Escapement</a>
      <a href="../manual/writing.html">${say("guide")}</a>
      ${Object.keys(setup.words)
        .filter((code) => code !== language)
        .map(
          (code) =>
            html`<a href="?language=${code}" lang=${code}>${setup.words[code].page.own_name ?? languageName(code)}</a>`,
        )}
    </header>
    <main id="start" onDrop=${drop} aria-busy=${status.busy}>
      <h1>${say("write_a_game")}</h1>
      <p class="lead">${say("home_lead")}</p>
      <div class="ways" inert=${status.busy}>
        <button id="new-trail" class="first" onClick=${() => onBegin(starter("trail"))}>${about("trail")}</button>
        <button id="new-deck" onClick=${() => onBegin(starter("deck"))}>${about("deck")}</button>
        <label class="button">${about("file")}
          <input id="open-file" type="file" class="unseen" accept=".zip,.yaml,.yml,.xlsx,.csv,.tsv,.txt"
            onChange=${({ target }) => {
              const [file] = target.files;
              target.value = "";
              if (file) open(async () => file);
            }} />
        </label>
        <button id="paste" aria-expanded=${rows !== null} onClick=${() => setRows(rows === null ? "" : null)}>${about("rows")}</button>
      </div>
      ${
        rows !== null &&
        html`<div class="pasting">
          <textarea id="rows" rows="6" aria-label=${say("begin_rows")} placeholder=${say("rows_example")}
            value=${rows} onInput=${(event) => setRows(event.target.value)} />
          <button id="from-rows" class="main" disabled=${!rows.trim() || status.busy}
            onClick=${() => open(async () => new File([rows], `${say("pasted")}.tsv`), true)}>${say("from_rows")}</button>
        </div>`
      }
      <p id="opening" role="status" class=${status.fault || refused ? "error" : ""}>
        ${status.busy ? say("opening") : status.fault || (refused && say("storage_refused"))}
      </p>
      ${living.length > 0 && html`<h2>${say("my_games")}</h2><ul id="projects">${living.map(kept)}</ul>`}
      <h2>${say("begin_copy")}</h2>
      ${[true, false].map(
        (isTrail) => html`<div class="chips shipped" inert=${status.busy}>
          <small>${say(isTrail ? "shipped_trails" : "shipped_decks")}</small>
          ${shipped
            .filter(({ trail }) => trail === isTrail)
            .map(
              ({ id, titles }) =>
                html`<button data-copy=${id} onClick=${() => copy(id)}>${titles[language] ?? Object.values(titles)[0]}</button>`,
            )}
        </div>`,
      )}
      ${deleted.length > 0 && html`<h2>${say("bin")}</h2><ul id="bin">${deleted.map(binned)}</ul>`}
    </main>`;
}
