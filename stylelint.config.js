/** The page's styles must work in the browsers that package.json lists. */
export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true }],
    // The plugin doesn't know of these, which iOS 16 lacks.
    "function-disallowed-list": ["color-mix", "light-dark"],
    "declaration-property-value-disallowed-list": {
      "text-decoration": [/\s/],
      content: [/["')]\s*\//],
      "/^(align|justify|place)-/": [/\bsafe\b/],
    },
  },
};
