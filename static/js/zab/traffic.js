// The messages in flight, as buttons that a keyboard or a finger can reach.

/** @import {Cluster, Packet} from "../types.js" */
/** @import {Hooks} from "./picture.js" */

import { html, reconcile, setAttributes, setText } from "../dom.js";
import { colorOfVote } from "./packets.js";

/** @param {Hooks} hooks */
export function createTraffic({ t, opens }) {
  const [list, hint] = [html("div", { class: "zab-queue" }), html("p", { class: "aside" })];
  const element = html("section", { class: "zab-traffic", tabindex: -1 }, html("header", {}, html("h2", { class: "label" }, t("ring.traffic"))), list, hint);

  /** @param {Packet} packet */
  const create = ({ id }) => html("button", { type: "button", "aria-haspopup": "dialog", ...opens(`packet ${id}`) }, html("span"), html("b"));

  /**
   * @param {Cluster} cluster
   * @param {boolean} isOpenToAction
   */
  function draw({ packets = [] }, isOpenToAction) {
    const flying = packets.filter(({ fate }) => !fate);
    reconcile(list, flying, ({ id }) => id, create, (button, packet) => {
      const { from, to, family, label, held, card } = packet;
      setAttributes(button, { "data-family": family, "data-color": colorOfVote(packet), "data-held": held, "data-route": `${from} ${to}`, title: card.title });
      setText(/** @type {Element} */ (button.firstElementChild), `${from}→${to}`);
      setText(/** @type {Element} */ (button.lastElementChild), label);
    });
    setText(hint, t(`ring.hint.${isOpenToAction ? "act" : "look"}${flying.length === 0 ? ".none" : ""}`));
  }

  return { element, draw };
}
