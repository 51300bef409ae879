// For an author: the devices to open, the values of the one that is open, and its solution.
import { find, make } from "../../static/dom.js";
import { send } from "./link.js";
import { say } from "./words.js";

const choice = find("#workbench select");
const solve = find("#solve");
let listed, solving;

export function showWorkbench(news) {
  const { devices, open, values, note, solution } = news;
  find("#workbench").hidden = devices.length === 0;
  if (listed !== JSON.stringify(devices)) list(devices);
  choice.value = open ? JSON.stringify(open) : "";
  find("#workbench dl").replaceChildren(...values.flatMap(([name, value]) => [
    make("dt", {}, name),
    make("dd", {}, [value].flat().join(" ")),
  ]));
  solving = news.solving;
  solve.hidden = !open;
  solve.dataset.word = solving ? "stop" : "solve";
  solve.textContent = say(solve.dataset.word);
  const [done, left] = solution?.map((keys) => [...keys].map((key) => `${key} `).join("")) ?? ["", ""];
  find("#solution").replaceChildren(say(note), make("b", {}, done), left);
}

function list(devices) {
  listed = JSON.stringify(devices);
  const several = new Set(devices.map(([adventure]) => adventure)).size > 1;
  choice.replaceChildren(choice.firstElementChild, ...devices.map(([adventure, card, name]) =>
    new Option(`${several ? `${adventure}: ` : ""}${card} ${name}`, JSON.stringify([adventure, card])),
  ));
}

choice.onchange = () => {
  send("open_device", ...JSON.parse(choice.value));
  choice.blur(); // the next keys are meant for the device
};
solve.onclick = () => send(solving ? "stop_solving" : "solve_device");
