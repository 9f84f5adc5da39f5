// What can be told of a text without compiling it.

/** @import {Language} from "./project.js" */

import { bareCode, highlight } from "../editor/highlight.js";
import { firstFileName, recipeFrom } from "./project.js";

const signsOf = {
  starlark: /^(?:def \w+\(.*\):|(?:client|node)\(.*\)) *(?:#.*)?$/m,
  java: /^\s{0,80}(?:(?:import|package) [\w .*]+;|(?:\w+ ){0,4}(?:class|interface|enum|record) \p{L}.*)|\bnew [A-Z][\w.]*[(<[].{0,300}[;{]|\bSystem\.(?:out|err)\.print/mu,
};

/**
 * @param {string} text
 * @returns {Language | undefined} nothing if it could be a part of either
 */
export function guessLanguage(text) {
  /** @param {Language} language */
  const shows = (language) => signsOf[language].test(bareCode(highlight(text, language)).replaceAll("\u00a0", " "));
  return shows("starlark") ? "starlark" : shows("java") ? "java" : undefined;
}

/**
 * The name that Java gives a file with this text.
 * @param {string} text
 */
export function fileNameFor(text) {
  const declarations = bareCode(highlight(text, "java")).matchAll(/[{}]|\bpublic\b|(?<![.\w])(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu);
  let [depth, isPublic] = [0, false];
  /** @type {string | undefined} */
  let first;
  for (const [word, name] of declarations) {
    if (depth === 0 && name && isPublic) return `${name}.java`;
    if (depth === 0) first ??= name;
    isPublic = word === "public";
    depth += { "{": 1, "}": -1 }[word] ?? 0;
  }
  return first && `${first}.java`;
}

/**
 * Makes a recipe of a whole program.
 * @param {string} text
 * @param {Language | undefined} language
 */
export function recipeOfText(text, language = guessLanguage(text)) {
  return language === "java" ? recipeFrom({ files: [{ name: fileNameFor(text) ?? firstFileName, text }] }) : text;
}
