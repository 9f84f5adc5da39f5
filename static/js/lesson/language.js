/** @import {Language} from "../java/project.js" */
/** @import {Workspace} from "../workbench/workspace.js" */

import { setAttributes } from "../dom.js";
import { languageOf } from "../java/project.js";
import { findAll, onPress, t } from "../page.js";
import { variantIn } from "../run/forms.js";
import { rememberLanguage } from "../saved/language.js";
import { hideNotice, showNotice } from "../workbench/notice.js";

/**
 * The switch between Java and Starlark, in a lesson that has both.
 * @param {Workspace} workspace
 */
export function wireLanguage(workspace) {
  /** @type {import("../workbench/notice.js").Notice | undefined} */
  let introduction;
  for (const button of findAll("#languages button")) {
    const language = /** @type {Language} */ (button.dataset.language);
    onPress(button, () => {
      rememberLanguage(language);
      if (language === languageOf(workspace.recipe)) return;
      hideNotice(introduction);
      if (language === "starlark") introduction = showNotice({ tone: "plain", message: t("app.language.starlark") });
      void workspace.useLanguage(language);
    });
    workspace.changed.listen(() => {
      const lacks = !variantIn(workspace.variant, language);
      setAttributes(button, {
        "aria-pressed": String(language === languageOf(workspace.recipe)), "aria-disabled": lacks && "true",
        title: lacks ? t("app.language.lacking", { language: button.textContent ?? "" }) : language === "starlark" && t("app.language.starlark"),
      });
    });
  }
}
