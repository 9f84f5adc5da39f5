/** @import {Workspace} from "../workbench/workspace.js" */
/** @import {Line} from "./line.js" */
/** @import {Membership} from "./membership.js" */
/** @import {Shown} from "./messages.js" */

import { page, t } from "../page.js";
import { isPlace, limit } from "../saved/link.js";
import { Signal } from "../signal.js";
import { wireAssigning } from "./assign.js";
import { newToken, saveMembership } from "./membership.js";
import { Mirror } from "./mirror.js";
import { complain } from "./problem.js";
import { wireAsking } from "./question.js";

const waysOn = "#next-stage, #pass-stage, #next-lesson";

/**
 * A teacher's page that has a run. The room knows where the class is, and a page that opens goes there. What the teacher
 * then does in that stage moves the class. Another stage or lesson is only a look, unless they bring the class along.
 */
export class Lead {
  changed = new Signal();
  /** Where the class is. @type {Shown | undefined} */
  place;
  /** The page shows something else. */
  isAside = false;
  /** The last move was made on this page, and not on another of the teacher's. */
  isMoving = false;

  #workspace;
  #line;
  #membership;
  #mirror;
  #poll;
  #id = newToken();
  #told = "";
  #hasArrived = false;
  #isGoingOn = false;

  /**
   * @param {Workspace} workspace
   * @param {Line} line
   * @param {Membership} membership
   * @param {boolean} isSent the page was opened in order to be with the class
   */
  constructor(workspace, line, membership, isSent) {
    this.#workspace = workspace;
    this.#line = line;
    this.#membership = membership;
    this.#mirror = new Mirror(workspace, membership);
    this.#poll = wireAsking(workspace, line, membership, this);
    wireAssigning(workspace, line, membership, () => this.bring());
    let isBringing = membership.brings === location.pathname;
    delete membership.brings;

    line.on("room", ({ room }) => {
      this.#told = "";
      // The class is nowhere in a new room, or after the server has restarted.
      if (isBringing || (!room?.showing && !this.isAside)) this.bring();
      this.#isGoingOn = false;
    });
    line.on("place", ({ place }) => {
      if (!isBringing && isPlace(place)) this.#hear(place, isSent);
    });
    line.on("poll", () => (isBringing = false)); // it is the last of what a page is told as it enters

    workspace.run.asked.listen(() => {
      if (this.#mirror.isDriving) return;
      this.isMoving = this.#hasArrived;
      this.#mirror.stop();
    });
    this.#watchStages();
    workspace.run.changed.listen(() => this.#tell());
  }

  /** An exercise's solution must not reach the class, and the teacher's edit may well be one. */
  get isWithheld() {
    const { edited, recipe } = this.#workspace;
    return Boolean(page.lesson.exercise) && edited && !(this.place?.exhibit && this.place.recipe === recipe);
  }

  /**
   * Goes to the class.
   * @param {Shown} place
   */
  join(place) {
    Object.assign(this, { place, isMoving: false });
    this.#told = "";
    this.#setAside(false);
    this.#mirror.stop();
    void this.#mirror.show(place);
  }

  /** Takes the class to what this page shows. A question that is left behind keeps its votes. */
  bring() {
    const { lesson, stage } = this.#poll.current ?? {};
    if (this.#poll.current && !this.#shows({ lesson, stage })) this.#line.send({ type: "dismiss" });
    if (!this.#shows(this.place)) this.place = this.#blank();
    this.#hasArrived = this.isMoving = true;
    this.#told = "";
    this.#setAside(false);
    this.#tell();
  }

  /**
   * @param {Shown} place
   * @param {boolean} isSent
   */
  #hear(place, isSent) {
    const isOwn = place.by === this.#id && this.isMoving;
    if (isOwn) return this.#tell(); // the moves that were made without a connection
    const goesThere = this.#hasArrived ? !this.isAside : this.#shows(place) || (isSent && !this.#membership.private);
    const isNewExhibit = this.#hasArrived && place.exhibit && !place.exhibit.edited && place.recipe !== this.place?.recipe;
    this.#hasArrived = true;
    if (goesThere || isNewExhibit) return this.join(place);
    this.place = place;
    return this.#setAside(true);
  }

  #watchStages() {
    const workspace = this.#workspace;
    let { stage } = workspace;
    workspace.changed.listen(() => {
      const isOther = stage !== workspace.stage;
      ({ stage } = workspace);
      const { place } = this;
      if (!isOther || this.#mirror.isDriving || !place) return this.changed.emit();
      if (this.#isGoingOn) return this.bring();
      if (!this.#shows(place)) return this.#setAside(true);
      // The stage has opened at its start, which is not where the class is.
      this.isMoving = false;
      return queueMicrotask(() => this.join(place));
    });
    workspace.typed.listen(() => this.changed.emit());

    // "Next" is no glance, unless it would take the class away from a vote.
    document.addEventListener("click", ({ target }) => {
      const way = /** @type {Element} */ (target).closest(waysOn);
      const isVoting = this.#poll.current && !this.#poll.current.closed;
      this.#isGoingOn = way !== null && !this.isAside && !isVoting;
      if (this.#isGoingOn && way instanceof HTMLAnchorElement && !way.hash) saveMembership({ ...this.#membership, brings: way.pathname });
      setTimeout(() => (this.#isGoingOn = false));
    }, { capture: true });
  }

  /** @param {{lesson?: string, stage?: string} | undefined} place */
  #shows(place) {
    return place?.lesson === page.lesson.id && place.stage === this.#workspace.stage?.id;
  }

  /** @param {boolean} isAside */
  #setAside(isAside) {
    this.isAside = this.#membership.private = isAside;
    saveMembership(this.#membership);
    this.changed.emit();
  }

  /** @returns {Shown} the page's stage with the lesson's own code, before anything has happened */
  #blank() {
    const { lesson, stage, variant, language } = this.#workspace.place;
    return { lesson, stage, variant, language, trace: "", position: 0, by: this.#id };
  }

  #tell() {
    const { run, player, place, observing, recipe } = this.#workspace;
    const exhibit = this.place?.exhibit && { ...this.place.exhibit, ...(recipe !== this.place.recipe && { edited: true }) };
    if (!this.isMoving || this.isAside || (!run.ready && !run.problem) || (this.isWithheld && exhibit)) return;
    const action = observing ? undefined : run.steps[place.position]?.action;
    // An exhibit has its code even if that is the lesson's own, so that a change to it can be told.
    const shown = this.isWithheld ? this.#blank() : { ...place, observing, speed: player.speed, action, by: this.#id, ...(exhibit && { exhibit, recipe }) };
    const json = JSON.stringify(shown);
    if (json === this.#told) return;
    if (new Blob([json]).size > limit) return complain(t("room.follow.tooLarge", { limit: limit / 1024 }));
    this.place = shown;
    if (this.#line.send({ type: "place", place: shown })) this.#told = json;
    if (exhibit) this.changed.emit();
  }
}
