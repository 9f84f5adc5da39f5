// Only an exported site loads this. It has the browser keep the whole course for use offline.

// This file is at assets/HASH/js/export/, and the service worker at the site's top.
const serviceWorker = new URL("../../../../service-worker.js", import.meta.url);

// A stage embedded in someone's blog should not make each reader download the course.
if (!new URLSearchParams(location.search).has("embed")) {
  addEventListener("load", () => {
    // Browsers offer none over plain HTTP, and may refuse one in a private window. The site then works online only.
    navigator.serviceWorker?.register(serviceWorker).catch(() => {});
  });
}
