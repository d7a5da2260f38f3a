// Getting a file by its address, in a page, a worker or Node.
import { VeldError } from "./errors.js";

/** In Node a plain string is a path. @param {string | URL} address @returns {Promise<URL>} */
export async function urlOf(address) {
  const isPath = typeof address === "string" && !globalThis.location && !/^[a-z]{2,}:/i.test(address);
  return isPath ? (await fromNode("url")).pathToFileURL(address) : new URL(address, globalThis.location?.href);
}

/** The name is made as it runs, so that bundlers leave it alone. @param {string} name */
const fromNode = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ ["node", name].join(":"));

/** @param {URL} url @returns {Promise<Uint8Array>} */
export async function download(url) {
  try {
    if (url.protocol === "file:" && !globalThis.location) return await (await fromNode("fs/promises")).readFile(url);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // Development servers answer with their front page for a file that they do not have.
    if (response.headers.get("content-type")?.startsWith("text/html")) throw new Error("the server answered with a web page");
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new VeldError("file", `${url}: cannot read it: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
