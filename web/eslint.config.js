import js from "@eslint/js";
import globals from "globals";

const STORAGE_ADVICE = "It throws when blocked. Use storage.js.";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["*.js", "site/*.js"],
    // Safari on iOS 15 cannot parse newer syntax.
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "localStorage", message: STORAGE_ADVICE },
        { name: "sessionStorage", message: STORAGE_ADVICE },
      ],
    },
  },
  { files: ["tests/**", "site/build/**", "examples/*.mjs"], languageOptions: { globals: globals.node } },
];
