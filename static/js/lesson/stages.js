/** @import {Stage} from "../page.js" */
/** @import {Finder} from "../workbench/finder.js" */
/** @import {Workspace} from "../workbench/workspace.js" */

import { html, setAttributes, setText } from "../dom.js";
import { find, findAll, page, t } from "../page.js";
import { completedStages, completeStage, downloadProgress } from "../saved/progress.js";
import { hideNotice, showNotice } from "../workbench/notice.js";
import { createTabs } from "../workbench/tabs.js";
import { tasks } from "./tasks.js";

const { lesson } = page;

/** Repeats an outcome that is out of sight. @type {import("../workbench/notice.js").Notice | undefined} */
let echo;

const unsavedProgress = html("div", { class: "unsaved-progress" },
  html("p", { class: "aside" }, t("app.progress.unsaved")),
  html("button", { type: "button", class: "button small", "data-icon": "download", onclick: downloadProgress }, t("app.progress.download")));

/**
 * The lesson's stages, whose text the server has already put in the page.
 * @param {Workspace} workspace
 * @param {Finder} finder
 */
export function wireStages(workspace, finder) {
  const tabs = createTabs(find("#stages"));
  const sections = findAll(".lesson-stage");
  tabs.picked.listen((id) => {
    if (id !== workspace.stage?.id) void workspace.openStage(lesson.stages.find((stage) => stage.id === id));
  });

  lesson.stages.forEach((stage, index) => {
    const section = /** @type {HTMLElement} */ (sections[index]);
    wireHelp(section);
    section.querySelector(".restart")?.addEventListener("click", () => workspace.openStage(stage));
    section.querySelector("button.onward")?.addEventListener("click", () => {
      void workspace.openStage(lesson.stages[index + 1]);
      find("#stages [aria-selected=true]").focus();
    });
    /** @type {import("./tasks.js").Task["complete"]} */
    const complete = (message, tone = "good") => showOutcome(stage, section, message, tone);
    tasks[stage.kind]({ stage, section, workspace, finder, complete });
  });

  /** @type {Stage | undefined} */
  let shown;
  workspace.changed.listen(() => {
    hideNotice(echo);
    if (!workspace.stage || workspace.stage === shown) return;
    shown = workspace.stage;
    tabs.select(shown.id);
    find("#guide-text").scrollTop = 0;
    drawProgress();
  });
}

/**
 * @param {Stage} stage
 * @param {HTMLElement} section
 * @param {string} message
 * @param {"good" | "warn"} tone
 */
function showOutcome(stage, section, message, tone) {
  const outcome = find(".outcome .card", section);
  if (find("p", outcome).textContent === message) return;
  setText(find("p", outcome), message);
  setAttributes(outcome, { hidden: false, "data-tone": tone });
  if (!completeStage(lesson.id, stage.id)) outcome.append(unsavedProgress);
  drawProgress();
  // On a phone, scrolling would take the whole page away from the picture.
  const guide = find("#guide-text");
  if (guide.scrollHeight > guide.clientHeight) outcome.scrollIntoView({ block: "nearest" });
  else if (outcome.getBoundingClientRect().top < 0) {
    const onward = find(".onward", outcome);
    echo = showNotice({ tone, message, actions: { [onward.textContent ?? ""]: () => onward.click() } });
  }
}

function drawProgress() {
  const completed = completedStages(lesson.id);
  for (const tab of findAll("#stages [role=tab]")) {
    const isDone = completed.includes(tab.dataset.name ?? "");
    setAttributes(tab, { "data-done": isDone, "aria-description": isDone && t("app.stage.done") });
  }
  if (lesson.stages.every(({ id }) => completed.includes(id))) {
    document.querySelector("#remember")?.setAttribute("open", "");
  }
}

/**
 * Gives the hints one at a time, and the solution when it is asked for.
 * @param {HTMLElement} section
 */
function wireHelp(section) {
  for (const button of findAll("[data-reveals]", section)) {
    button.addEventListener("click", () => {
      const [next, ...rest] = findAll(`.${button.dataset.reveals}[hidden]`, section);
      button.hidden = rest.length === 0;
      next?.removeAttribute("hidden");
      next?.focus();
    });
  }
}
