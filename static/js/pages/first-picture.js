import { engineModule } from "../engine/binary.js";
import { page } from "../page.js";
import { useForm } from "../run/forms.js";
import { openingLanguage } from "../saved/language.js";
import { createScene } from "../workbench/scene.js";

/**
 * Draws the view that came with the page, and only then starts on the engine's megabytes.
 * @param {import("../workbench/scene.js").CreatePicture} createPicture
 * @param {string[]} [offered] the only kinds of control to show at first
 */
export function drawFirstPicture(createPicture, offered) {
  const scene = createScene(createPicture, offered);
  // The view is of the form that the page came in.
  const { code } = page.lesson;
  useForm(openingLanguage());
  if (page.opening && page.lesson.code === code) scene.draw(page.opening);
  performance.mark("first-picture");
  engineModule().catch(() => {}); // the run asks again, and reports the failure
  return scene;
}
