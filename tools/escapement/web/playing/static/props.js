// Props: a lamp for each output, and a switch for each input. Each goes by its flag's name.
import { find, make } from "../../static/dom.js";
import { send } from "./link.js";
import { say } from "./words.js";

const panel = find("#props");
let listed;

export function showProps({ lamps, switches }) {
  const names = [lamps, switches].map((props) => props.map(([name]) => name));
  // They are made afresh only if they are other ones, or a switch would lose the focus.
  if (listed !== JSON.stringify(names)) panel.replaceChildren(...names[0].map(lamp), ...names[1].map(toggle));
  listed = JSON.stringify(names);
  panel.hidden = panel.children.length === 0;
  panel.querySelectorAll(".lamp").forEach((element, place) => {
    const [name, lit] = lamps[place];
    element.classList.toggle("lit", lit);
    element.ariaLabel = `${name}: ${say(lit ? "lit" : "unlit")}`;
  });
  panel.querySelectorAll("button").forEach((button, place) => (button.ariaChecked = String(switches[place][1])));
}

function lamp(name) {
  return make("span", { className: "lamp", role: "img" }, name);
}

function toggle(name) {
  const button = make("button", { role: "switch" }, name);
  button.onclick = () => send("switch", name, button.ariaChecked !== "true");
  return button;
}
