/** @import {Check} from "../types.js" */

import { html, reconcile, setAttributes, setText } from "../dom.js";
import { find, t } from "../page.js";

/** @param {Check[]} checks */
export function drawChecks(checks) {
  find("#checks").hidden = checks.length === 0;
  reconcile(
    find("#checks ul"),
    checks,
    ({ id }) => id,
    ({ id }) =>
      html(
        "li",
        { "data-check": id },
        html("span", { class: "check-mark", role: "img" }),
        html("span", { class: "check-title" }),
        html("span", { class: "check-detail" }),
      ),
    (item, { state, title, detail = "" }) => {
      setAttributes(item, { "data-state": state, title: detail || null });
      const meaning = t(`app.check.${state}`);
      setAttributes(find(".check-mark", item), { "aria-label": meaning, title: meaning });
      setText(find(".check-title", item), title);
      setText(find(".check-detail", item), state === "failed" ? detail : "");
    },
  );
}
