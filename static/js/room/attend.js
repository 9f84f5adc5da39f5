import { page } from "../page.js";
import { load } from "../saved/storage.js";

/**
 * @typedef {object} Bench a lesson or the sandbox
 * @property {import("../workbench/workspace.js").Workspace} workspace
 * @property {import("../workbench/finder.js").Finder} finder
 */

/**
 * Makes a page part of the follow room that this tab is in, if there is one. Nothing of a room loads until then.
 * @param {Bench} [bench]
 */
export async function attendRoom(bench) {
  if (!page.rooms || document.documentElement.dataset.mode === "embed") return;
  // The address names the room as well, for a browser that stores nothing.
  const named = new URLSearchParams(location.search).get("room");
  if (named || load("sessionStorage", "room")) await (await import("./enter.js")).enter(bench, named);
}
