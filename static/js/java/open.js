// Reads a program from the learner's files: chosen, or dropped on the page, one by one or as a folder.

/** @import {SourceFile} from "./project.js" */

import { setAttributes, setText } from "../dom.js";
import { decode } from "../files.js";
import { find, findAll, messageOf, page, t } from "../page.js";
import { openDialog } from "../workbench/dialog.js";
import { showNotice } from "../workbench/notice.js";

/** @typedef {{path: string, file: File}} Found */
/** @typedef {{files: SourceFile[], isFolder: boolean}} Opened */

const wanted = /\.(?:java|properties)$/i;
// A build's output holds copies, and these two files declare no class.
const unwanted = /(?:^|\/)(?:\.[^/]*|node_modules|(?:module|package)-info\.java)(?:\/|$)|(?:^|\/)(?:target|build|out)\/(?:[\w-]*classes|generated[\w-]*|resources|production)(?:\/|$)/;
const starlarkLimit = 64 * 1024;
const mostEntries = 10_000;
const previewLines = 6;

/**
 * Wires the buttons that have `data-open`, and dropping.
 * @param {(opened: Opened) => unknown} onOpen
 */
export function wireOpening(onOpen) {
  /**
   * @param {Found[] | Promise<Found[]>} found
   * @param {boolean} isFolder
   */
  const open = async (found, isFolder) => {
    const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
    if (dialog?.id === "encoding-dialog") return;
    try {
      const files = await read(await found, isFolder);
      if (!files) return;
      onOpen({ files, isFolder });
      dialog?.close();
    } catch (error) {
      report(messageOf(error), dialog);
    }
  };

  for (const button of findAll("[data-open]")) {
    const input = /** @type {HTMLInputElement} */ (button.nextElementSibling);
    button.addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      const found = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
      input.value = ""; // or choosing the same file again would be no change
      if (found.length > 0) void open(found, input.webkitdirectory);
    });
  }

  // A drop that just misses the editor would otherwise make the browser leave the page for the file.
  const target = find("#recipe");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.dataset.drop = t("app.open.drop");
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || delete target.dataset.drop);
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    delete target.dataset.drop;
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const isFolder = entries.some((entry) => entry.isDirectory);
    void open(isFolder ? walk(entries) : [...event.dataTransfer.files].map((file) => ({ path: file.name, file })), isFolder);
  });
}

/**
 * @param {string} message
 * @param {HTMLDialogElement | null} dialog that is in front, and may have a place for it
 */
function report(message, dialog) {
  const note = dialog?.querySelector(".dialog-message .note");
  if (note) return setText(setAttributes(note, { "data-tone": "bad" }), message);
  dialog?.close();
  showNotice({ message });
  find("#notice").scrollIntoView({ block: "nearest" });
}

/** @param {FileSystemEntry[]} entries grows by what its folders hold */
async function walk(entries) {
  /** @type {Found[]} */
  const found = [];
  for (const entry of entries) {
    if (unwanted.test(entry.fullPath)) continue;
    if (entry.isFile && wanted.test(entry.name)) {
      const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      found.push({ path: entry.fullPath.slice(1), file });
    }
    const reader = entry.isDirectory && /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let count = -1; reader && count < entries.length;) {
      count = entries.length;
      entries.push(...await new Promise((resolve, reject) => reader.readEntries(resolve, reject)));
      if (entries.length > mostEntries) throw new Error(t("app.open.vastFolder", { limit: mostEntries.toLocaleString(page.lang) }));
    }
  }
  return found;
}

/**
 * @param {Found[]} found
 * @param {boolean} isFolder
 * @returns {Promise<SourceFile[] | undefined>} nothing if the learner has thought better of it
 */
async function read(found, isFolder) {
  // One file may be Starlark, or have been saved under any name.
  const taken = found.length === 1 && !isFolder ? found : found.filter(({ path }) => wanted.test(path) && !unwanted.test(path));
  if (taken.length === 0) throw new Error(t("app.open.noJava"));
  const large = taken.find(({ path, file }) => !wanted.test(path) && file.size > starlarkLimit);
  if (large) throw new Error(t("app.file.tooLarge", { name: large.path, limit: starlarkLimit / 1024 }));
  checkSize(taken.length, taken.reduce((sum, { file }) => sum + file.size, 0));
  taken.sort((a, b) => Number(/\.java$/i.test(b.path)) - Number(/\.java$/i.test(a.path)) || a.path.localeCompare(b.path, "en"));

  const paths = taken.map(({ path }) => path);
  const files = await Promise.all(taken.map(async ({ path, file }) => ({ name: shortName(path, paths), bytes: await file.arrayBuffer() })));
  const foreign = files.filter(({ bytes }) => decode(bytes) === undefined);
  const binary = files.find(({ bytes }) => (decode(bytes) ?? decode(bytes, "windows-1252"))?.includes("\0"));
  if (binary) throw new Error(t("app.open.binary", { name: binary.name }));
  const encoding = foreign.length > 0 ? await askEncoding(foreign) : "utf-8";
  return encoding ? files.map(({ name, bytes }) => ({ name, text: decode(bytes) ?? decode(bytes, encoding) ?? "" })) : undefined;
}

/**
 * Throws a message for the learner if a program is past the engine's limits.
 * @param {number} files
 * @param {number} bytes
 */
export function checkSize(files, bytes) {
  const { files: mostFiles, bytes: mostBytes } = page.javaLimits;
  if (files > mostFiles) throw new Error(t("app.open.tooMany", { count: files, limit: mostFiles }));
  if (bytes > mostBytes) throw new Error(t("app.open.tooLarge", { limit: mostBytes / 1024 }));
}

/**
 * A file's own name, with as many folders as tell it from the others.
 * @param {string} path
 * @param {string[]} paths
 */
function shortName(path, paths) {
  const endings = path.split("/").map((_, index, parts) => parts.slice(index).join("/")).reverse();
  return endings.find((ending) => !paths.some((other) => other !== path && `/${other}`.endsWith(`/${ending}`))) ?? path;
}

/**
 * @param {{name: string, bytes: ArrayBuffer}[]} files that are not UTF-8
 * @returns {Promise<string>} an encoding that reads them all, or "" if the dialog was closed
 */
function askEncoding(files) {
  const choice = /** @type {HTMLSelectElement} */ (find("#encoding"));
  const confirm = /** @type {HTMLButtonElement} */ (find("#encoding-confirm"));
  /** @param {string} encoding */
  const misfit = (encoding) => files.find(({ bytes }) => decode(bytes, encoding) === undefined);
  const preview = () => {
    const unread = misfit(choice.value);
    const lines = files.flatMap(({ bytes }) => decode(bytes, choice.value)?.split("\n") ?? []).filter((line) => /\P{ASCII}/u.test(line));
    confirm.disabled = Boolean(unread);
    setText(find("#encoding-preview"), unread ? t("app.open.misfit", { name: unread.name }) : lines.slice(0, previewLines).map((line) => line.trim().slice(0, 120)).join("\n"));
  };
  choice.value = [...choice.options].find(({ value }) => !misfit(value))?.value ?? "";
  choice.onchange = preview;
  preview();
  setText(find("#encoding-files"), t("app.open.notUTF8", { name: files[0]?.name ?? "", count: files.length }));
  const dialog = openDialog("#encoding-dialog");
  dialog.returnValue = "";
  confirm.onclick = () => dialog.close(choice.value);
  choice.focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
