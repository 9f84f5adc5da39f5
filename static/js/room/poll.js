/** @import {Workspace} from "../workbench/workspace.js" */
/** @import {Line} from "./line.js" */
/** @import {Poll} from "./messages.js" */

import { html, reconcile, setAttributes, setText } from "../dom.js";
import { isAtEnd } from "../lesson/situation.js";
import { find, page, t } from "../page.js";
import { Signal } from "../signal.js";

/**
 * A lesson's prediction, put to the class. The answer is the run's own, as it is for one learner.
 * @param {Workspace} workspace
 * @param {Line} line
 * @param {() => boolean} showsTeachersRun
 */
export function wirePoll(workspace, line, showsTeachersRun) {
  const isTeacher = document.body.dataset.role === "teacher";
  const poll = { changed: new Signal(), current: /** @type {Poll | undefined} */ (undefined) };
  /** @type {string | undefined} */
  let answer;

  const draw = () => {
    const { lesson, stage: stageID, closed, tally, vote } = poll.current ?? {};
    const stage = lesson === page.lesson.id ? page.lesson.stages.find(({ id }) => id === stageID) : undefined;
    find("#poll").hidden = !stage;
    if (!closed) answer = undefined;
    if (!stage) return;
    const { run } = workspace;
    if (showsTeachersRun() && run.ready && isAtEnd(workspace, stage)) {
      if (closed) answer = run.view?.frame.facts?.[stage.fact];
      else if (isTeacher) line.send({ type: "reveal" }); // the class has seen the end
    }

    const count = Object.values(tally ?? {}).reduce((sum, votes) => sum + votes, 0);
    const label = stage.options.find(({ id }) => id === answer)?.label ?? answer;
    const phase = label ? "answer" : closed ? "closed" : isTeacher ? "count" : vote ? "voted" : "choose";
    setText(find("#poll-question"), stage.question);
    setText(find("#poll-state"), t(`room.poll.${phase}`, { count, answer: label ?? "" }));
    find("#reveal-poll").hidden = Boolean(closed);
    reconcile(find("#poll-options"), stage.options, ({ id }) => `${stage.id} ${id}`, createOption, (element, { id }) => {
      const votes = tally && Object.hasOwn(tally, id) ? (tally[id] ?? 0) : 0;
      setText(find("b", element), isTeacher || closed ? String(votes) : "");
      element.style.setProperty("--share", String(count && votes / count));
      setAttributes(element, {
        "aria-pressed": !isTeacher && String(vote === id),
        "aria-disabled": !isTeacher && closed && "true",
        "data-answer": answer !== undefined && (id === answer ? "right" : id === vote && "wrong"),
      });
    });
  };

  /** @param {{id: string, label: string}} option */
  const createOption = ({ id, label }) => {
    const content = [html("span", {}, label), html("b")];
    if (isTeacher) return html("div", { class: "poll-option", "data-vote": id }, ...content);
    const onclick = () => line.send({ type: "vote", option: id });
    return html("button", { type: "button", class: "poll-option", "data-vote": id, onclick }, ...content);
  };

  line.on("poll", (message) => {
    const isNew = message.poll && !poll.current;
    poll.current = message.poll;
    draw();
    if (isNew) find("#poll").scrollIntoView({ block: "nearest" });
    poll.changed.emit();
  });
  workspace.run.changed.listen(draw);
  return poll;
}
