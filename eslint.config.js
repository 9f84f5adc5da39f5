import js from "@eslint/js";
import globals from "globals";

// tsconfig.worker.json picks workers out by the same names.
const workers = ["**/worker.js", "**/*-worker.js"];

export default [
  js.configs.recommended,
  { ignores: workers, languageOptions: { globals: globals.browser } },
  { files: workers, languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: ["test/js/**"], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "max-lines": ["error", 400],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // It tells old browsers that they are too old, so they must be able to read it.
  { files: ["static/js/support.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
];
