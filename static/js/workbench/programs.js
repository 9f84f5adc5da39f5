// What becomes of a program that arrives whole: pasted, or as files.

/** @import {Opened} from "../java/open.js" */
/** @import {Workspace} from "./workspace.js" */

import { checkSize } from "../java/open.js";
import { languageOf, projectOf, recipeFrom, withLessonsPart } from "../java/project.js";
import { guessLanguage, recipeOfText } from "../java/recognize.js";
import { messageOf, page, t } from "../page.js";
import { variantIn } from "../run/forms.js";
import { encodeLink } from "../saved/link.js";
import { showNotice } from "./notice.js";

/**
 * Single files join a Java recipe of the learner's own, each in the place of one of its name. All else is a new recipe.
 * @param {Opened} opened
 * @param {string | undefined} own
 * @returns {{recipe: string, isNew: boolean}}
 */
export function recipeWith({ files, isFolder }, own) {
  const [first] = files;
  if (first && files.length === 1 && !/\.(?:java|properties)$/i.test(first.name)) {
    return { recipe: recipeOfText(first.text, first.name.endsWith(".star") ? "starlark" : guessLanguage(first.text)), isNew: true };
  }
  const given = projectOf(own ?? "");
  const project = isFolder && !given?.setting ? undefined : given;
  // A file that was handed in is named for its student, and not for its class.
  const named = files.map((file) => {
    const name = `${/^public\s+(?:final\s+)?class\s+(\w+)/m.exec(file.text)?.[1]}.java`;
    return project?.setting && project.files.some((other) => other.name === name && !other.fixed) ? { ...file, name } : file;
  });
  const all = [...new Map([...(project?.files ?? []).filter(({ text }) => text.trim()), ...named].map((file) => [file.name, file])).values()];
  checkSize(all.length, new Blob(all.map(({ text }) => text)).size);
  return { recipe: withLessonsPart(recipeFrom({ ...project, files: all }), project ? (own ?? "") : ""), isNew: !project };
}

/**
 * @param {Workspace} workspace
 * @param {string} recipe
 * @param {{clearRun?: boolean}} [options]
 */
export function openProgram(workspace, recipe, { clearRun = true } = {}) {
  const fits = languageOf(recipe) === "java" ? projectOf(recipe)?.setting : variantIn(workspace.variant, "starlark");
  if (page.lesson.id && !fits) return offerSandbox(recipe);
  if (workspace.observing) workspace.backend = "page";
  return workspace.replaceRecipe(recipe, { clearRun });
}

/**
 * A lesson's checks and traces are for its own code.
 * @param {string} recipe
 */
async function offerSandbox(recipe) {
  try {
    const address = `../../sandbox/#${await encodeLink({ lesson: "", variant: languageOf(recipe) === "java" ? "java" : "recipe", recipe, trace: "", position: 0 })}`;
    showNotice({ tone: "plain", message: t("app.open.notHere", { title: page.lesson.title }), actions: { [t("app.open.inSandbox")]: () => location.assign(address) } });
  } catch (error) {
    showNotice({ message: messageOf(error) });
  }
}
