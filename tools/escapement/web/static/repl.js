// How any page reaches a box: MicroPython's raw REPL, over Web Serial. What is run there is
// written by our Python. Bytes are held as strings, one character for each.
const [RAW, ORDINARY, INTERRUPT, END] = ["\x01", "\x02", "\x03", "\x04"];
const RAW_PASTE = "\x05A\x01";
const RAW_PROMPT = "raw REPL; CTRL-B to exit\r\n>";
const ANSWER = 6000; // milliseconds to wait
const REQUEST = 60000;
const [RASPBERRY_PI, MICROPYTHON] = [0x2e8a, 0x0005];

/**
 * @typedef {{ readable: ReadableStream<Uint8Array>, writable: WritableStream<Uint8Array>,
 *   open(options: object): Promise<void>, close(): Promise<void>,
 *   getInfo(): { usbProductId?: number } }} Port
 * @typedef {(code: string) => Promise<[printed: string, traceback: string]>} Run
 */

/** Its message is a reason: `port_busy`, `foreign`, `no_answer` or `cut`. */
export class Unreachable extends Error {}

/** It needs a click. @returns {Promise<Port | null>} Nothing, if the chooser was closed. */
export async function choosePort() {
  const { serial } = /** @type {any} */ (navigator);
  try {
    return await serial.requestPort({ filters: [{ usbVendorId: RASPBERRY_PI }] });
  } catch (error) {
    if (/** @type {Error} */ (error).name === "NotFoundError") return null;
    throw new Unreachable("port_busy");
  }
}

/**
 * Stops the box for a job. Whatever happens, it is then restarted, and its port is free again.
 * @template Outcome
 * @param {Port} port
 * @param {(run: Run) => Promise<Outcome>} job
 */
export async function withBox(port, job) {
  /** @param {string} reason */
  const failing = (reason) => () => Promise.reject(new Unreachable(reason));
  await port.open({ baudRate: 115200 }).catch(failing("port_busy"));
  const repl = new Repl(port);
  try {
    const isOther = port.getInfo().usbProductId !== MICROPYTHON;
    await repl.interrupt().catch(failing(isOther ? "foreign" : "no_answer"));
    try {
      await repl.clearMemory().catch(failing("cut"));
      return await job((code) => repl.run(code).catch(failing("cut")));
    } finally {
      await repl.restart().catch(() => {});
    }
  } finally {
    await repl.close();
  }
}

class Repl {
  #port;
  #reader;
  #writer;
  #heard = "";
  #ended = false;
  #stir = () => {};

  /** @param {Port} port */
  constructor(port) {
    this.#port = port;
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
    this.#listen();
  }

  // The firmware ignores Ctrl-C while it writes to the flash, so it is sent more than once.
  async interrupt() {
    for (let attempt = 1; ; attempt++) {
      this.#heard = "";
      await this.#write(`\r${INTERRUPT}`);
      await new Promise((resolve) => setTimeout(resolve, 100));
      await this.#write(`\r${RAW}`);
      try {
        return await this.#until(RAW_PROMPT, ANSWER);
      } catch (error) {
        if (attempt === 3 || this.#ended) throw error;
      }
    }
  }

  // In the raw REPL a soft reset closes the firmware's files, and does not start it again.
  async clearMemory() {
    await this.#write(END);
    await this.#until("soft reboot\r\n", REQUEST);
    await this.#until(RAW_PROMPT, REQUEST);
  }

  async restart() {
    await this.interrupt();
    await this.#write(ORDINARY);
    await this.#until(">>> ", ANSWER);
    await this.#write(END);
    await this.#until("soft reboot\r\n", ANSWER);
  }

  /** @type {Run} */
  async run(code) {
    await this.#paste(new TextEncoder().encode(code));
    const printed = await this.#until(END, REQUEST);
    return [decoded(printed), decoded(await this.#until(`${END}>`, REQUEST))];
  }

  async close() {
    await Promise.allSettled([this.#reader.cancel(), this.#writer.close()]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.#port.close().catch(() => {}); // the cable may be out
  }

  /** The box says how much it can take, and then each time that it can take as much again.
   * @param {Uint8Array} bytes */
  async #paste(bytes) {
    await this.#write(RAW_PASTE);
    await this.#until(`R${RAW}`, REQUEST);
    const size = await this.#take(2);
    const window = size.charCodeAt(0) | (size.charCodeAt(1) << 8);
    for (let sent = 0; sent < bytes.length; sent += window) {
      if (sent && (await this.#take(1)) === END) return this.#write(END); // it has given up
      await this.#writer.write(bytes.subarray(sent, sent + window));
    }
    await this.#write(END);
    await this.#until(END, REQUEST);
  }

  /** @param {string} text */
  #write(text) {
    return this.#writer.write(new TextEncoder().encode(text));
  }

  /** @param {number} count */
  async #take(count) {
    while (this.#heard.length < count) await this.#more(REQUEST);
    const taken = this.#heard.slice(0, count);
    this.#heard = this.#heard.slice(count);
    return taken;
  }

  /** Returns what came before `ending`. A board that talks of other things is not waited on.
   * @param {string} ending @param {number} patience */
  async #until(ending, patience) {
    const deadline = performance.now() + patience;
    while (!this.#heard.includes(ending)) await this.#more(deadline - performance.now());
    const before = await this.#take(this.#heard.indexOf(ending));
    await this.#take(ending.length);
    return before;
  }

  /** @param {number} patience @returns {Promise<void>} */
  #more(patience) {
    return new Promise((resolve, reject) => {
      if (this.#ended || patience <= 0) return reject(new Error("no answer"));
      const timer = setTimeout(reject, patience, new Error("no answer"));
      this.#stir = () => resolve(clearTimeout(timer));
    });
  }

  async #listen() {
    while (!this.#ended) {
      const { value, done } = await this.#reader
        .read()
        .catch(() => ({ value: undefined, done: true }));
      if (value) this.#heard += Array.from(value, (byte) => String.fromCharCode(byte)).join("");
      this.#ended = done;
      this.#stir();
    }
  }
}

/** @param {string} bytes */
const decoded = (bytes) =>
  new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
