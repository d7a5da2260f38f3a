// Small sums, and numbers as people read them.

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {number} count */
export const grouped = (count) => count.toLocaleString("en");

/** Such as 4:05, or 1:02:03.4 with tenths. @param {number} seconds */
export function clockText(seconds, tenths = false) {
  const total = Math.floor(seconds * 10 + 1e-3);
  const [hours, minutes, rest] = [total / 36000, (total / 600) % 60, (total / 10) % 60].map(Math.floor);
  const padded = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}${tenths ? `.${total % 10}` : ""}`;
}

/** The least of 1, 2 or 5 times a power of ten that is at least `value`. @param {number} value */
export function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((step) => step * power >= value) ?? 10);
}

/** The index of the last of the sorted `times` that is not after `time`, or -1.
 * @param {number[]} times @param {number} time */
export function indexAt(times, time) {
  // Seconds. Times are written to the microsecond.
  const slack = 1e-5;
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time + slack) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
