// What the picture cannot say of a run on a server: that it waits, that this is its past, and where its tree is.

/** @import {Run} from "../run/run.js" */
/** @import {Workspace} from "./workspace.js" */

import { html, setAttributes, setText } from "../dom.js";
import { find, t } from "../page.js";

const longWait = 1500;

/** @param {Workspace} workspace */
export function wireLiveRun(workspace) {
  const { run, player } = workspace;
  const goToNow = () => {
    player.pause();
    void run.seek(run.view?.live?.now ?? run.position);
    find("#step").focus({ preventScroll: true });
  };
  const [sentence, command] = [html("p", {}), html("code", {})];
  const toNow = html("button", { type: "button", id: "to-now", class: "button small", onclick: goToNow }, t("liverun.toNow"));
  const note = html("div", { class: "note", hidden: true }, sentence, toNow);
  const sandbox = html("details", { id: "sandbox-path", hidden: true },
    html("summary", {}, t("liverun.sandbox")), html("p", {}, t("liverun.sandbox.path")), command);
  find("#live-state").append(note);
  find("#guide-text").prepend(sandbox);

  let isSlow = false;
  const draw = () => {
    const live = run.ready ? run.view?.live : undefined;
    const state = stateOf(run, isSlow);
    const isPast = state === "past" || state === "pastAndOut";
    setAttributes(note, { hidden: !state, "data-state": state, "data-tone": state === "out" || state === "pastAndOut" ? "bad" : "warn" });
    setText(sentence, state ? t(`liverun.${state}`, { position: run.position, now: live?.now ?? 0 }) : "");
    setAttributes(toNow, { hidden: !isPast });
    setAttributes(find("#scene"), { "data-past": isPast });
    setAttributes(sandbox, { hidden: workspace.backend !== "live" || !live?.sandbox });
    setText(command, `ls -R ${live?.sandbox ?? ""}`);
  };
  run.changed.listen(draw);

  let timer = 0;
  /** @param {boolean} isBusy */
  const time = (isBusy) => {
    clearTimeout(timer);
    /** @param {boolean} slow */
    const setSlow = (slow) => {
      if (slow === isSlow) return;
      isSlow = slow;
      draw();
    };
    setSlow(false);
    if (isBusy && run.setup.socket && run.view) timer = window.setTimeout(() => setSlow(true), longWait);
  };
  run.busy.listen(time);
  run.replaying.listen(() => time(true));
}

/**
 * @param {Run} run
 * @param {boolean} isSlow a request has gone unanswered for a while
 */
function stateOf({ ready, view, problem }, isSlow) {
  if (!ready || !view) return isSlow && !problem ? "slow" : undefined;
  const { live, position, offScript } = view;
  if (live && position < live.now) return live.out ? "pastAndOut" : "past";
  if (live?.out) return "out";
  if (isSlow) return "slow";
  return offScript ? "offScript" : undefined;
}
