import { engineModule } from "../engine/binary.js";
import { page } from "../page.js";
import { createScene } from "../workbench/scene.js";

/**
 * Draws the view that came with the page, and only then starts on the engine's megabytes.
 * @param {{readOnly?: boolean}} [options]
 */
export function drawFirstPicture(options) {
  const scene = createScene();
  if (page.opening) scene.draw(page.opening, options);
  performance.mark("first-picture");
  engineModule().catch(() => {}); // the run asks again, and reports the failure
  return scene;
}
