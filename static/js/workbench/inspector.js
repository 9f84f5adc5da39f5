/** @import {Run} from "../run/run.js" */
/** @import {Scene} from "./scene.js" */

import { languageOf } from "../java/project.js";
import { find, t } from "../page.js";
import { createConsole } from "../picture/console.js";
import { drawLog, drawStat } from "../picture/inspector.js";
import { createTerminal } from "../picture/terminal.js";
import { createVariables } from "../picture/variables.js";
import { hasCommands } from "../saved/revisions.js";
import { createTabs } from "./tabs.js";
import { tools } from "./tools.js";

/**
 * The tabs Console, Shell, Stat, Variables and Events. Only the one that shows is drawn.
 * @param {Run} run
 * @param {Scene} scene
 * @param {string} [only] the one client whose shell it is
 */
export function wireInspector(run, scene, only) {
  const tabs = createTabs(find("#inspector [role=tablist]"));
  const terminal = createTerminal(find("#shell"), {
    t,
    only,
    onRun: (client, line) => scene.acted.emit(`shell ${client} ${line}`),
    complete: (client, line) => run.complete(client, line),
  });
  const output = createConsole(find("#console"), t);
  const variables = createVariables(find("#variables"), t);
  let selectedPath = "";

  // Only Java has a console.
  const offerConsole = () => {
    const isJava = languageOf(run.setup.recipe) === "java";
    if (find("#console-tab").hidden !== isJava) return;
    find("#console-tab").hidden = !isJava;
    const wanted = isJava && !document.body.hasAttribute("data-shell-needed") && !hasCommands(run.trace) ? "console" : "shell";
    if (tabs.selected === "shell" || tabs.selected === "console") tabs.select(wanted);
  };

  const draw = () => {
    offerConsole();
    if (!run.view || !tools.hasInspector) return;
    const { position, frame } = run.view;
    const { clients = [], nodes = [] } = frame;
    switch (tabs.selected) {
      case "console": {
        // A recipe that could not start leaves the steps of the one before.
        const steps = !run.ready && run.problem?.source === "recipe" ? [] : run.steps.slice(0, position + 1);
        return output.draw(steps, clients, run.problem?.output ?? []);
      }
      case "shell":
        return terminal.draw(run.steps, position, clients);
      case "stat":
        return drawStat(find("#stat"), nodes.find(({ path }) => path === selectedPath), t);
      case "variables":
        return variables.draw(clients);
      default:
        return drawLog(find("#events"), run.steps, position, t, clients);
    }
  };

  run.changed.listen(draw);
  run.dropped.listen((action) => {
    const [, line] = /^shell \S+ (.*)$/s.exec(action) ?? [];
    if (line) terminal.giveBack(line, t(run.problem?.source === "recipe" ? "app.shell.mistake" : "app.shell.stopped"));
  });
  tabs.picked.listen(draw);
  tools.changed.listen(() => {
    if (!tools.areOpen) tabs.select("shell");
    draw();
  });
  find("#variables").addEventListener("click", ({ target }) => {
    const { action, file, line } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (action) scene.acted.emit(action);
    else if (line) scene.placeSelected.emit({ file, line: Number(line) });
  });
  scene.nodeSelected.listen((path) => {
    selectedPath = path;
    if (!tools.hasInspector) tools.setOpen(true);
    tabs.select("stat");
    draw();
    find("#inspector").scrollIntoView({ block: "nearest" });
  });
  scene.clientSelected.listen((name) => {
    if (tabs.selected !== "variables" && tabs.selected !== "console") tabs.select("shell");
    draw();
    output.select(name);
    terminal.select(name);
  });
}
