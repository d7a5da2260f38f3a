// Lint rules for the report's page, the npm package, the playground, the tools and their tests.
import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Text from a map must stay text." })),
      ],
    },
  },
  { files: ["apps/cli/report/page/*.js", "bindings/js/{src,playground}/**/*.js", "examples/js/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/schema/*.js", "tests/gltf/*.js", "tests/bindgen/*.js", "tests/manual/*.js", "tests/studio/*.js", "tools/**/*.js", "bindings/js/bench/*.js"], languageOptions: { globals: globals.node } },
  // The tests run in Node and hand functions to the page.
  { files: ["tests/report/*.js", "tests/support/*.js", "bindings/js/tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
