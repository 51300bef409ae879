// Keeps the page in step with the file, and sends it the author's changes one at a time.
import { find, make } from "../../static/dom.js";
import { address, fetched, json } from "./common.js";
import { showCrop } from "./crop.js";
import { showPieces } from "./stage.js";
import { offerChoices, showTools } from "./tools.js";

const POLL_MS = 700;

let deck = { cards: [], errors: [] };
let findings = [];
let chosen = decodeURIComponent(location.hash.slice(1));
let shown = {};  // the card on the easel, as the server described it
let turn = Promise.resolve();
let waiting = 0;
let held = false;
const ours = new Map();  // each revision that this page has changed, and what it became

function say(words, isError = false) {
  find("#status").textContent = words;
  find("#status").className = isError ? "error" : "";
}

// A change names the revision that the author was looking at, so it never undoes an editor's save.
function send(request) {
  let { revision } = shown;
  const card = shown.id;
  waiting += 1;
  say("Saving…");
  turn = turn.then(async () => {
    try {
      while (ours.has(revision)) revision = ours.get(revision);
      const body = JSON.stringify({ revision, card, ...request });
      const made = await (await fetched("change", { method: "POST", body })).json();
      if (made.revision !== revision) ours.set(revision, made.revision);
      ours.delete(made.revision);
      say(`Saved in ${deck.file}`);
    } catch (error) {
      say(error.message, true);
    }
    waiting -= 1;
    shown.stale = true;
    await refresh();
  });
}

const change = (...changes) => send({ changes });

async function refresh() {
  try {
    const before = JSON.stringify(deck);
    deck = await json("deck.json");
    if (!deck.cards.some((card) => card.id === chosen)) chosen = deck.cards[0]?.id ?? chosen;
    if (JSON.stringify(deck) !== before) {
      showDeck();
      review();
    }
    await showCard();
  } catch (error) {
    say(error.message, true);
  }
}

async function showCard() {
  const card = deck.cards.find(({ id }) => id === chosen);
  const same = shown.id === chosen && shown.face === card?.face && shown.revision === deck.revision;
  if (!card || held || waiting || (same && !shown.stale)) return;
  const pieces = { id: card.id, ...await json("pieces.json", { card: card.id }) };
  const face = find("#face");
  const picture = (kind) => address("face.png", { card: card.id, kind, at: pieces.face });
  Object.assign(face, { src: picture("large"), alt: `Card ${card.label}` });
  await face.decode().catch(() => {});
  if (held || waiting) return;
  find("#bare").src = picture("bare");
  shown = pieces;
  ours.clear();
  showPieces(pieces, change);
  showTools(pieces, change);
  showCrop(pieces, change);
  find("#stage").dataset.card = card.id;
}

function showDeck() {
  find("#title").textContent = deck.title || "The cards";
  find("#undo").disabled = !deck.undo;
  find("#errors").replaceChildren(...deck.errors.map((line) => make("li", {}, line)));
  document.body.classList.toggle("broken", deck.errors.length > 0);
  find("#easel").inert = find("#tools").inert = deck.errors.length > 0;
  const buttons = new Map([...find("#faces").children].map((each) => [each.dataset.card, each]));
  find("#faces").replaceChildren(...deck.cards.map((card) => {
    const button = buttons.get(card.id) ?? make("button", {}, make("img", { loading: "lazy" }), make("b"));
    const source = address("face.png", { card: card.id, kind: "small", at: card.face });
    if (button.firstChild.getAttribute("src") !== source) button.firstChild.src = source;
    button.title = button.firstChild.alt = `${card.label} ${card.name}`;
    button.dataset.card = card.id;
    button.onclick = () => choose(card.id);
    return button;
  }));
  showFindings();
}

function choose(card) {
  chosen = card;
  history.replaceState(null, "", `#${encodeURIComponent(card)}`);
  showFindings();
  turn = turn.then(refresh);
}

function showFindings() {
  const list = (some) => some.map(({ severity, message, where }) => (
    make("li", { className: severity }, message, make("small", {}, `${severity}, ${where}`))));
  const on = (card) => findings.filter(({ cards }) => cards.includes(card));
  const loose = deck.errors.length ? [] : findings.filter(({ cards }) => !cards.length);
  find("#deck-findings").replaceChildren(...list(loose));
  find("#card-findings").replaceChildren(...list(on(chosen)));
  for (const button of find("#faces").children) {
    const own = on(button.dataset.card);
    button.ariaPressed = button.dataset.card === chosen;
    Object.assign(button.lastChild, {
      hidden: !own.length,
      textContent: `! ${own.length}`,
      className: own.some(({ severity }) => severity === "error") ? "error" : "warning",
    });
  }
}

// The checker may be slow, so however many changes come meanwhile, it runs just once more.
let reviews = 0;
async function review() {
  reviews += 1;
  if (reviews > 1) return;
  while (reviews) {
    reviews = 1;
    findings = await json("findings.json").catch(() => findings);
    showFindings();
    if (!find("#graph").hidden) await showGraph();
    reviews -= 1;
  }
}

async function showGraph() {
  const chart = find("#chart");
  chart.src = address("graph.svg", { at: deck.revision });
  const fault = await chart.decode().then(() => "", () => fetched(chart.src).then(() => "", (error) => error.message));
  find("#no-graph").textContent = fault;
  chart.hidden = Boolean(fault);
}

for (const view of ["cards", "graph"]) {
  find(`#show-${view}`).onclick = () => {
    for (const each of ["cards", "graph"]) {
      find(`#${each}`).hidden = each !== view;
      find(`#show-${each}`).ariaPressed = each === view;
    }
    if (view === "graph") showGraph();
  };
}
find("#undo").onclick = () => send({ undo: true });
// Nothing is redrawn under a finger.
addEventListener("pointerdown", () => { held = true; }, true);
for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, () => { held = false; });

async function offerDecks() {
  const names = await json("decks.json");
  const options = names.map((name, index) => make("option", { value: `/deck/${index + 1}/` }, name));
  const list = find("#decks");
  list.replaceChildren(...options);
  Object.assign(list, { value: location.pathname, hidden: names.length < 2 });
  list.onchange = () => location.assign(list.value);
}

await Promise.all([offerChoices(), offerDecks()]);
for (;;) {
  await (turn = turn.then(refresh));
  await new Promise((wake) => setTimeout(wake, POLL_MS));
}
