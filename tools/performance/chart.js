// The bar chart of the scenes beside DetourCrowd.
import { races } from "./tables.js";

/** @param {import("./tables.js").Find} find */
export function chartOf(find) {
  const [left, scale, pitch] = [190, 18, 30];
  const bars = races.flatMap(({ label, name, target }, row) => {
    const [times, y] = [find(name).times_faster, 48 + pitch * row];
    return [
      `<text x="${left - 60}" y="${y + 15}" text-anchor="end">${label.replaceAll("`", "")}</text>`,
      `<rect x="${left}" y="${y}" width="${Math.round(scale * times)}" height="20" fill="#4f8a4b"/>`,
      `<rect x="${left - 1 + scale * target}" y="${y - 3}" width="2" height="26" fill="#222"/>`,
      `<text x="${left - 10}" y="${y + 15}" text-anchor="end" font-weight="bold">${times.toFixed(1)}</text>`,
    ];
  });
  const height = 56 + pitch * races.length;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 ${height}" font-family="sans-serif" font-size="14">`,
    `<rect width="720" height="${height}" fill="#fff"/>`,
    '<text x="16" y="28" font-weight="bold">Times faster than DetourCrowd, for each animal. Marks are the targets.</text>',
    ...bars,
    "</svg>\n",
  ].join("\n");
}
