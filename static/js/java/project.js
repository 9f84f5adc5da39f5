// A Java recipe is a Project written as JSON, so that whatever stores, compares or shares a recipe takes both languages
// alike. internal/lang/recipe/project.go reads it.

/** @typedef {import("../types.js").SourceFile} SourceFile */
/** @typedef {Omit<import("../types.js").Project, "java">} Project with at least one file, each of a name of its own */
/** @typedef {"starlark" | "java"} Language */

const version = 1;
const opening = `{"java":${version},`;
export const firstFileName = "Main.java";

/**
 * @param {string} recipe
 * @returns {Project | undefined} nothing for Starlark, and for a damaged project, which then shows as the text that it is
 */
export function projectOf(recipe) {
  if (!recipe.startsWith(opening)) return undefined;
  try {
    const { files, main, processes, arguments: given, nodes, setting } = JSON.parse(recipe);
    const texts = [setting ?? "", main, given, nodes, ...files.flatMap((/** @type {SourceFile} */ { name, text }) => [name, text])];
    const isWhole = files.length > 0 && Number.isInteger(processes) && texts.every((text) => typeof text === "string");
    return isWhole ? { files, main, processes, arguments: given, nodes, ...(setting && { setting }) } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Partial<Project> & {files: SourceFile[]}} project */
export function recipeFrom({ files, main = "", processes = 1, arguments: given = "", nodes = "", setting }) {
  return JSON.stringify({ java: version, files, main, processes, arguments: given, nodes, setting });
}

/**
 * @param {string} recipe
 * @returns {Language}
 */
export function languageOf(recipe) {
  return recipe.startsWith(opening) ? "java" : "starlark";
}

/**
 * A recipe's code as one text, without a lesson's fixed files, for a person to compare.
 * @param {string} recipe
 */
export function listingOf(recipe) {
  const files = projectOf(recipe)?.files.filter(({ fixed }) => !fixed);
  if (!files) return recipe;
  return files.map(({ name, text }) => (files.length > 1 ? `// ${name}\n${text}` : text)).join("\n");
}

/**
 * A learner's edit with the present fixed files and setting of the lesson's recipe, which may have been corrected since.
 * @param {string} edit
 * @param {string} lessons
 */
export function withLessonsPart(edit, lessons) {
  const [own, given] = [projectOf(edit), projectOf(lessons)];
  if (!own || !given?.setting) return edit;
  const fixed = given.files.filter((file) => file.fixed);
  const files = own.files.filter((file) => !file.fixed).map((file) => (fixed.some(({ name }) => name === file.name) ? { ...file, name: `./${file.name}` } : file));
  return recipeFrom({ ...given, files: [...files, ...fixed] });
}

/**
 * The files that a recipe is downloaded as.
 * @param {string} recipe
 * @param {string} name for Starlark, which has none of its own
 * @returns {SourceFile[]}
 */
export function sourcesOf(recipe, name) {
  return projectOf(recipe)?.files ?? [{ name: `${name}.${/^zab \d/.test(recipe) ? "zab" : "star"}`, text: recipe }];
}
