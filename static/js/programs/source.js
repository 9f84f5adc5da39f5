// The server's side of the page: one port, and the programs on it.

import { find, t } from "../page.js";
import { loadSecret } from "../room/membership.js";

/** @import { ProgramAction, ProgramsView } from "../types.js" */

/** The server wants the teacher's secret. */
export class Locked extends Error {}

const patience = 15_000;

export function createSource() {
  const base = `./${find("main").dataset.source}/`;

  /**
   * @param {string} path
   * @param {RequestInit} [options]
   * @returns {Promise<Response>}
   */
  async function ask(path, options) {
    const headers = { Authorization: `Bearer ${encodeURIComponent(source.secret)}` };
    const response = await fetch(base + path, { ...options, headers, signal: AbortSignal.timeout(patience) }).catch(() => undefined);
    if (!response || response.status >= 500) throw new Error(t("programs.unreachable"));
    if (response.ok) return response;
    throw new (response.status === 403 ? Locked : Error)((await response.text()).trim());
  }

  const source = {
    secret: loadSecret(),
    /** @type {(filter: string) => Promise<ProgramsView>} */
    view: async (filter) => (await ask(`view?${new URLSearchParams({ filter })}`)).json(),
    /** @param {string} filter */
    log: async (filter) => (await ask(`log?${new URLSearchParams({ filter })}`)).blob(),
    /** @param {ProgramAction} action */
    act: (action) => ask("act", { method: "POST", body: JSON.stringify(action) }),
  };
  return source;
}

/** @typedef {ReturnType<typeof createSource>} Source */
