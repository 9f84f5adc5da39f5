// Finds the moment at which the server can be reached again. A websocket is no good for that: a browser opens one
// at a time, lets it hang, and delays the next by seconds once many have failed.

/** A session may still be saved for this long, so the server is asked often. */
const urgentTime = 45_000;
const urgent = { interval: 400, timeout: 2000 };
const calm = { interval: 3000, timeout: 10_000 };
const firstServerError = 500;

/**
 * @param {string} address of something cheap
 * @param {() => void} onReached is called once
 * @returns {() => void} gives up
 */
export function awaitServer(address, onReached) {
  /** @type {Set<AbortController>} */
  const asking = new Set();
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  const stop = () => {
    clearTimeout(timer);
    for (const request of asking) request.abort();
    asking.clear();
  };

  // One question does not wait for the last, which the network may have swallowed.
  const ask = async (elapsed = 0) => {
    const { interval, timeout } = elapsed < urgentTime ? urgent : calm;
    timer = setTimeout(ask, interval, elapsed + interval);
    const request = new AbortController();
    asking.add(request);
    const giveUp = setTimeout(() => request.abort(), timeout);
    // A proxy answers for a server that is down, but with an error of this kind.
    const isUp = await fetch(address, { cache: "no-store", signal: request.signal }).then(({ status }) => status < firstServerError, () => false);
    clearTimeout(giveUp);
    if (!asking.delete(request) || !isUp) return;
    stop();
    onReached();
  };
  void ask();
  return stop;
}
