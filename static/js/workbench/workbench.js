/** @import {Scene} from "./scene.js" */
/** @import {Workspace} from "./workspace.js" */

import { find } from "../page.js";
import { isLessonsRecipe } from "../run/setup.js";
import { wireTheme } from "../theme.js";
import { wireBackends } from "./backends.js";
import { drawChecks } from "./checks.js";
import { createFinder } from "./finder.js";
import { wireHistory } from "./history.js";
import { wireInspector } from "./inspector.js";
import { wireKeys } from "./keys.js";
import { wirePresent } from "./present.js";
import { wireProblems } from "./problems.js";
import { wireRecipe } from "./recipe.js";
import { revealScene } from "./scene.js";
import { wireShare } from "./share.js";
import { wireTimelineFold } from "./timeline-fold.js";
import { wireTransport } from "./transport.js";

/**
 * Wires everything that a lesson and the sandbox have in common.
 * @param {Workspace} workspace
 * @param {Scene} scene
 */
export function wireWorkbench(workspace, scene) {
  const { run, player } = workspace;
  scene.acted.listen((action) => workspace.act(action));
  // On a phone, whatever starts the run may be a screen away from the picture.
  player.changed.listen(() => player.playing && revealScene());
  let drawn = run.view;
  run.changed.listen(({ forward }) => {
    find("#scene").dataset.state = run.ready ? "ready" : run.problem ? "stopped" : "opening";
    if (!run.view || run.view === drawn) return;
    if (!drawn) performance.mark("engine-ready");
    drawn = run.view;
    // The narration tells of the lesson's own recipe, and may be false of another.
    scene.draw(run.view, { animate: forward, speed: player.speed, narrate: isLessonsRecipe(workspace.variant, workspace.recipe) });
    drawChecks(run.view.frame.checks ?? []);
  });

  wireTransport(run, player);
  wireTimelineFold(workspace, scene);
  wireKeys(run, player);
  wireInspector(run, scene);
  const editor = wireRecipe(workspace, scene);
  const history = wireHistory(() => workspace.work, (revision) => workspace.bringBack(revision));
  workspace.changed.listen(history.draw);
  workspace.replaced.listen(history.announce);
  run.changed.listen(({ forward }) => forward && !player.playing && history.dismiss());
  wireProblems(workspace, scene);
  wireBackends(workspace);
  wireShare(workspace);
  wirePresent();
  wireTheme();
  return { editor, finder: createFinder(workspace, scene, editor) };
}
