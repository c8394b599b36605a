import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, showFault: "readonly", gameRequest: "readonly", packedGame: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
