/** @import {Run} from "../run/run.js" */
/** @import {Scene} from "./scene.js" */

import { find, t } from "../page.js";
import { drawLog, drawStat, drawVariables } from "../picture/inspector.js";
import { createTerminal } from "../picture/terminal.js";
import { createTabs } from "./tabs.js";

/**
 * The tabs Shell, Stat, Variables and Events. Only the one that shows is drawn.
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
  let selectedPath = "";

  const draw = () => {
    if (!run.view) return;
    const { position, frame } = run.view;
    const { clients = [], nodes = [] } = frame;
    switch (tabs.selected) {
      case "shell":
        return terminal.draw(run.steps, position, clients);
      case "stat":
        return drawStat(find("#stat"), nodes.find(({ path }) => path === selectedPath), t);
      case "variables":
        return drawVariables(find("#variables"), clients, t);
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
  scene.nodeSelected.listen((path) => {
    selectedPath = path;
    tabs.select("stat");
    draw();
    find("#inspector").scrollIntoView({ block: "nearest" });
  });
  scene.clientSelected.listen((name) => {
    if (tabs.selected !== "variables") tabs.select("shell");
    draw();
    terminal.select(name);
  });
}
