/** @import {Place} from "../saved/link.js" */
/** @import {Workspace} from "../workbench/workspace.js" */
/** @import {Membership} from "./membership.js" */
/** @import {Shown} from "./messages.js" */

import { page } from "../page.js";
import { followerAddress } from "./addresses.js";

/** Takes a page to the class's place. It plays the trace in its own worker, and so in its own language. */
export class Mirror {
  /** What is being asked of the run comes from here, and not from the person at the page. */
  isDriving = false;

  #workspace;
  #membership;
  /** @type {Shown | undefined} */
  #wanted;
  #isBusy = false;
  #isStopped = false;
  #isLeaving = false; // someone with unsaved work may refuse, and is not asked again at every step

  /**
   * @param {Workspace} workspace
   * @param {Membership} membership
   */
  constructor(workspace, membership) {
    this.#workspace = workspace;
    this.#membership = membership;
  }

  /**
   * A page that falls behind skips to the newest place.
   * @param {Shown} place
   */
  async show(place) {
    this.#wanted = place;
    if (this.#isBusy) return;
    this.#isBusy = true;
    for (let next; (next = this.#wanted) && !this.#isLeaving; ) {
      this.#wanted = undefined;
      this.#isStopped = false;
      this.#isLeaving = next.lesson !== page.lesson.id;
      if (this.#isLeaving) location.replace(followerAddress(next.lesson, this.#membership.code));
      else await this.#reach(next);
    }
    this.#isBusy = false;
  }

  /** Leaves the page where it is, until the next place. */
  stop() {
    this.#wanted = undefined;
    this.#isStopped = true;
    this.#isLeaving = false;
  }

  /** @param {() => Promise<unknown>} move */
  #drive(move) {
    if (this.#isStopped) return undefined;
    this.isDriving = true;
    const moved = move();
    this.isDriving = false;
    return moved;
  }

  /** @param {Shown} place */
  async #reach(place) {
    const workspace = this.#workspace;
    const { run, player } = workspace;
    const own = this.#membership.teaches && !workspace.observing ? workspace.backend : "page";
    const backend = place.observing ? "wire" : own;
    const isSameRun = () => run.ready && workspace.backend === backend && choicesOf(workspace.place) === choicesOf(place);
    if (place.observing && isSameRun()) return;
    const { action } = place;
    player.pause();
    player.speed = place.speed ?? 1;
    // One step forward is played as a step, so that it is animated.
    if (isSameRun() && action && place.position === run.position + 1) await this.#drive(() => run.act(action));
    if (!isSameRun() || run.trace !== place.trace || workspace.runName !== (place.run ?? "")) {
      await this.#drive(() => Object.assign(workspace, { backend }).goTo(place));
    } else if (run.position !== place.position) {
      await this.#drive(() => run.seek(place.position));
    }
  }
}

/** @param {Place} place */
function choicesOf({ stage, variant, language, recipe, params, search }) {
  return JSON.stringify([stage, variant, language, recipe, params, search]);
}
