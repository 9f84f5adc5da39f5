import { setAttributes, setText } from "../dom.js";
import { find, page, t } from "../page.js";
import { Player } from "../run/player.js";
import { Run } from "../run/run.js";
import { recipeOf, setupOf, traceOf } from "../run/setup.js";

const restAtStart = 2500;
const restAtEnd = 6000;

/**
 * Plays a lesson's Watch stages on the real engine, over and over, while they are in view.
 * @param {import("../workbench/scene.js").Scene} scene
 */
export async function playDemo(scene) {
  const run = new Run();
  const player = new Player(run, page.lesson);
  const button = find("#play");
  const stages = page.lesson.stages.filter(({ kind }) => kind === "watch");
  let opened = 0;
  let wanted = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let inView = true;
  let timer = 0;

  function openNext() {
    const { variant, trace, at } = stages[opened++ % stages.length];
    return run.open(setupOf(recipeOf(variant)), traceOf(trace)?.text ?? "", at);
  }

  async function advance() {
    if (run.position < run.scriptLength) {
      await player.play();
      if (!player.playing && !run.problem) follow(restAtEnd);
    } else {
      await openNext();
      follow(restAtStart);
    }
  }

  /** @param {number} rest before it goes on, if it is to */
  function follow(rest) {
    clearTimeout(timer);
    setText(button, t(wanted ? "home.pause" : "home.play"));
    setAttributes(button, { disabled: !run.ready, "data-icon": wanted ? "pause" : "play" });
    if (!wanted || !inView) player.pause();
    else if (run.ready && !player.playing) timer = window.setTimeout(advance, rest);
  }

  run.changed.listen(({ forward }) => {
    if (run.view) scene.draw(run.view, { animate: forward });
    if (run.problem) setText(find("#alarm"), run.problem.message);
  });
  button.addEventListener("click", () => {
    wanted = !wanted;
    find("#caption").setAttribute("aria-live", "polite");
    follow(0);
  });
  find("#caption").setAttribute("aria-live", "off"); // it would talk over someone who has not asked for it
  await openNext();
  new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? true;
    follow(restAtStart);
  }).observe(find("#scene"));
}
