import js from "@eslint/js";

// tsc finds undefined names, and knows the globals of each file.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
