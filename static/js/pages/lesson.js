import { drawFirstPicture } from "./first-picture.js";

const scene = drawFirstPicture();
const { startLesson } = await import("../lesson/lesson.js");
await startLesson(scene);
