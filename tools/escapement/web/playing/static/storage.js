// Where an export keeps its game. Files on a disk, like sites on one host, may share one storage.
export class Storage {
  #key;

  // Two tabs would write over one another's game, so the older one is told to give way.
  constructor(adventures, giveWay) {
    this.#key = `escapement ${location.pathname.replace(/\/index\.html$/, "/")} ${adventures}`;
    const claim = `${this.#key} tab`;
    this.#set(claim, String(Math.random()));
    addEventListener("storage", ({ key }) => key === claim && giveWay());
  }

  read() {
    try {
      return localStorage.getItem(this.#key) ?? "";
    } catch {
      return "";
    }
  }

  // False if the browser refuses.
  write(text) {
    return this.#set(this.#key, text);
  }

  // What a newer export stored is not thrown away.
  setAside() {
    this.#set(`${this.#key} unread`, this.read());
  }

  #set(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
