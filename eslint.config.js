import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import { apis } from "./lint/apis.js";
import { styles } from "./lint/styles.js";
import { NEWER_SYNTAX } from "./lint/syntax.js";

const floor = { rules: { apis, styles } };

export default [
  { ignores: ["target", "fuzz/target"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", caughtErrorsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["crates/web/page/**/*.js", "crates/arena/src/**/*.js", "site/install.js", "site/file/assets.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["site/**/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["{tests,benches,lint}/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },

  // What is shipped must run on the floor: see docs/site.md.
  {
    files: ["{crates/web/page,site}/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { floor },
    rules: { "floor/apis": "error", "no-restricted-syntax": ["error", ...NEWER_SYNTAX] },
  },
  { files: ["crates/web/page/floor.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["site/offline.js"], languageOptions: { sourceType: "script" } },
  {
    files: ["{crates/web/page,site}/**/*.css"],
    language: "css/css",
    plugins: { css, floor },
    rules: { "floor/styles": "error" },
  },
];
