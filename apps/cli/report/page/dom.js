// Finding and making elements. Text only ever enters the page as text nodes.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} with the id ${id}`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {string} colour */
export function dot(colour) {
  const element = make("span");
  element.className = "dot";
  element.style.background = colour;
  return element;
}

/** One line that is cut short where it does not fit. @param {string} text */
export const label = (text) => Object.assign(make("span", text), { className: "label" });

/** A figure or a note that is less important than its neighbours. @param {string} text */
export const quiet = (text) => Object.assign(make("span", text), { className: "quiet" });

/** @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A cleared context that draws in CSS pixels at the screen's own resolution.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 */
export function penFor(canvas, width, height) {
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.lineCap = pen.lineJoin = "round";
  pen.font = "11px system-ui, sans-serif";
  return pen;
}
