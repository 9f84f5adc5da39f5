import { wireRuns } from "../lesson/runs.js";
import { wireStages } from "../lesson/stages.js";
import { find, t } from "../page.js";
import { drawLog } from "../picture/inspector.js";
import { attendRoom } from "../room/attend.js";
import { arrive } from "../workbench/arrival.js";
import { createFinder } from "../workbench/finder.js";
import { wirePlayback } from "../workbench/playback.js";
import { tools } from "../workbench/tools.js";
import { Workspace } from "../workbench/workspace.js";
import { wireChoices } from "./choices.js";

/**
 * A lesson without code: there is no editor, no shell and no other backend.
 * @param {import("../workbench/scene.js").Scene} scene
 * @param {import("../engine/engine.js").Engine} engine
 */
export async function startLesson(scene, engine) {
  const workspace = new Workspace(engine);
  wirePlayback(workspace, scene);
  const finder = createFinder(workspace, scene);
  wireStages(workspace, scene, finder);
  wireRuns(workspace);
  wireChoices(workspace);
  wireEvents(workspace.run);
  await arrive(workspace);
  await attendRoom({ workspace, finder });
}

/** @param {import("../run/run.js").Run} run */
function wireEvents(run) {
  const draw = () => run.view && tools.areOpen && drawLog(find("#events"), run.steps, run.view.position, t, run.view.frame.clients);
  run.changed.listen(draw);
  tools.changed.listen(draw);
}
