import { download } from "../files.js";
import { findAll, messageOf, t } from "../page.js";
import { roomAddress } from "./addresses.js";
import { loadSecret } from "./membership.js";
import { complain } from "./problem.js";

/**
 * The buttons that download a room's tables.
 * @param {string} code
 */
export function wireResults(code) {
  /** @param {string} table */
  const save = async (table) => {
    const body = new URLSearchParams({ secret: loadSecret() });
    const response = await fetch(`${roomAddress(code)}${table}.csv`, { method: "POST", body }).catch(() => undefined);
    if (!response || response.status >= 500) throw new Error(t("room.desk.unreachable"));
    if (!response.ok) throw new Error(await response.text());
    download(`${code}-${table}.csv`, await response.blob());
  };
  for (const button of findAll("[data-results]")) {
    button.addEventListener("click", () => save(button.dataset.results ?? "").then(() => complain(""), (error) => complain(messageOf(error))));
  }
}
