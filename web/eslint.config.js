import js from "@eslint/js";
import globals from "globals";

const STORAGE_ADVICE = "It throws when blocked. Use remember and recall, in storage.js.";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["*.js"],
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
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
