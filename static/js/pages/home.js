import { wireCourse } from "../home/course.js";
import { playDemo } from "../home/demo.js";
import { wireSearch } from "../search/box.js";
import { wireTheme } from "../theme.js";
import { openDialog } from "../workbench/dialog.js";
import { drawFirstPicture } from "./first-picture.js";

wireTheme();
wireCourse();
wireSearch();
document.querySelector("button#classroom")?.addEventListener("click", () => openDialog("#teach-dialog"));
if (document.querySelector("#scene")) await playDemo(drawFirstPicture({ readOnly: true }));
