import { wireCourse } from "../home/course.js";
import { playDemo } from "../home/demo.js";
import { wireTheme } from "../theme.js";
import { drawFirstPicture } from "./first-picture.js";

wireTheme();
wireCourse();
if (document.querySelector("#scene")) await playDemo(drawFirstPicture({ readOnly: true }));
