// The Web Worker. Its first message brings the compiled engine, and each later one is a request as JSON.

const heartbeatInterval = 200;

/** What wasm_exec.js and the engine put in the worker's scope. */
const scope = /** @type {any} */ (globalThis);

/** @param {unknown} error */
function die(error) {
  scope.postMessage({ died: String(error) });
  scope.close();
}

/** @param {{module: WebAssembly.Module, exec: string}} engine */
async function start({ module, exec }) {
  await import(exec);
  const go = new scope.Go();
  scope.zkEngineReady = () => {
    scope.onmessage = answer;
    scope.postMessage({ ready: true });
  };
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  die("the engine exited");
}

/** @param {MessageEvent<string>} event */
async function answer({ data: request }) {
  // The timer fires while the engine waits for a server, and cannot while it is stuck in a recipe.
  const heartbeat = setInterval(() => scope.postMessage({}), heartbeatInterval);
  try {
    const reply = await scope.zkEngine(request, (/** @type {string} */ progress) => scope.postMessage({ progress }));
    scope.postMessage({ reply });
  } catch (error) {
    die(error);
  } finally {
    clearInterval(heartbeat);
  }
}

scope.onmessage = (/** @type {MessageEvent} */ event) => start(event.data).catch(die);
scope.onerror = (/** @type {string} */ message) => {
  die(message);
  return true;
};

export {};
