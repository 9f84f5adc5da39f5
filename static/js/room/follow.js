/** @import {Place} from "../saved/link.js" */
/** @import {Workspace} from "../workbench/workspace.js" */
/** @import {Membership} from "./membership.js" */
/** @import {Shown} from "./messages.js" */

import { setAttributes, setText } from "../dom.js";
import { find, page, t } from "../page.js";
import { isPlace } from "../saved/link.js";
import { followerAddress } from "./addresses.js";
import { wireBar } from "./bar.js";
import { Line } from "./line.js";
import { saveMembership } from "./membership.js";
import { wirePoll } from "./poll.js";

/**
 * A student's side of a follow room. The page plays the teacher's trace in its own worker, and so in its own
 * language. Whatever the student does to the run makes it a private copy.
 * @param {Workspace} workspace
 * @param {Membership} membership
 */
export function follow(workspace, membership) {
  const { run, player } = workspace;
  const line = new Line(membership);
  const drawBar = wireBar(line, membership, ({ teacher }) =>
    t(`room.follow.${membership.private ? "private" : teacher ? "following" : "untaught"}`),
  );
  wirePoll(workspace, line, () => !membership.private);
  /** @type {Shown | undefined} */
  let latest;
  /** @type {Shown | undefined} */
  let reached;
  let catchingUp = false;
  let driving = false;
  let leaving = false; // a student with unsaved work may refuse, and come back to the teacher later

  /** @param {() => Promise<unknown>} move is the teacher's, and not the student's */
  const drive = (move) => {
    if (membership.private) return undefined;
    driving = true;
    const moved = move();
    driving = false;
    return moved;
  };

  /** @param {Shown} place */
  const reach = async (place) => {
    const backend = place.observing ? "wire" : "page";
    const isSameRun = () => run.ready && workspace.backend === backend && choicesOf(workspace.place) === choicesOf(place);
    if (place.observing && isSameRun()) return;
    const { action } = place;
    player.speed = place.speed ?? 1;
    // One step forward is played as a step, so that it is animated.
    if (isSameRun() && action && place.position === run.position + 1) await drive(() => run.act(action));
    if (!isSameRun() || run.trace !== place.trace || workspace.runName !== (place.run ?? "")) {
      await drive(() => Object.assign(workspace, { backend }).goTo(place));
    } else if (run.position !== place.position) {
      await drive(() => run.seek(place.position));
    }
  };

  // A page that falls behind skips to the teacher's newest place.
  const catchUp = async () => {
    if (catchingUp) return;
    catchingUp = true;
    while (latest && latest !== reached && !membership.private && !leaving) {
      reached = latest;
      leaving = reached.lesson !== page.lesson.id;
      if (leaving) location.replace(followerAddress(reached.lesson, membership.code));
      else await reach(reached);
    }
    catchingUp = false;
  };

  /** @param {boolean} isPrivate */
  const setPrivate = (isPrivate) => {
    if (line.trouble?.reason === "ended") return;
    membership.private = isPrivate;
    saveMembership(membership);
    setText(find("#own-copy"), t(isPrivate ? "room.follow.return" : "room.follow.try"));
    find("#own-copy").classList.toggle("primary", isPrivate);
    setAttributes(find("#room"), { "data-private": isPrivate });
    drawBar();
    if (isPrivate) return;
    player.pause();
    workspace.handOver();
    reached = undefined;
    leaving = false;
    void catchUp();
  };

  line.on("place", ({ place }) => {
    if (isPlace(place)) latest = place;
    void catchUp();
  });
  run.asked.listen(() => driving || membership.private || setPrivate(true));
  document.querySelector("#editor")?.addEventListener("input", () => setPrivate(true));
  find("#own-copy").addEventListener("click", () => setPrivate(!membership.private));
  // Or the next page would send the student straight back.
  document.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("a[href]:not(#language, [target], [href^='#'])")) setPrivate(true);
  });
  setPrivate(Boolean(membership.private));
}

/** @param {Place} place */
function choicesOf({ stage, variant, language, recipe, params, search }) {
  return JSON.stringify([stage, variant, language, recipe, params, search]);
}
