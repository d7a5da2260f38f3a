// A link that holds what the visitor has made. It is all in the fragment, which no server sees.

/** @typedef {{map: string, hour: number, species: [string, string][], view: number[]}} Shared */

const mostBytes = 1 << 20;

/** @param {Shared} shared */
export async function linkTo(shared) {
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(`#${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location.href).href;
}

/** Throws if it is damaged. @param {string} fragment @returns {Promise<Shared>} */
export async function sharedIn(fragment) {
  const bytes = Uint8Array.from(atob(fragment.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, stream) {
      if ((size += chunk.length) > mostBytes) stream.error(new Error("too long"));
      else stream.enqueue(chunk);
    },
  });
  const shared = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).json();
  const { map, hour, species, view } = shared;
  const sound = typeof map === "string" && hour >= 0 && hour < 24 && typeof hour === "number" && view.length === 6 && view.every(Number.isFinite) &&
    species.every((/** @type {unknown[]} */ [id, text]) => typeof id === "string" && /^\w+$/.test(id) && typeof text === "string");
  if (!sound) throw new Error("not one of the playground's");
  return shared;
}
