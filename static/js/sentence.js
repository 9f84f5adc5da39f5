// Fills in a sentence of the catalogue, as internal/base/text does.

const choice = /\{(\w+), plural,((?: [=\w]+ \{(?:[^{}]|\{\w+\})*\})+)\}/g;
const form = / ([=\w]+) \{((?:[^{}]|\{\w+\})*)\}/g;

/** @type {Record<string, Intl.PluralRules>} */
const pluralRules = {};

/**
 * @param {string} sentence
 * @param {Record<string, string | number>} args
 * @param {string} lang
 */
export function fillIn(sentence, args, lang) {
  return sentence
    .replace(choice, (_, name, forms) => formFor(Number(args[name]), forms, lang).replaceAll("#", `{${name}}`))
    .replace(/( ?)\{(\w+)\}( ?)/g, (_, before, name, after) => {
      const value = String(args[name] ?? `{${name}}`);
      if (lang !== "zh") return before + value + after;
      // Chinese sets no space beside a full-width mark.
      return (/^[（“「《]/.test(value) ? "" : before) + value + (/[）”」》。]$/.test(value) ? "" : after);
    });
}

/**
 * @param {number} number
 * @param {string} forms
 * @param {string} lang
 * @returns {string}
 */
function formFor(number, forms, lang) {
  const byLabel = Object.fromEntries([...forms.matchAll(form)].map(([, label, words]) => [label, words]));
  pluralRules[lang] ??= new Intl.PluralRules(lang);
  return byLabel[`=${number}`] ?? byLabel[pluralRules[lang].select(number)] ?? byLabel.other;
}
