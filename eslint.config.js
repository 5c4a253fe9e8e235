import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "assets/web/discord-sdk.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      // Names and typed text are only ever text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
];
