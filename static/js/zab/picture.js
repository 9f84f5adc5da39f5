// The picture of a ZAB run: the ring, and beside it the logs, the client and the messages in flight.

/** @import {Control, Frame, Translate} from "../types.js" */
/** @import {Picture, PictureOptions} from "../workbench/scene.js" */

import { fill, html, setAttributes, setText } from "../dom.js";
import { createCard } from "./card.js";
import { createClient } from "./client.js";
import { drawControls } from "./controls.js";
import { createLogs } from "./logs.js";
import { createRing } from "./ring.js";
import { createTraffic } from "./traffic.js";

/**
 * What the parts share.
 * @typedef {object} Hooks
 * @property {Translate} t
 * @property {(action: string) => void} onAction
 * @property {(key: string) => import("../dom.js").Attributes} opens makes an element open the card of that key
 * @property {() => void} onCramped
 */

/**
 * @typedef {object} Pace how an action is shown
 * @property {number} duration in milliseconds; 0 to show only its end
 * @property {number} turn the share of that after which messages have arrived and timers run out, and the servers respond
 */

// How long an action takes to show, in milliseconds. While playing it fills the player's whole beat, so that nothing stands still.
const stepTime = 1000;
const playTime = 1600;
const shortestPause = 100;
const arrival = 0.45;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} element
 * @param {PictureOptions} options
 * @returns {Picture}
 */
export function createPicture(element, { t, onAction = () => {}, onCramped = () => {} }) {
  const card = createCard(t, onAction);
  /** @type {Hooks} */
  const hooks = { t, onAction, onCramped, opens: card.opens };
  const [ring, logs, client, traffic] = [createRing(hooks), createLogs(hooks), createClient(hooks), createTraffic(hooks)];
  const clock = html("span", { class: "zab-clock", title: t("ring.clock") });
  const controls = html("div", { class: "zab-controls zab-bar" });
  const root = html("div", { class: "zab" },
    html("div", { class: "zab-network" }, clock, ring.element, controls),
    html("div", { class: "zab-side", tabindex: 0, role: "group", "aria-label": t("ring.side") }, logs.element, client.element, traffic.element),
    card.element);
  fill(element, root);
  const showTime = createClock(clock);
  let pending = 0;
  let lastDrawn = 0;

  return {
    draw(/** @type {Frame} */ frame, { animate = false, speed = 1, playing = false, offered } = {}) {
      const { cluster } = frame;
      if (!cluster) return;
      const duration = animate && !lessMotion.matches ? (playing ? playTime : stepTime) / speed : 0;
      const isOpenToAction = offered?.length !== 0;
      /** @type {Control[]} */
      const general = (isOpenToAction && frame.controls) || [];
      const hasCause = cluster.packets?.some(({ fate }) => fate === "delivered") || cluster.servers.some(({ timedOut }) => timedOut);
      const turn = hasCause ? arrival : 0;
      setAttributes(root, { "data-servers": cluster.servers.length });
      ring.move(cluster, { duration, turn });
      const change = () => {
        ring.change();
        logs.draw(cluster);
        client.draw(cluster, isOpenToAction);
      };
      clearTimeout(pending);
      // At a speed at which the next action comes first, the servers would never change.
      if (duration * turn > shortestPause && performance.now() - lastDrawn > duration * turn) pending = window.setTimeout(change, duration * turn);
      else change();
      lastDrawn = performance.now();
      traffic.draw(cluster, isOpenToAction);
      card.draw(cluster, isOpenToAction);
      drawControls(controls, general, onAction);
      showTime(frame.clock, duration * (turn || 1));
    },
    loosen: card.close,
  };
}

/**
 * Virtual time runs on to each action's moment, and does not jump there.
 * @param {HTMLElement} element
 */
function createClock(element) {
  let shown = 0;
  let request = 0;
  /**
   * @param {number} millis
   * @param {number} duration
   */
  return (millis, duration) => {
    cancelAnimationFrame(request);
    const [from, began] = [shown, performance.now()];
    const tick = () => {
      const done = duration === 0 || from === millis ? 1 : Math.min(1, (performance.now() - began) / duration);
      shown = from + (millis - from) * done;
      setText(element, `${(shown / 1000).toFixed(3)} s`);
      if (done < 1) request = requestAnimationFrame(tick);
    };
    tick();
  };
}
