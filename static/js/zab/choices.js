// The switches with which a learner changes the ensemble. Each stands for a recipe, which is then their edit.

/** @import {Alternative, Choice} from "../types.js" */
/** @import {Workspace} from "../workbench/workspace.js" */

import { html, reconcile, setAttributes } from "../dom.js";
import { find } from "../page.js";
import { recipeOf, traceOf } from "../run/setup.js";

/** @param {Workspace} workspace */
export function wireChoices(workspace) {
  const { run } = workspace;
  /** @type {Choice[]} */
  let choices = [];

  /**
   * A run seldom fits another ensemble, so the stage starts over.
   * @param {string | undefined} recipe
   */
  const choose = (recipe) => {
    if (!run.ready || recipe === undefined || recipe === workspace.recipe) return;
    const { trace = "", at = 0 } = workspace.stage ?? {};
    void workspace.replaceRecipe(recipe, { clearRun: true });
    void workspace.loadTrace(traceOf(trace)?.text ?? "", at);
  };

  /** @param {string} id */
  const alternativesOf = (id) => choices.find((choice) => choice.id === id)?.alternatives ?? [];

  /** @param {Choice} choice */
  const createRule = ({ id, title }) => {
    const onclick = () => choose(alternativesOf(id).find(({ chosen }) => !chosen)?.recipe);
    return html("button", { type: "button", role: "switch", class: "zab-rule", "data-choice": id, onclick }, html("i"), html("span", {}, title));
  };

  /** @param {Choice} choice */
  const createSize = ({ id, title }) =>
    html("div", { class: "zab-size", "data-choice": id },
      html("span", { class: "label" }, title), html("div", { class: "switch", role: "group", "aria-label": title }));

  /**
   * @param {HTMLElement} element
   * @param {Choice} choice
   */
  const drawChoice = (element, { id, isRule, alternatives }) => {
    if (isRule) {
      setAttributes(element, { "aria-checked": String(Boolean(alternatives[1]?.chosen)) });
      return;
    }
    /** @param {Alternative} alternative */
    const create = ({ label }) =>
      html("button", { type: "button", "data-value": label, onclick: () => choose(alternativesOf(id).find((each) => each.label === label)?.recipe) }, label);
    reconcile(find(".switch", element), alternatives, ({ label }) => label, create,
      (button, { chosen }) => setAttributes(button, { "aria-pressed": String(Boolean(chosen)) }));
  };

  find("#reset").addEventListener("click", () => choose(recipeOf(workspace.variant)));
  run.changed.listen(() => {
    if (!run.ready) return;
    const { cluster } = run.view?.frame ?? {};
    choices = cluster?.choices ?? [];
    find("#choices").hidden = choices.length === 0;
    find("#rules-title").hidden = !choices.some(({ isRule }) => isRule);
    find("#reset").hidden = !workspace.edited;
    reconcile(find("#sizes"), choices.filter(({ isRule }) => !isRule), ({ id }) => id, createSize, drawChoice);
    reconcile(find("#rules"), choices.filter(({ isRule }) => isRule), ({ id }) => id, createRule, drawChoice);
    const isOffered = Boolean(cluster?.searchable) && workspace.stage?.kind === "goal";
    setAttributes(find("main"), { "data-searchable": isOffered });
  });
}
