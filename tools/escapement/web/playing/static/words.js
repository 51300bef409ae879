// The page's own words, in the language of the box.
let words = {};

export function say(name, card = "") {
  return (words[name] ?? "").replace("{card}", () => card);
}

export function speak({ language, page, keys }) {
  words = page;
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-word]")) {
    each.textContent = say(each.dataset.word);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.ariaLabel = say(each.dataset.label);
    if (each.matches("button")) each.title = each.ariaLabel;
    if (each.matches("input")) each.placeholder = each.ariaLabel;
  }
  for (const [key, job] of Object.entries(keys)) {
    document.querySelector(`[data-key="${key}"] small`).textContent = job;
  }
}
