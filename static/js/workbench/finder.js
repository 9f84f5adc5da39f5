/** @import {Progress, Verdict} from "../types.js" */
/** @import {Workspace} from "./workspace.js" */

import { fill, html, setText } from "../dom.js";
import { Engine } from "../engine/engine.js";
import { find, page, t } from "../page.js";
import { setupOf } from "../run/setup.js";
import { hasCommands } from "../saved/revisions.js";
import { Signal } from "../signal.js";

const firstBudget = 30_000;
const seed = 1; // as `playground check` has it

/**
 * "Find the bug". It searches in a worker of its own, so the run stays usable and Cancel is immediate.
 * @param {Workspace} workspace
 */
export function createFinder(workspace) {
  const engine = new Engine();
  const button = find("#find");
  const faults = /** @type {HTMLSelectElement} */ (find("#faults"));
  const result = find("#verdict");
  /** @type {Signal<{verdict: Verdict, faults: number}>} */
  const answered = new Signal();
  let searching = false;

  // A search and its verdict are about one recipe, and go when that does.
  const subjectNow = () => JSON.stringify([workspace.stage?.id, workspace.recipe, workspace.params]);
  let subject = "";
  workspace.changed.listen(() => {
    find("#finder").hidden = workspace.observing;
    if (subject === subjectNow()) return;
    engine.stop();
    fill(result);
  });

  /** @param {boolean} on */
  const setSearching = (on) => {
    searching = on;
    setText(button, t(on ? "app.finder.cancel" : "app.finder.start"));
    button.dataset.icon = on ? "close" : "search";
    find("#searching").hidden = !on;
  };

  /** @param {number} budget */
  const search = async (budget) => {
    if (searching) return;
    subject = subjectNow();
    const bounds = { faults: Number(faults.value), kinds: page.lesson.search.kinds, seed, budget };
    const started = performance.now();
    /** @param {Progress} progress */
    const onProgress = (progress) => drawProgress(progress, (performance.now() - started) / budget);
    fill(result);
    setSearching(true);
    onProgress({ phase: "random", schedules: 0, states: 0 });
    find("#finder").scrollIntoView({ block: "nearest" });
    const setup = setupOf(workspace.recipe, workspace.params);
    const { verdict, problem } = await engine.request({ op: "search", setup, search: bounds }, onProgress);
    engine.stop(); // wasm never gives memory back
    setSearching(false);
    if (problem?.source === "stopped" || subject !== subjectNow()) return;
    fill(result, verdict ? verdictCard(verdict, actionFor(verdict, budget)) : problemCard(problem?.message ?? ""));
    // A shell session stays until the learner asks for the failing run: they may be typing in it.
    if (verdict?.trace && !hasCommands(workspace.place.trace)) void workspace.loadTrace(verdict.trace, 0);
    if (verdict) answered.emit({ verdict, faults: bounds.faults });
    result.scrollIntoView({ block: "nearest" });
  };

  /**
   * @param {Verdict} verdict
   * @param {number} budget
   */
  const actionFor = ({ result, trace = "" }, budget) => {
    const replay = () => workspace.loadTrace(trace, 0).then(() => workspace.player.play());
    if (result === "fails") return smallButton(t("app.finder.replay"), replay);
    const longer = 4 * budget;
    return result === "unknown" && smallButton(t("app.finder.longer", { minutes: longer / 60_000 }), () => search(longer));
  };

  button.addEventListener("click", () => (searching ? engine.stop() : search(firstBudget)));

  return {
    answered,
    /** Searches within the lesson's own bounds, for as long as a proof may take. */
    checkFix() {
      faults.value = String(page.lesson.search.faults);
      return search(4 * firstBudget);
    },
  };
}

/** @typedef {ReturnType<typeof createFinder>} Finder */

/**
 * @param {Progress} progress
 * @param {number} spent the share of the budget
 */
function drawProgress({ phase, schedules, states }, spent) {
  const counts = { schedules: schedules.toLocaleString(page.lang), states: states.toLocaleString(page.lang) };
  setText(find("#searching p"), t(`app.finder.phase.${phase}`, counts));
  find("#searching progress").setAttribute("value", String(spent));
}

/**
 * @param {Verdict} verdict
 * @param {HTMLElement | false} action
 */
function verdictCard({ result, summary, explanation }, action) {
  return html(
    "div",
    { class: "card", "data-result": result, "data-tone": { fails: "bad", holds: "good" }[result] ?? "warn" },
    html("strong", { class: "card-title" }, t(`app.finder.${result}`)),
    explanation && html("p", { class: "explanation" }, explanation),
    html("p", { class: "aside" }, summary),
    action,
  );
}

/** @param {string} message */
function problemCard(message) {
  const title = html("strong", { class: "card-title" }, t("app.finder.problem"));
  return html("div", { class: "card", "data-result": "problem", "data-tone": "plain" }, title, html("p", {}, message));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
function smallButton(label, onclick) {
  return html("button", { type: "button", class: "button small", onclick }, label);
}
