/** The page's styles must work in the browsers that package.json lists. */
export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      // A phone has no cursor, and Safari on a desktop has no touch screen.
      { ignorePartialSupport: true, ignore: ["css3-cursors-grab", "css-touch-action"] },
    ],
    // The plugin doesn't know of these, which iOS 16 lacks.
    "function-disallowed-list": ["color-mix", "light-dark"],
    "declaration-property-value-disallowed-list": {
      "text-decoration": [/\s/],
      content: [/["')]\s*\//],
      "/^(align|justify|place)-/": [/\bsafe\b/],
    },
  },
};
