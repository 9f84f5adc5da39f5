import { setAttributes, setText } from "../dom.js";
import { wireUpload } from "../files.js";
import { find, findAll, messageOf, t } from "../page.js";
import { completedStages, downloadProgress, importProgress } from "../saved/progress.js";

const progressLimit = 512 * 1024;

/** Marks the course with the learner's progress, which they can take to another browser. */
export function wireCourse() {
  /**
   * @param {string} message
   * @param {string} tone
   */
  const say = (message, tone) => setText(setAttributes(find("#progress-message"), { "data-tone": tone }), message);
  find("#export-progress").addEventListener("click", downloadProgress);
  wireUpload(find("#import-progress"), {
    limit: progressLimit,
    onText(text) {
      say(t("app.progress.imported", { count: importProgress(text) }), "good");
      drawProgress();
    },
    onError: (error) => say(messageOf(error), "bad"),
  });
  addEventListener("pageshow", drawProgress);
  addEventListener("storage", drawProgress);
  drawProgress();
}

function drawProgress() {
  const lessons = /** @type {HTMLAnchorElement[]} */ (findAll("a[data-lesson]")).map(drawLesson);
  const finished = lessons.filter(({ next }) => next === undefined).length;
  setText(find("#progress-count"), t("app.progress.count", { finished, total: lessons.length }));
  setAttributes(find("#progress-bar"), { value: finished });

  const unfinished = lessons.filter(({ next }) => next !== undefined);
  const current = unfinished.find(({ begun }) => begun) ?? unfinished[0];
  if (current && lessons.some(({ begun }) => begun)) {
    const href = `${current.link.href}?stage=${encodeURIComponent(current.next ?? "")}`;
    const title = find(".lesson-title", current.link).textContent ?? "";
    setText(setAttributes(find("#begin"), { href }), t("app.progress.continue", { title }));
  }
}

/** @param {HTMLAnchorElement} link */
function drawLesson(link) {
  const completed = completedStages(link.dataset.lesson ?? "");
  const dots = findAll("[data-stage]", link);
  const todo = dots.filter((dot) => !dot.toggleAttribute("data-done", completed.includes(dot.dataset.stage ?? "")));
  const done = dots.length - todo.length;
  link.toggleAttribute("data-done", todo.length === 0);
  const status = todo.length === 0 ? t("app.stage.done") : t("app.progress.stages", { done, total: dots.length });
  setText(find(".lesson-status", link), done > 0 ? status : "");
  return { link, begun: done > 0, next: todo[0]?.dataset.stage };
}
