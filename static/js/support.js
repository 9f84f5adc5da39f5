// A classic script in ES5, which any browser can read. One that cannot run the page gets a message in its place.
// docs/browsers.md says which those are.
(function () {
  function isSupported() {
    try {
      return (
        typeof WebAssembly.compileStreaming === "function" &&
        typeof CompressionStream === "function" &&
        typeof Worker === "function" &&
        typeof [].toSorted === "function" &&
        "popover" in HTMLElement.prototype &&
        CSS.supports("selector(&)") &&
        CSS.supports("selector(:has(a))") &&
        CSS.supports("container-type: inline-size") &&
        CSS.supports("color: color-mix(in srgb, red, blue)")
      );
    } catch (error) {
      if (error instanceof ReferenceError || error instanceof TypeError) return false;
      throw error;
    }
  }

  // Modules run just after this. They stop at once, for lack of the page's data, and so fetch no engine and join no room.
  function replacePage() {
    document.removeEventListener("readystatechange", replacePage);
    var script = /** @type {Element} */ (document.querySelector("script[data-advice]"));
    var main = document.createElement("main");
    main.className = "outdated";
    main.appendChild(document.createElement("h1")).textContent = script.getAttribute("data-title");
    main.appendChild(document.createElement("p")).textContent = script.getAttribute("data-advice");
    document.body = document.createElement("body");
    document.body.appendChild(main);
  }

  /**
   * Before iOS 18.3 a tap outside leaves a popover open (WebKit bug 267688).
   * @param {Event} event
   */
  function dismissPopovers(event) {
    var target = /** @type {Element} */ (event.target);
    var button = target.closest("button");
    var own = button && button.popoverTargetElement;
    document.querySelectorAll(':popover-open:not([popover="manual"])').forEach(function (popover) {
      if (!popover.contains(target) && popover !== own) /** @type {HTMLElement} */ (popover).hidePopover();
    });
  }

  if (isSupported()) document.addEventListener("pointerdown", dismissPopovers);
  else document.addEventListener("readystatechange", replacePage);
})();
