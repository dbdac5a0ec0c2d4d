import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["games/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["installer/web/**"], languageOptions: { globals: globals.node } },
];
