import { setAttributes, setText } from "../dom.js";
import { find, page, t } from "../page.js";
import { Player } from "../run/player.js";
import { Run } from "../run/run.js";
import { recipeOf, setupOf, traceOf } from "../run/setup.js";

const restAtEnd = 6000;

/**
 * Plays the first stage of a lesson on the real engine, over and over.
 * @param {import("../workbench/scene.js").Scene} scene
 */
export async function playDemo(scene) {
  const run = new Run();
  const player = new Player(run, page.lesson);
  const button = find("#play");
  const trace = traceOf(page.lesson.stages[0]?.trace ?? "");
  let wanted = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let timer = 0;

  const follow = async () => {
    clearTimeout(timer);
    setText(button, t(wanted ? "home.pause" : "home.play"));
    setAttributes(button, { disabled: !run.ready, "data-icon": wanted ? "pause" : "play" });
    if (!wanted) return player.pause();
    if (run.position >= run.scriptLength) await run.seek(0);
    await player.play();
    if (wanted && !player.playing && !run.problem) timer = window.setTimeout(follow, restAtEnd);
  };

  run.changed.listen(({ forward }) => {
    if (run.view) scene.draw(run.view, { animate: forward, readOnly: true });
    if (run.problem) setText(find("#alarm"), run.problem.message);
  });
  button.addEventListener("click", () => {
    wanted = !wanted;
    void follow();
  });
  await run.open(setupOf(recipeOf(trace?.variant ?? "")), trace?.text ?? "", 0);
  if (run.ready) void follow();
}
