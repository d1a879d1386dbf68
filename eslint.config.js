import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: [".venv/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      "prefer-const": "error",
      "no-restricted-globals": ["error", { name: "fetch", message: "Call it through engine.js." }],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Users' text must stay text." })),
      ],
    },
  },
  { files: ["**/engine.js"], rules: { "no-restricted-globals": "off" } },
];
