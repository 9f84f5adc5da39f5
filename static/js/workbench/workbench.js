/** @import {Scene} from "./scene.js" */
/** @import {Workspace} from "./workspace.js" */

import { wireBackends } from "./backends.js";
import { createFinder } from "./finder.js";
import { wireInspector } from "./inspector.js";
import { wireLiveRun } from "./liverun.js";
import { wirePlayback } from "./playback.js";
import { wireRecipe } from "./recipe.js";

/**
 * Wires everything that the sandbox and a lesson with code have in common.
 * @param {Workspace} workspace
 * @param {Scene} scene
 */
export function wireWorkbench(workspace, scene) {
  wirePlayback(workspace, scene);
  wireInspector(workspace.run, scene);
  const editor = wireRecipe(workspace, scene);
  wireBackends(workspace);
  wireLiveRun(workspace);
  return { editor, finder: createFinder(workspace, scene, editor) };
}
