/** @import {Workspace} from "../workbench/workspace.js" */
/** @import {Lead} from "./lead.js" */
/** @import {Line} from "./line.js" */
/** @import {Membership} from "./membership.js" */

import { find, page } from "../page.js";
import { wirePoll } from "./poll.js";
import { order } from "./problem.js";

/**
 * The teacher's buttons for a poll.
 * @param {Workspace} workspace
 * @param {Line} line
 * @param {Membership} membership
 * @param {Lead} lead
 */
export function wireAsking(workspace, line, membership, lead) {
  const isWithClass = () => !lead.isAside && !membership.task;
  const poll = wirePoll(workspace, line, { isShown: isWithClass, showsClassRun: isWithClass, movesClassRun: () => lead.isMoving });
  const toScene = () => find("#scene").focus({ preventScroll: true });

  const draw = () => {
    const isAsked = poll.current?.lesson === page.lesson.id && poll.current.stage === workspace.stage?.id;
    find("#ask-class").hidden = workspace.stage?.kind !== "predict" || isAsked || Boolean(membership.task);
    find("#ask-class").classList.toggle("primary", !lead.isAside);
  };
  for (const signal of [lead.changed, poll.changed, line.changed]) signal.listen(draw);
  lead.changed.listen(poll.draw);

  find("#ask-class").addEventListener("click", async () => {
    const { stage } = workspace;
    if (!stage) return;
    toScene();
    // Every page must have left the run's end before the question comes, or it would be answered at once.
    const opened = workspace.openAsWritten(stage);
    lead.bring();
    await opened;
    if (workspace.stage === stage) order(line, { type: "ask", poll: { lesson: page.lesson.id, stage: stage.id, options: stage.options.map(({ id }) => id) } });
  });
  find("#reveal-poll").addEventListener("click", async () => {
    const { stage } = workspace;
    if (!order(line, { type: "reveal" })) return;
    toScene();
    if (stage && workspace.runName !== stage.trace) await workspace.openAsWritten(stage);
    void workspace.player.play();
  });
  find("#dismiss-poll").addEventListener("click", () => {
    order(line, { type: "dismiss" });
    toScene();
  });
  return poll;
}
