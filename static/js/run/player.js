/** @import {Run} from "./run.js" */

import { Signal } from "../signal.js";

const stepTime = 1600;
const readingTimePerByte = 35; // by UTF-8 bytes, since a Chinese character says about as much as three letters

/** Steps a run at a pace that can be followed. */
export class Player {
  changed = new Signal();
  playing = false;
  speed = 1;

  #run;
  #lesson;
  #turn = 0;

  /**
   * @param {Run} run
   * @param {{notes: Record<string, string>}} lesson has the narration, which it lingers over
   */
  constructor(run, lesson) {
    this.#run = run;
    this.#lesson = lesson;
  }

  /** Plays to the end of the trace or, from there, by the default schedule. A finished run starts over. */
  async play() {
    const run = this.#run;
    if (!run.ready) return;
    const turn = ++this.#turn;
    this.playing = true;
    this.changed.emit();
    if (!run.view?.canStep) {
      await run.seek(0);
      await this.#linger();
    }
    const followsTrace = run.position < (run.view?.length ?? 0);
    while (turn === this.#turn) {
      const reply = await run.step();
      if (!reply?.view?.canStep || reply.problem || (followsTrace && run.position >= reply.view.length)) break;
      await this.#linger();
    }
    if (turn === this.#turn) this.pause();
  }

  pause() {
    this.#turn++;
    if (!this.playing) return;
    this.playing = false;
    this.changed.emit();
  }

  toggle() {
    if (this.playing) this.pause();
    else void this.play();
  }

  #linger() {
    const note = this.#lesson.notes[this.#run.view?.label ?? ""] ?? "";
    const time = stepTime + new Blob([note]).size * readingTimePerByte;
    return new Promise((resolve) => setTimeout(resolve, time / this.speed));
  }
}
