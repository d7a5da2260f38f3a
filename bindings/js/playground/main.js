// Starts the playground, or says why it cannot.
import { element, reasonOf } from "./page.js";

const canvas = element("#canvas", HTMLCanvasElement);
const excuse = element("#cover p", HTMLElement);
const context = canvas.getContext("webgl2", { antialias: true });

if (context) {
  import("./app.js").then(({ start }) => start(canvas, context)).then(
    () => (element("#cover", HTMLElement).hidden = true),
    (error) => (excuse.textContent = `Sorry, the playground could not start: ${reasonOf(error)}`),
  );
} else {
  excuse.textContent = "Sorry, the animals are drawn with WebGL 2, and this browser does not offer it just now. " +
    "Turning on graphics acceleration in its settings often helps, and so may another browser.";
}
