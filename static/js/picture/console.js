// What the processes have written to System.out and System.err. It comes from the run's steps, so going back unwrites it.

import { fill, html, reconcile } from "../dom.js";
import { badge, byName } from "./badge.js";
import { onResize } from "./parts.js";

/** @import { Client, Output, Step, Translate } from "../types.js" */

const mostLines = 500;
const longestLine = 4000;
const mostFrames = 50; // of a stack trace, so that an overflow's thousand do not push its heading out

/**
 * @param {HTMLElement} element
 * @param {Translate} t
 */
export function createConsole(element, t) {
  const chooser = html("select", { onchange: (event) => select(event.target.value) });
  const earlier = html("div", { class: "pic-welcome", hidden: true }, t("picture.console.earlier", { count: mostLines }));
  const output = html("div", { role: "log", "aria-label": t("picture.console.output") });
  const hint = html("div", { class: "pic-welcome" }, t("picture.console.hint"));
  const screen = html("div", { class: "pic-screen pic-console", tabindex: 0, role: "group", "aria-label": t("picture.console") }, hint, earlier, output);
  const whose = html("label", { class: "pic-whose", hidden: true }, t("picture.console.whose"), chooser);
  let current = "";
  /** @type {[Step[], Client[], Output[]]} */
  let shown = [[], [], []];

  function scrollToEnd() {
    screen.scrollTop = screen.scrollHeight;
  }

  /**
   * @param {Step[]} steps those that have been taken
   * @param {Client[]} clients
   * @param {Output[]} last what was written just before an error ended the run
   */
  function draw(steps, clients, last) {
    shown = [steps, clients, last];
    const names = clients.filter((client) => client.console).map(({ name }) => name);
    if (!names.includes(current)) current = "";
    reconcile(chooser, ["", ...names], (name) => name, (name) => html("option", { value: name }, name || t("picture.console.all")));
    chooser.value = current;
    whose.hidden = names.length < 2;

    const pieces = [...steps.flatMap((step) => step.output ?? []), ...last].filter(({ client }) => !current || !client || client === current);
    const lines = withShortTraces(linesOf(pieces));
    const from = Math.max(0, lines.length - mostLines);
    const named = byName(clients);
    const isShared = !current && names.length > 1;
    const lastBefore = output.lastElementChild;
    reconcile(output, lines.slice(from), ({ client, kind, text }, index) => `${from + index} ${isShared} ${client} ${kind} ${text}`, ({ client, kind, text }) =>
      html("div", { class: "pic-written", "data-kind": kind, "data-by": client },
        isShared && client && badge(named.get(client), client),
        html("span", {}, kind === "err" && html("span", { class: "ed-spoken" }, "System.err: "), text.length > longestLine ? `${text.slice(0, longestLine)}…` : text)));
    earlier.hidden = from === 0;
    hint.hidden = lines.length > 0;
    if (output.lastElementChild !== lastBefore) scrollToEnd();
  }

  /** @param {string} name */
  function select(name) {
    current = name;
    draw(...shown);
  }

  fill(element, html("div", { class: "pic-terminal" }, screen, whose));
  onResize(screen, scrollToEnd);
  return { draw, select };
}

/** @param {Output[]} lines */
function withShortTraces(lines) {
  let frames = 0;
  return lines.flatMap((line) => {
    frames = line.kind === "err" && line.text.startsWith("\tat ") ? frames + 1 : 0;
    return frames <= mostFrames ? line : frames === mostFrames + 1 ? { ...line, text: "\t…" } : [];
  });
}

/**
 * A line that a stream has begun stays in its place, whatever the others write before it ends.
 * @param {Output[]} pieces
 */
function linesOf(pieces) {
  /** @type {Output[]} */
  const lines = [];
  /** @type {Map<string, Output>} */
  const begun = new Map();
  for (const { client, kind, text } of pieces) {
    if (kind === "exit") for (const stream of ["out", "err"]) begun.delete(`${stream} ${client}`);
    const stream = `${kind} ${client}`;
    for (const [part] of text.matchAll(/[^\n]*\n|[^\n]+/g)) {
      const line = begun.get(stream) ?? { client, kind, text: "" };
      if (!begun.has(stream)) lines.push(line);
      line.text += part.replace(/\r?\n$/, "");
      if (part.endsWith("\n") || kind === "exit") begun.delete(stream);
      else begun.set(stream, line);
    }
  }
  return lines;
}
