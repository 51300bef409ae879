// Stands in for a browser's chooser and port, which offer only real devices.
// `cable(action, bytes)` is the way to host_tests/rigs/web_serial.py.
globalThis.cable ??= async (...request) =>
  (await fetch("/cable", { method: "POST", body: JSON.stringify(request) })).json();

// An emulator is slower than a Pico, so the page is made more patient to match.
const [later, now] = [setTimeout, performance.now.bind(performance)];
globalThis.setTimeout = (job, wait, ...rest) => later(job, wait > 1000 ? 20 * wait : wait, ...rest);
performance.now = () => now() / 20;

const lost = () => new DOMException("The device has been lost.", "NetworkError");

navigator.serial.requestPort = async () => {
  const chosen = await cable("choose");
  if (!chosen) throw new DOMException("No port selected by the user.", "NotFoundError");
  return {
    getInfo: () => ({ usbVendorId: 0x2e8a, usbProductId: 5 }),
    async open() {
      if (!(await cable("open", chosen))) throw new DOMException("Failed.", "NetworkError");
      let isOpen = true;
      let turn = Promise.resolve();
      this.writable = new WritableStream({
        write(bytes) {
          turn = turn.then(() => cable("write", [...bytes]));
        },
        close: () => turn,
      });
      this.readable = new ReadableStream({
        async pull(stream) {
          let heard = [];
          while (heard?.length === 0 && isOpen) heard = await cable("read");
          if (!heard) stream.error(lost());
          else if (isOpen) stream.enqueue(new Uint8Array(heard));
        },
        cancel() {
          isOpen = false;
        },
      });
    },
    async close() {
      if (this.readable.locked || this.writable.locked) console.error("The port was left open.");
      await cable("close");
    },
  };
};
