// The page only shows the box and the table. They are held at the other end of a line:
// in `escapement play` (socket.js), or in an export's own MicroPython (inside.js).
const listeners = [];
let line;

// Within one piece of news, subjects are heard in the order in which they were asked for.
export function on(subject, listener) {
  listeners.push([subject, listener]);
}

export function hear(news) {
  for (const [subject, listener] of listeners) if (subject in news) listener(news[subject]);
}

export function connect(to) {
  line = to;
  line.open(hear);
}

export const send = (action, ...values) => line.send(JSON.stringify([action, ...values]));

// The addresses of a picture's layers, the top one last. `size` is "small", "table" or "close".
export const layers = (folder, card, side, size) => line.layers(folder, card, side, size);

// What to send to a real box.
export const parcel = () => line.parcel();
