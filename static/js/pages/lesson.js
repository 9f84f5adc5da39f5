import { Engine } from "../engine/engine.js";
import { find } from "../page.js";
import { createStage } from "../picture/stage.js";
import { drawFirstPicture } from "./first-picture.js";

// The stage says which controls it offers, once its script has come.
const scene = drawFirstPicture(createStage, []);
// The worker starts while the rest of the page's modules arrive.
const engine = new Engine();
engine.start();
document.head.append(/** @type {HTMLTemplateElement} */ (find("#later")).content);
const { startLesson } = await import("../lesson/lesson.js");
await startLesson(scene, engine);
