// How History shows one earlier version, so that it can be told from the others.

/** @import {Kept, Revision} from "../saved/revisions.js" */

import { html } from "../dom.js";
import { drawCode, highlight } from "../editor/highlight.js";
import { languageOf, listingOf, projectOf, sourcesOf } from "../java/project.js";
import { findAll, page, t } from "../page.js";
import { ownRecipeOf } from "../run/setup.js";
import { actionsOf } from "../saved/revisions.js";

const excerptLines = 3;
const longestLine = 200;
const minute = 60_000;

/** @param {Revision} revision */
export function kindOf({ ownRecipe, ownRun }) {
  return ownRecipe && ownRun ? "both" : ownRecipe ? "recipe" : "run";
}

/** @param {Revision} revision */
export function filesOf({ lesson, recipe, trace, ownRun }) {
  const name = lesson || "sandbox";
  return [
    ...(recipe === undefined ? [] : [{ part: "recipe", files: sourcesOf(recipe, name) }]),
    ...(ownRun ? [{ part: "trace", files: [{ name: `${name}.trace`, text: trace }] }] : []),
  ];
}

/**
 * @param {Kept} revision
 * @param {Kept[]} all
 * @param {string} id for its heading
 */
export function describe(revision, all, id) {
  const { time, ownRecipe, ownRun } = revision;
  const head = html("div", { class: "revision-head", id },
    html("h3", { "data-icon": ownRecipe ? "edit" : "step" }, t(`app.history.kind.${kindOf(revision)}`)),
    html("span", { class: "aside" }, originOf(revision)),
    time !== undefined && html("time", { class: "aside", title: new Date(time).toLocaleString(page.lang) }, ageOf(time)));
  return [head, ownRecipe && excerpt(tellingLines(revision, all)), ownRun && excerpt(lastActions(revision))];
}

/** @param {Revision} revision */
function originOf({ room, stage, variant, recipe = "" }) {
  if (room) return t("app.history.room", { lesson: room.title });
  const tab = findAll("#stages button").find(({ dataset }) => dataset.name === stage);
  const choice = findAll("[data-variant]").find(({ dataset }) => dataset.variant === variant);
  const names = projectOf(recipe)?.files.filter(({ fixed }) => !fixed).map(({ name }) => name) ?? [];
  const files = names.slice(0, excerptLines).join(", ") + (names.length > excerptLines ? ", …" : "");
  return [tab?.querySelector(".stage-kind")?.textContent, choice?.textContent, files].filter(Boolean).join(" · ");
}

/** @param {number} time */
function ageOf(time) {
  const minutes = Math.floor((Date.now() - time) / minute);
  if (minutes < 1) return t("app.history.justNow");
  if (minutes < 60) return new Intl.RelativeTimeFormat(page.lang).format(-minutes, "minute");
  return new Date(time).toLocaleString(page.lang, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}

/** @typedef {{number: number, content: HTMLElement}} Line */

/**
 * The lines that the learner wrote, and of those the ones that the fewest other versions have.
 * If they only took lines away, it is the place where the first one stood.
 * @param {Kept} revision
 * @param {Kept[]} all
 * @returns {Line[]}
 */
function tellingLines({ recipe = "", variant, room }, all) {
  /** @param {string} each */
  const linesOf = (each) => listingOf(each).split("\n");
  const [lines, original] = [linesOf(recipe), linesOf(room?.recipe ?? ownRecipeOf({ variant, recipe }))];
  const given = new Set(original);
  const others = all.map((other) => new Set(linesOf(other.recipe ?? "")));
  const filled = lines.map((text, index) => ({ text, index })).filter(({ text }) => text.trim() && !/^(?:import|package) /.test(text));
  const written = filled
    .filter(({ text }) => !given.has(text))
    .map((line) => ({ ...line, copies: others.filter((other) => other.has(line.text)).length }))
    .sort((a, b) => a.copies - b.copies);
  const firstChange = lines.findIndex((text, index) => text !== original[index]);
  const around = firstChange < 0 ? filled.slice(-excerptLines) : filled.filter(({ index }) => index >= firstChange - 1);
  const chosen = (written.length > 0 ? written : around).slice(0, excerptLines).sort((a, b) => a.index - b.index);
  const indent = Math.min(...chosen.map(({ text }) => text.search(/\S/)));
  return chosen.map(({ text, index }) => ({
    number: index + 1,
    content: drawCode(html("span"), highlight(text.slice(indent, longestLine), languageOf(recipe))[0] ?? []),
  }));
}

/**
 * The last commands typed in a run or, if it has none, its last actions.
 * @param {Revision} revision
 * @returns {Line[]}
 */
function lastActions({ trace }) {
  const actions = actionsOf(trace).map((text, index) => ({ text, number: index + 1 }));
  const commands = actions.filter(({ text }) => text.startsWith("shell "));
  return (commands.length > 0 ? commands : actions)
    .slice(-excerptLines)
    .map(({ text, number }) => ({ number, content: html("span", {}, text.slice(0, longestLine)) }));
}

/** @param {Line[]} lines */
function excerpt(lines) {
  return html("div", { class: "excerpt" }, ...lines.flatMap(({ number, content }) => [html("span", { class: "ed-number" }, String(number)), content]));
}
