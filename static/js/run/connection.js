/** @import {Run} from "./run.js" */

const firstRetry = 1000;
const longestRetry = 10_000;

/**
 * While a run is on a server, collects what happens there by itself, and opens the run again if it is lost.
 * @param {Run} run
 * @param {object} options
 * @param {() => number} options.interval milliseconds between polls
 * @param {() => unknown} options.reopen
 * @param {(source: string) => boolean} [options.mayPass] whether a problem from another source than the backend is worth a new try
 */
export function keepConnected(run, { interval, reopen, mayPass = () => false }) {
  let retry = firstRetry;
  const isLost = () => !run.ready && run.problem && (run.problem.source === "backend" || mayPass(run.problem.source));
  const tick = async () => {
    if (isLost()) {
      await sleep(retry);
      retry = Math.min(2 * retry, longestRetry);
      if (isLost()) await reopen();
    } else if (run.setup.socket && run.ready) {
      retry = firstRetry;
      await run.poll();
    }
    setTimeout(tick, interval());
  };
  void tick();

  // A page that the browser keeps for its Back button would keep its websocket, and so its sandbox and its seat.
  addEventListener("pagehide", () => run.setup.socket && run.suspend());
  addEventListener("pageshow", ({ persisted }) => persisted && run.setup.socket && reopen());
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
