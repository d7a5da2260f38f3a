// The page's elements, and its line of news.

/** @template {HTMLElement} T @param {string} selector @param {new () => T} Kind */
export function element(selector, Kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof Kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {HTMLSelectElement} select @param {[value: string, label: string][]} options */
export const fillOptions = (select, options) => select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));

/** `night_wolf` as "Night wolf". @param {string} id */
export const titled = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

const notice = element("#notice", HTMLElement);
let timer = 0;

/** @param {string} text @param {string} [link] */
export function tell(text, link = "") {
  notice.textContent = text;
  Object.assign(element("#link", HTMLInputElement), { value: link, hidden: !link });
  clearTimeout(timer);
  if (text) timer = window.setTimeout(() => tell(""), 15000);
}
