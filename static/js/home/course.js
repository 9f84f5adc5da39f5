/** @import {Outline, Progress} from "./standing.js" */

import { setAttributes, setText } from "../dom.js";
import { wireUpload } from "../files.js";
import { find, findAll, messageOf, page, t } from "../page.js";
import { allProgress, downloadProgress, importProgress } from "../saved/progress.js";
import { lessonToContinue, stagesLeft, tally } from "./standing.js";

/** @typedef {Outline & {link: HTMLAnchorElement}} Listed */

const progressLimit = 512 * 1024;

/** Marks the course with the learner's progress, which they can take to another browser. */
export function wireCourse() {
  const course = /** @type {HTMLAnchorElement[]} */ (findAll("a[data-lesson]")).map((link) => ({
    link,
    id: link.dataset.lesson ?? "",
    side: "side" in link.dataset,
    stages: findAll("[data-stage]", link).map(({ dataset }) => dataset.stage ?? ""),
  }));
  const draw = () => drawProgress(course, allProgress());
  /**
   * @param {string} message
   * @param {string} tone
   */
  const say = (message, tone) => setText(setAttributes(find("#progress-message"), { "data-tone": tone }), message);
  find("#export-progress").addEventListener("click", downloadProgress);
  wireUpload(find("#import-progress"), {
    limit: progressLimit,
    onText(text) {
      const { lessons, stages, elsewhere } = tally(course, importProgress(text));
      const sentences = [t(stages ? "home.progress.imported" : "home.progress.nothing", { lessons, stages })];
      if (elsewhere) sentences.push(t("home.progress.elsewhere", { count: elsewhere }));
      say(sentences.join(page.lang === "zh" ? "" : " "), stages ? "good" : "warn");
      draw();
    },
    onError: (error) => say(messageOf(error), "bad"),
  });
  addEventListener("pageshow", draw);
  addEventListener("storage", draw);
  draw();
}

/**
 * @param {Listed[]} course
 * @param {Progress} progress
 */
function drawProgress(course, progress) {
  const next = lessonToContinue(course, progress);
  const finished = course.filter((lesson) => stagesLeft(lesson, progress).length === 0).length;
  for (const lesson of course) drawLesson(lesson, stagesLeft(lesson, progress), lesson === next);
  setText(find("#progress-count"), t("home.progress.count", { finished, total: course.length }));
  setAttributes(find("#progress-bar"), { value: finished });

  const door = find("#begin");
  const resumed = tally(course, progress).stages > 0 ? next : undefined;
  const href = resumed ? `${resumed.link.href}?stage=${encodeURIComponent(stagesLeft(resumed, progress)[0])}` : course[0].link.href;
  setAttributes(door, { href });
  setText(find("strong", door), t(resumed ? "home.continue" : "home.begin"));
  setText(find("span", door), resumed ? find(".lesson-title", resumed.link).textContent : t(next ? "home.begin.about" : "home.finished"));
}

/**
 * @param {Listed} lesson
 * @param {string[]} left
 * @param {boolean} isNext
 */
function drawLesson({ link, stages }, left, isNext) {
  for (const dot of findAll("[data-stage]", link)) dot.toggleAttribute("data-done", !left.includes(dot.dataset.stage ?? ""));
  const done = stages.length - left.length;
  setAttributes(link, { "data-begun": done > 0, "data-done": done > 0 && left.length === 0, "aria-current": isNext && "step" });
  const status = left.length === 0 ? t("home.done") : t("home.progress.stages", { done, total: stages.length });
  setText(find(".lesson-status", link), done > 0 ? status : "");
}
