// Where an export keeps its games: a `Store` of portable/keeper.py.
// Files on a disk, like sites on one host, may share one storage, so each key names its page.

/** Any other address, such as a preview's `blob:`, is never seen again. */
const HAS_A_PLACE = ["file:", "http:", "https:"].includes(location.protocol);
const PLACE = location.pathname.replace(/\/index\.html$/, "/");
const OWN = `escapement:${PLACE} `;
const CLAIM = `${OWN}tab`;
const COPY = /(?:%20)?\((\d+)\)(?=\.html?$)/i;

/** @type {Map<string, string>} For a page that has no place. */
const memory = new Map();

/** @template T @param {(storage: Storage) => T} job @returns {T | undefined} */
function stored(job) {
  try {
    return HAS_A_PLACE ? job(localStorage) : undefined;
  } catch {
    return undefined;
  }
}

const keys = () => stored((storage) => Object.keys(storage).sort()) ?? [];

/** @param {string} key */
const get = (key) => stored((storage) => storage.getItem(key)) ?? null;

/** @param {string} key @param {string} text */
const set = (key, text) => stored((storage) => storage.setItem(key, text) ?? true) ?? false;

/** @param {string} key */
const drop = (key) => void stored((storage) => storage.removeItem(key));

/**
 * Two tabs would write over one another's game, so the older one is told to give way.
 * @param {() => void} giveWay
 * @param {(word: string) => void} warn
 */
export function openStore(giveWay, warn) {
  set(CLAIM, String(Math.random()));
  addEventListener("storage", ({ key }) => HAS_A_PLACE && key === CLAIM && giveWay());
  const names = () => keys().flatMap((key) => (key.startsWith(OWN) ? key.slice(OWN.length) : []));
  return {
    names: () => (HAS_A_PLACE ? names() : [...memory.keys()]),
    /** @param {string} name */
    read: (name) => memory.get(name) ?? get(OWN + name),
    /** @param {string} name @param {string} text */
    write(name, text) {
      if (!HAS_A_PLACE) return Boolean(memory.set(name, text));
      if (set(OWN + name, text)) return true;
      warn("not_kept");
      return false;
    },
    /** @param {string} name */
    remove(name) {
      memory.delete(name);
      drop(OWN + name);
    },
    /** What a newer export stored is not thrown away. @param {string} name */
    set_aside(name) {
      setAside(OWN + name);
      warn("not_restored");
    },
    hold: () => true,
    release() {},
    now: () => Date.now() / 1000,
  };
}

/** @param {string} key */
function setAside(key) {
  if (set(`${OWN}unread/${Date.now()}/${key}`, get(key) ?? "")) drop(key);
}

/**
 * Hands over what this page had in version 1: an entry for each set of adventures that it has held.
 * A page with nothing of its own gets a copy of what its forerunner has.
 * @param {string[]} adventures
 * @param {(text: string) => boolean} take
 * @returns {boolean} False if something could not be taken.
 */
export function handOver(adventures, take) {
  const entries = keys().flatMap((key) => {
    const [, mark, place, name] = key.match(/^escapement([ :])(\S+) (?!tab$|unread\/)(\S+)$/) ?? [];
    return place ? { key, place, name, isOld: mark === " " } : [];
  });
  const own = entries.filter(({ place }) => place === PLACE);
  const places = entries.map(({ place }) => place).filter(isForerunner);
  const latest = places.sort((a, b) => copyNumber(a) - copyNumber(b)).at(-1);
  const taken = own.length
    ? own.filter(({ isOld }) => isOld)
    : entries.filter(({ place }) => place === latest);
  // The settings of the last one stand, so the nearest to this page comes last.
  /** @param {string} ids */
  const distance = (ids) =>
    ids.split(",").reduce((sum, id) => sum + (adventures.includes(id) ? -1 : 1), 0);
  let whole = true;
  for (const { key, place } of taken.sort((a, b) => distance(b.name) - distance(a.name))) {
    const isTaken = take(get(key) ?? "");
    whole &&= isTaken;
    if (place !== PLACE) continue;
    (isTaken ? drop : setAside)(key);
    drop(`${key} tab`); // which makes an older page give way
  }
  return whole;
}

/**
 * The project's site had its games at the top, and now has them in `play/`.
 * And a browser saves a second `game.html` as `game (1).html`.
 * @param {string} place
 */
function isForerunner(place) {
  /** @param {string} file */
  const plain = (file) => file.replace(COPY, "");
  const isEarlierCopy = plain(place) === plain(PLACE) && copyNumber(place) < copyNumber(PLACE);
  return isEarlierCopy || PLACE === `${place}play/`;
}

/** @param {string} place */
const copyNumber = (place) => Number(place.match(COPY)?.[1] ?? 0);
