// The line to `escapement play`.
let socket;

export function open(hear) {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onopen = () => hear({ stopped: "" });
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = () => {
    hear({ stopped: "lost" });
    setTimeout(open, 1500, hear);
  };
}

export function send(request) {
  if (socket.readyState === WebSocket.OPEN) socket.send(request);
}

export function layers(folder, card, side, size) {
  return [`${folder}/${encodeURIComponent(card)}/${side}/${size}.png`];
}

export const parcel = async () => (await fetch("parcel.json")).json();
