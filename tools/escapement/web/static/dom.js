// What every page uses to reach and to make its elements.

/**
 * An element that the page is known to have.
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 */
export const find = (selector) => /** @type {Found} */ (document.querySelector(selector));

/**
 * Children that are strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
