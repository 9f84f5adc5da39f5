// The engine's wasm is fetched and compiled once. Every worker, and every restart, gets the same module.

import { find, page } from "../page.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export function engineModule() {
  compiled ??= fetchAndCompile().catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

async function fetchAndCompile() {
  const bar = /** @type {HTMLProgressElement} */ (find("#loading progress"));
  bar.value = 0;
  find("#loading").hidden = false;
  try {
    const response = await fetch(page.engine.wasm);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, controller) {
        bar.value += chunk.length / page.engine.size;
        controller.enqueue(chunk);
      },
    });
    const file = response.body.pipeThrough(counter);
    const wasm = page.engine.gzipped ? file.pipeThrough(new DecompressionStream("gzip")) : file;
    return await WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  } finally {
    find("#loading").hidden = true;
  }
}
