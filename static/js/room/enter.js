/** @import {Bench} from "./attend.js" */
/** @import {RoomParts} from "./messages.js" */

import { html } from "../dom.js";
import { find, page } from "../page.js";
import { deskAddress, healthAddress } from "./addresses.js";
import { loadMembership, membershipOf } from "./membership.js";
import { awaitServer } from "./reach.js";

const retryTime = 1000;

/**
 * A teacher stays in the room on every page, and a student on those that have a run.
 * @param {Bench | undefined} bench
 * @param {string | null} named the code in the address
 */
export async function enter(bench, named) {
  const membership = named ? membershipOf(named) : loadMembership();
  if (!membership || membership.round) return;
  if (membership.teaches?.kind === "follow") {
    const [{ teach }] = await Promise.all([import("./teach.js"), addParts()]);
    await teach(bench?.workspace, membership, Boolean(named));
  } else if (bench && !membership.teaches) {
    const [{ follow }] = await Promise.all([import("./follow.js"), addParts()]);
    follow(bench, membership);
  }
}

async function addParts() {
  const sheet = html("link", { rel: "stylesheet", href: new URL("../../css/room/follow.css", import.meta.url).href });
  const styled = new Promise((resolve) => (sheet.onload = sheet.onerror = resolve));
  document.head.append(sheet);
  const [parts] = await Promise.all([fetchParts(), styled]);
  Object.assign(page.sentences, parts.sentences);
  find(".top").insertAdjacentHTML("afterend", parts.html);
}

/** @returns {Promise<RoomParts>} */
async function fetchParts() {
  for (;;) {
    const parts = await fetch(`${deskAddress}parts`).then((response) => response.json()).catch(() => undefined);
    if (parts) return parts;
    await new Promise((resolve) => awaitServer(healthAddress, () => setTimeout(resolve, retryTime)));
  }
}
