import { find } from "../page.js";
import { attendRoom } from "../room/attend.js";
import { arrive } from "../workbench/arrival.js";
import { replaceRecipe } from "../workbench/recipe.js";
import { wireWorkbench } from "../workbench/workbench.js";
import { Workspace } from "../workbench/workspace.js";
import { drawFirstPicture } from "./first-picture.js";

const blankRecipe = 'def main(zk):\n    pass\n\nclient("A", main)\n';

const scene = drawFirstPicture();
const workspace = new Workspace();
wireWorkbench(workspace, scene);

find("#add-client").addEventListener("submit", async (event) => {
  event.preventDefault();
  const input = /** @type {HTMLInputElement} */ (find("#client-name"));
  const name = input.value.trim() || freeName();
  workspace.player.pause();
  const reply = await workspace.run.act(`add ${name}`);
  if (!reply || reply.problem) return;
  input.value = "";
  scene.clientSelected.emit(name);
});
find("#new-recipe").addEventListener("click", () => replaceRecipe(workspace, blankRecipe, ""));
find("#clear-run").addEventListener("click", () => workspace.loadTrace("", 0));
workspace.run.changed.listen(() => find("#client-name").setAttribute("placeholder", freeName()));
await arrive(workspace);
await attendRoom(workspace);

/** A to Z, and then A2 to Z2 and so on. */
function freeName() {
  const taken = new Set(workspace.run.view?.frame.clients?.map(({ name }) => name));
  for (let i = 0; ; i++) {
    const name = String.fromCharCode("A".charCodeAt(0) + (i % 26)) + (i < 26 ? "" : Math.floor(i / 26) + 1);
    if (!taken.has(name)) return name;
  }
}
