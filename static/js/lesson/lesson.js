import { page } from "../page.js";
import { attendRoom } from "../room/attend.js";
import { arrive } from "../workbench/arrival.js";
import { wireWorkbench } from "../workbench/workbench.js";
import { Workspace } from "../workbench/workspace.js";
import { wireLanguage } from "./language.js";
import { wireParams } from "./params.js";
import { wireRuns } from "./runs.js";
import { wireStages } from "./stages.js";

/**
 * @param {import("../workbench/scene.js").Scene} scene
 * @param {import("../engine/engine.js").Engine} engine
 */
export async function startLesson(scene, engine) {
  const workspace = new Workspace(engine);
  const { finder } = wireWorkbench(workspace, scene);
  wireStages(workspace, scene, finder);
  wireRuns(workspace);
  wireParams(workspace);
  wireLanguage(workspace);
  if (page.lesson.exercise) (await import("./handin.js")).wireHandIn(workspace);
  await arrive(workspace);
  await attendRoom({ workspace, finder });
}
