// The client: its calls through any server, and what came of each.

/** @import {Cluster} from "../types.js" */
/** @import {Hooks} from "./picture.js" */

import { html, reconcile, setAttributes, setText } from "../dom.js";
import { find } from "../page.js";
import { drawControls } from "./controls.js";

/** @param {Hooks} hooks */
export function createClient({ t, onAction }) {
  const through = html("div", { class: "switch small", role: "group", "aria-label": t("ring.client.through") });
  const calls = html("div", { class: "zab-controls" });
  const offer = html("div", { class: "zab-calls" }, html("span", { class: "aside" }, t("ring.client.through")), through, calls);
  const promises = html("ol", { class: "zab-promises", tabindex: 0, "aria-label": t("ring.client.promises") });
  const element = html("section", { class: "zab-client" }, html("header", {}, html("h2", { class: "label" }, t("ring.client"))), offer, promises);
  let chosen = 1;

  /** @type {Cluster["servers"]} */
  let servers = [];

  function drawOffer() {
    if (chosen > servers.length) chosen = 1;
    /** @param {number} id */
    const choose = (id) => {
      chosen = id;
      drawOffer();
    };
    reconcile(through, servers, ({ id }) => id,
      ({ id }) => html("button", { type: "button", "data-through": id, onclick: () => choose(id) }, String(id)),
      (button, { id }) => setAttributes(button, { "aria-pressed": String(id === chosen) }));
    drawControls(calls, servers[chosen - 1]?.calls ?? [], onAction);
  }

  /**
   * @param {Cluster} cluster
   * @param {boolean} isOpenToAction
   */
  function draw(cluster, isOpenToAction) {
    const made = cluster.promises ?? [];
    ({ servers } = cluster);
    offer.hidden = !isOpenToAction;
    promises.hidden = made.length === 0;
    element.hidden = offer.hidden && promises.hidden;
    drawOffer();
    const isLonger = made.length > promises.childElementCount;
    reconcile(promises, made, (_, index) => index, () => html("li", {}, html("span"), html("b")), (item, { call, outcome, tone }) => {
      setAttributes(item, { "data-tone": tone });
      setText(find("span", item), call);
      setText(find("b", item), outcome);
    });
    if (isLonger) promises.scrollTop = promises.scrollHeight;
  }

  return { element, draw };
}
