/** @import {Workspace} from "../workbench/workspace.js" */
/** @import {Membership} from "./membership.js" */

import { find, page, t } from "../page.js";
import { limit } from "../saved/link.js";
import { showNotice } from "../workbench/notice.js";
import { wireBar } from "./bar.js";
import { Line } from "./line.js";
import { wirePoll } from "./poll.js";

/**
 * The teacher's side of a follow room: wherever the page goes, the class is told.
 * @param {Workspace} workspace
 * @param {Membership} membership
 */
export function lead(workspace, membership) {
  const { run, player } = workspace;
  const line = new Line(membership);
  wireBar(line, membership);
  const poll = wirePoll(workspace, line, () => true);
  let told = "";

  const tell = () => {
    if (!run.ready && !run.problem) return;
    const { place, observing } = workspace;
    const shown = { ...place, observing, speed: player.speed, action: observing ? undefined : run.steps[place.position]?.action };
    const json = JSON.stringify(shown);
    if (json === told) return;
    if (new Blob([json]).size > limit) showNotice({ tone: "warn", message: t("room.follow.tooLarge", { limit: limit / 1024 }) });
    else if (line.send({ type: "place", place: shown })) told = json;
  };
  run.changed.listen(tell);
  line.on("room", () => {
    told = "";
    tell();
  });

  const drawAsk = () => {
    const isAsked = poll.current?.lesson === page.lesson.id && poll.current.stage === workspace.stage?.id;
    if (poll.current && !isAsked) line.send({ type: "dismiss" });
    find("#ask-class").hidden = workspace.stage?.kind !== "predict" || isAsked || !line.joined;
  };
  for (const signal of [workspace.changed, poll.changed, line.changed]) signal.listen(drawAsk);

  find("#ask-class").addEventListener("click", () => {
    const { stage } = workspace;
    if (!stage) return;
    void workspace.openAsWritten(stage);
    line.send({ type: "ask", poll: { lesson: page.lesson.id, stage: stage.id, options: stage.options.map(({ id }) => id) } });
    find("#scene").focus({ preventScroll: true });
  });
  find("#reveal-poll").addEventListener("click", async () => {
    const { stage } = workspace;
    line.send({ type: "reveal" });
    find("#scene").focus({ preventScroll: true });
    if (stage && workspace.runName !== stage.trace) await workspace.openAsWritten(stage);
    void player.play();
  });
  find("#dismiss-poll").addEventListener("click", () => {
    line.send({ type: "dismiss" });
    find("#scene").focus({ preventScroll: true });
  });
}
