// The line to a box inside the page: the firmware itself, on MicroPython's WebAssembly build.
import { handOver, openStore } from "./storage.js";

const SHORTEST_REST = 25; // milliseconds
const KEEP_EVERY = 3000; // and after each request, and on leaving

let contents, room, hear, timer;
let before; // the moment that the box has reached
let keptAt = 0;
let stopped = false;
const warnings = new Set(); // they wait until the page has its words

export async function open(listener) {
  hear = listener;
  try {
    await start();
  } catch (error) {
    hear({ failed: String(error) });
    throw error;
  }
}

export function send(request) {
  // As over a socket, the answer comes after the handler that asked has finished.
  queueMicrotask(() => advance(request));
}

export function layers(folder, card, side) {
  return contents.layers[folder][card][side].map((name) =>
    contents.site ? `cards/${name}` : `data:image/webp;base64,${block(name)}`,
  );
}

export const parcel = async () => contents.parcel;

async function start() {
  const packed = (await fetch(`data:;base64,${block("contents")}`)).body;
  contents = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();
  const { loadMicroPython } = await import(addressOf(contents.loader, "text/javascript"));
  const url = addressOf(bytesOf(contents.wasm), "application/wasm");
  const python = await loadMicroPython({ url, pystack: 16384, heapsize: 4 << 20 });
  for (const [path, text] of Object.entries(contents.code)) write(python.FS, path, text);
  for (const [path, encoded] of Object.entries(contents.files)) write(python.FS, path, bytesOf(encoded));
  // This build hides some of the modules that a Pico has behind slower, different ones.
  python.runPython("import sys; sys.path.remove('.frozen')");
  python.runPython("from escapement.web.playing.portable.inside import Inside");
  const store = openStore(giveWay, (word) => warnings.add(word));
  const variant = new URLSearchParams(location.search).get("variant")?.match(/^\d{1,4}$/);
  room = python.globals.get("Inside")(JSON.stringify(contents.room), store, Number(variant ?? 0));
  if (!handOver(contents.ids, (text) => room.take_over(text))) warnings.add("not_restored");
  room.start();
  before = Date.now();
  advance();
  hear({ extras: contents });
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : room.wake()));
  addEventListener("pagehide", leave);
  if (contents.site) navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

// By the calendar's clock: timers are held back in a hidden tab, and stop on a locked phone.
function advance(request = "") {
  if (!room || stopped) return;
  const now = Date.now();
  const news = room.advance(Math.min(Math.max(0, now - before), 2 ** 29), request);
  before = now;
  clearTimeout(timer);
  timer = setTimeout(advance, Math.max(SHORTEST_REST, room.rest()), "");
  if (news) hear(JSON.parse(news));
  if (request) keptAt = 0; // once its pixels are shown
  else if (Math.abs(now - keptAt) >= KEEP_EVERY) keep(false);
}

function keep(leaving) {
  keptAt = Date.now();
  room.keep(leaving);
  for (const warning of warnings) hear({ warning });
  warnings.clear();
}

function leave() {
  advance();
  if (!stopped) keep(true);
}

function giveWay() {
  stopped = true;
  hear({ stopped: "elsewhere" });
}

function block(name) {
  return document.getElementById(name).textContent;
}

function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

// A short one. With the runtime at a data: address, Firefox takes half a minute to start it.
function addressOf(content, type) {
  return URL.createObjectURL(new Blob([content], { type }));
}

function write(files, path, content) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, content);
}
