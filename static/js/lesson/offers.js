// Which controls a stage offers: those that the lesson's runs have used so far, so that a learner meets one at a time.

/** @import {Stage} from "../types.js" */

const moves = ["step", "event", "pick", "timeout"];
/** What undoes a fault or brings it to its end comes with that fault. @type {Record<string, string[]>} */
const companions = {
  cut: ["heal"],
  pause: ["resume"],
  stop: ["start"],
  partition: ["mend"],
  hold: ["release"],
  stall: ["retry"],
  send: ["serve", "deliver"],
  serve: ["deliver"],
};

/** @param {string} trace */
function verbsOf(trace) {
  return trace.split("\n").flatMap((line) => /^\s*([a-z][a-z-]*)(?:\s|$)/i.exec(line)?.[1]?.toLowerCase() ?? []).filter((verb) => verb !== "zk-trace");
}

/**
 * @param {Stage[]} stages
 * @param {Stage} stage
 * @param {(name: string) => string} textOf a trace of the lesson
 * @returns {{controls: string[], needsShell: boolean}}
 */
export function offersOf(stages, stage, textOf) {
  if (stage.kind !== "goal") return { controls: [], needsShell: false };
  const runs = stages.slice(0, stages.indexOf(stage) + 1).flatMap(({ kind, trace, solution }) => (kind === "goal" ? [trace, solution] : trace));
  const verbs = runs.flatMap((name) => verbsOf(textOf(name)));
  const controls = new Set([...moves, ...verbs, ...verbs.flatMap((verb) => (Object.hasOwn(companions, verb) && companions[verb]) || [])]);
  /** @param {string[]} all */
  const commands = (all) => all.filter((verb) => verb === "shell").length;
  const given = verbsOf(textOf(stage.trace)).slice(0, stage.at);
  return { controls: [...controls], needsShell: commands(verbsOf(textOf(stage.solution))) > commands(given) };
}
