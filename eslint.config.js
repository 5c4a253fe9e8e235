import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: [".venv/", "assets/web/discord-sdk.js"] },
  js.configs.recommended,
  // The page must work in the browsers that package.json lists.
  {
    ...compat.configs["flat/recommended"],
    files: ["assets/web/**"],
    settings: { lintAllEsApis: true },
  },
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/[(][?]<[=!]/]", message: "iOS 16 has no lookbehind." },
        { selector: "StaticBlock", message: "iOS 16 has no static blocks." },
      ],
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
