/** @import {View} from "../types.js" */

import { setText } from "../dom.js";
import { find, page, t } from "../page.js";
import { createStage } from "../picture/stage.js";
import { Signal } from "../signal.js";

/** The picture with its caption and narration. It needs no engine, so it is the first thing that a page draws. */
export function createScene() {
  /** @type {Signal<string>} */
  const acted = new Signal();
  /** @type {Signal<string>} */
  const nodeSelected = new Signal();
  /** @type {Signal<string>} */
  const clientSelected = new Signal();
  /** Asks for a place in the code to be shown. @type {Signal<{file?: string, line?: number}>} */
  const placeSelected = new Signal();
  /** Says that the picture does not fit. */
  const cramped = new Signal();
  const stage = createStage(find("#stage"), {
    t,
    onAction: (action) => acted.emit(action),
    onSelectNode: (path) => nodeSelected.emit(path),
    onSelectClient: (name) => clientSelected.emit(name),
    onCramped: () => cramped.emit(),
  });

  return {
    acted,
    nodeSelected,
    clientSelected,
    placeSelected,
    cramped,
    /**
     * @param {View} view
     * @param {{animate?: boolean, speed?: number, readOnly?: boolean, narrate?: boolean}} [options]
     */
    draw({ frame, label, position }, { animate = false, speed = 1, readOnly = false, narrate = true } = {}) {
      const failed = frame.checks?.find(({ state }) => state === "failed");
      find("#scene").dataset.position = String(position);
      setText(find("#headline"), frame.headline);
      setText(find("#detail"), frame.detail ?? "");
      setText(find("#narration"), (narrate && label && page.lesson.notes[label]) || "");
      setText(find("#alarm"), failed ? t("app.check.alarm", { title: failed.title, detail: failed.detail ?? "" }) : "");
      stage.draw(frame, { animate, speed, readOnly });
    },
  };
}

/** @typedef {ReturnType<typeof createScene>} Scene */

/** Scrolls to the picture. From below, the nearest part of it would be the margin that it has on a phone. */
export function revealScene() {
  const scene = find("#scene");
  const { top, bottom } = scene.getBoundingClientRect();
  scene.scrollIntoView({ block: top < 0 && bottom < innerHeight / 2 ? "start" : "nearest" });
}
