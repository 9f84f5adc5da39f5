// The button that says where in the lesson the learner is, and the list of stages that it opens.

/** @import {Stage} from "../types.js" */

import { setAttributes, setText } from "../dom.js";
import { wireMenu } from "../menu.js";
import { find, findAll, page, t } from "../page.js";

/** @param {(stage: Stage) => unknown} onPick */
export function createPicker(onPick) {
  const { stages } = page.lesson;
  const button = /** @type {HTMLButtonElement} */ (find("#pick-stage"));
  const [items, marks] = [findAll("#stages button"), findAll("#stage-marks i")];
  wireMenu(button, find("#stages"));
  stages.forEach((stage, index) => items[index]?.addEventListener("click", () => onPick(stage)));

  /**
   * @param {Stage} current
   * @param {string[]} completed the stages' ids
   */
  return (current, completed) => {
    stages.forEach((stage, index) => {
      const [item, mark] = [items[index], marks[index]];
      if (!item || !mark) return;
      const isDone = completed.includes(stage.id);
      setAttributes(item, { "aria-current": stage === current && "step", "data-done": isDone, "aria-description": isDone && t("app.stage.done") });
      setAttributes(mark, { "data-current": stage === current, "data-done": isDone });
      if (stage !== current) return;
      setText(find("b", button), find(".stage-kind", item).textContent ?? "");
      setText(find("span", button), t("app.stage.place", { number: index + 1, total: stages.length }));
    });
  };
}
