/** @import {Workspace} from "./workspace.js" */

import { html, setText } from "../dom.js";
import { download, wireUpload } from "../files.js";
import { find, findAll, messageOf, page, t } from "../page.js";
import { encodeLink } from "../saved/link.js";
import { openDialog } from "./dialog.js";
import { replaceRecipe } from "./recipe.js";

const recipeLimit = 64 * 1024;
const traceLimit = 512 * 1024;

/**
 * The dialog with the share link, and with the trace and the recipe as files.
 * @param {Workspace} workspace
 */
export function wireShare(workspace) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#share-dialog"));
  /** @param {string} selector */
  const field = (selector) => /** @type {HTMLInputElement} */ (find(selector));
  const [link, embed, trace] = [field("#share-link"), field("#share-embed"), field("#share-trace")];
  /** @param {string} message */
  const say = (message, tone = "good") => {
    find("#share-message").dataset.tone = tone;
    setText(find("#share-message"), message);
  };
  /** @param {unknown} error */
  const onError = (error) => say(messageOf(error), "bad");

  find("#share").addEventListener("click", async () => {
    workspace.player.pause();
    const { place } = workspace;
    say("");
    link.value = embed.value = "";
    trace.value = place.trace;
    await encodeLink(place).then((fragment) => {
      const address = location.origin + location.pathname;
      const frame = { src: `${address}?embed#${fragment}`, width: 800, height: 640, title: document.title };
      link.value = `${address}#${fragment}`;
      embed.value = html("iframe", frame).outerHTML;
    }, onError);
    openDialog("#share-dialog");
    link.select();
  });

  for (const button of findAll("[data-copy]")) {
    button.addEventListener("click", async () => {
      const source = field(`#${button.dataset.copy}`);
      source.select();
      try {
        await navigator.clipboard.writeText(source.value);
        say(t("app.share.copied"));
      } catch {
        say(t("app.share.copyByHand"), "plain"); // a page on plain HTTP has no clipboard
      }
    });
  }

  /** @param {string} text */
  const loadTrace = async (text) => {
    const { place } = workspace;
    trace.value = text;
    const reply = await workspace.loadTrace(text, 0);
    if (reply?.problem?.source !== "trace" || reply.view?.length) return dialog.close();
    say(reply.problem.message, "bad");
    return workspace.goTo(place);
  };
  find("#load-trace").addEventListener("click", () => loadTrace(trace.value));
  wireUpload(find("#upload-trace"), { limit: traceLimit, onText: loadTrace, onError });
  wireUpload(find("#upload-recipe"), {
    limit: recipeLimit,
    onText(text) {
      dialog.close();
      return replaceRecipe(workspace, text);
    },
    onError,
  });
  const name = page.lesson.id || "sandbox";
  find("#download-trace").addEventListener("click", () => download(`${name}.trace`, trace.value));
  find("#download-recipe").addEventListener("click", () => download(`${name}.star`, workspace.recipe));
}
