// Text to and from the learner's own files.

import { html } from "./dom.js";
import { t } from "./page.js";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * Makes a button open the file input that follows it.
 * @param {HTMLElement} button
 * @param {object} options
 * @param {number} options.limit in bytes
 * @param {(text: string) => unknown} options.onText gets the text without a byte-order mark or carriage returns
 * @param {(error: unknown) => void} options.onError also gets what onText throws
 */
export function wireUpload(button, { limit, onText, onError }) {
  const input = /** @type {HTMLInputElement} */ (button.nextElementSibling);
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // or choosing the same file again would be no change
    if (file) readText(file, limit).then(onText).catch(onError);
  });
}

/**
 * @param {File} file
 * @param {number} limit
 */
async function readText(file, limit) {
  if (file.size > limit) throw new Error(t("app.file.tooLarge", { name: file.name, limit: limit / 1024 }));
  const text = decode(await file.arrayBuffer());
  if (text === undefined) throw new Error(t("app.file.notText", { name: file.name }));
  return text;
}

/**
 * @param {ArrayBuffer} bytes
 * @param {string} [encoding] UTF-8, unless a byte-order mark says UTF-16
 * @returns {string | undefined} the text without that mark or carriage returns, or nothing if it is in another encoding
 */
export function decode(bytes, encoding) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[new Uint8Array(bytes.slice(0, 2)).join()];
  try {
    return new TextDecoder(encoding ?? marked ?? "utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}
