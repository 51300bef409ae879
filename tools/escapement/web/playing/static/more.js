// What the page offers besides play: a real box to send to, cards to print, and the licences.
import { find, make } from "../../static/dom.js";
import { on, parcel } from "./link.js";
import { sendToBox } from "./sending.js";
import { say } from "./words.js";

const dialog = find("#more");
const outcome = find("#outcome");
const progress = find("#more progress");

export function showExtras({ pdfs = [], licences }) {
  const titles = [...new Set(pdfs.map(({ title }) => title))];
  const link = ({ paper, address }) => make("a", { href: address, download: "" }, paper);
  const row = (title) => make("li", {}, make("span", {}, title), ...pdfs.filter((pdf) => pdf.title === title).map(link));
  find("#pdfs ul").replaceChildren(...titles.map(row));
  find("#pdfs").hidden = find("#open-pdfs").hidden = pdfs.length === 0;
  find("#forgetful").hidden = navigator.standalone !== false; // Safari on an iPhone or an iPad
  find("#licences pre").textContent = licences;
  find("#licences").hidden = false;
}

// Each is the name of one of the page's words, and an address.
export function showLinks(links) {
  find("#own-links").replaceChildren(...links.map(([word, href]) => {
    const link = make("a", { href, target: "_blank" }, say(word));
    link.dataset.word = word;
    return link;
  }));
}

async function offerAdventures() {
  const { agent, adventures } = await parcel();
  const buttons = adventures.map((adventure) => {
    const title = adventure.titles[document.documentElement.lang] ?? adventure.title;
    return make("button", { onclick: () => send(agent, adventure) }, title);
  });
  find("#sendable").replaceChildren(...buttons);
}

async function send(agent, adventure) {
  const tell = (word, detail) => (outcome.textContent = say(word, detail));
  find("#sendable").disabled = true;
  tell("");
  tell(...await sendToBox(agent, adventure, (share) => {
    Object.assign(progress, { hidden: false, value: share });
    tell("sending");
  }));
  progress.hidden = true;
  find("#sendable").disabled = false;
}

for (const button of document.querySelectorAll("[data-opens=more]")) {
  button.onclick = () => {
    find("#send-advice").textContent = say(navigator.serial ? "send_advice" : "no_serial");
    dialog.showModal();
    if (navigator.serial) offerAdventures();
    if (button.id === "open-pdfs") find("#pdfs").scrollIntoView();
  };
}
// The editor links here to put its adventure on a box.
on("table", () => {
  if (location.hash !== "#send") return;
  history.replaceState(null, "", ".");
  find("#open-send").click();
});
find("#close-more").onclick = () => dialog.close();
