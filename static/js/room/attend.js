import { page } from "../page.js";
import { loadMembership, membershipOf } from "./membership.js";

/**
 * Makes a lesson or the sandbox part of the follow room that this tab is in, if there is one.
 * @param {import("../workbench/workspace.js").Workspace} workspace
 */
export async function attendRoom(workspace) {
  if (!page.rooms || document.documentElement.dataset.mode === "embed") return;
  // The address names the room as well, for a browser that stores nothing.
  const named = new URLSearchParams(location.search).get("room");
  const membership = named ? membershipOf(named) : loadMembership();
  if (!membership || membership.round) return;
  if (membership.teaches?.kind === "follow") (await import("./lead.js")).lead(workspace, membership);
  else if (!membership.teaches) (await import("./follow.js")).follow(workspace, membership);
}
