import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const folders = (...names) => `^(\\.\\./)+(${names.join("|")})/`;

/** The last block that matches a file wins, so each block lists all of its bans. */
const ban = (files, ...patterns) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

const above = (...names) => ({
  regex: folders(...names, "test", "bench", "scripts"),
  message: "Imports run one way: infra and local → functions → contract → domain.",
});
/** The packages that do no I/O and run in a browser as they do in Node. */
const PORTABLE = [
  "@exodus/bytes",
  "@noble/[a-z]+",
  "@scure/base",
  "edmonds-blossom-fixed",
  "es-toolkit",
  "fast-xml-parser",
  "fastest-levenshtein",
  "microdiff",
  "openskill",
  "safe-stable-stringify",
  "zod",
  "zod-openapi",
];
const portable = {
  regex: `^(?!\\.|(${PORTABLE.join("|")})(/|$))`,
  message: "This code also runs in a browser: it imports no I/O, no AWS and no node: module.",
};
const pure = [portable, above("contract", "functions", "local", "infra", "clients")];
const noGame = { regex: "(^|/)games/", message: "The engine and the match know no particular game." };
const noMatch = {
  regex: folders("match", "audit", "tournament"),
  message: "Games and the engine know nothing of matches.",
};
const noAdapter = {
  regex: `${folders("adapters", "api")}|^@aws-|^@middy/|^libsql$|^nodemailer`,
  message: "A use case reaches the world only through its ports.",
};
const wholeZod = {
  selector: "ImportDeclaration[source.value='zod'] > ImportSpecifier[imported.name='z']",
  message: "Use `import * as z`: the named export puts all of zod, with every locale, into each bundle.",
};
const aboveFunctions = above("local", "infra", "clients");

/** The folders of functions/use-cases. Each imports only from those before it, types included. */
const LAYERS = [
  "ports",
  "shared",
  "players",
  "signing",
  "matches",
  "listings",
  "ratings",
  "notices",
  "mail",
  "letters",
  "channels",
  "delivery",
  "accounts",
  "hosting",
  "reactions",
  "replies",
  "audit",
  "operator",
];
// By what is allowed, so that nothing can import a new folder until it has a place in the order.
const laterLayers = (allowed) => ({
  regex: `^\\.\\./(?!\\.\\./|(${allowed.join("|")})/)`,
  message: `Use cases import one way: ${LAYERS.join(" ← ")}.`,
});
const useCases = [aboveFunctions, noAdapter, noGame];

export default defineConfig(
  globalIgnores(["dist", "cdk.out", ".cache", "data"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "no-undef": "off", // The type checker knows the globals.
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["{domain,contract,functions,local,clients,infra,bench,examples}/**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: {
      // Not the project service, which would load the whole program a second time for a file with a `#!` line.
      parserOptions: {
        project: ["tsconfig.json", "clients/web/tsconfig.json"],
        jsDocParsingMode: "type-info",
      },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "@typescript-eslint/require-await": "off", // A synchronous adapter must still reject, not throw.
    },
  },
  { files: ["{contract,functions}/**"], rules: { "no-restricted-syntax": ["error", wholeZod] } },
  {
    files: ["domain/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["process", "Buffer", "console", "crypto", "fetch", "performance", "setTimeout", "setInterval"],
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Draw from the Random that is passed in." },
        { object: "Date", property: "now", message: "Take the time as an argument." },
      ],
      "no-restricted-syntax": [
        "error",
        wholeZod,
        {
          selector: "NewExpression[callee.name='Date'][arguments.length=0]",
          message: "Take the time as an argument.",
        },
        { selector: "ImportExpression", message: "The domain loads nothing at run time." },
      ],
    },
  },
  ban(["domain/**"], ...pure),
  ban(["domain/engine/**"], ...pure, noGame, noMatch),
  ban(["domain/match/**", "domain/audit/**", "domain/tournament/**"], ...pure, noGame),
  ban(["domain/games/**"], ...pure, noMatch),
  ban(["contract/**"], portable, above("functions", "local", "infra", "clients")),
  ban(["functions/**"], aboveFunctions),
  ban(["functions/use-cases/**"], ...useCases),
  LAYERS.map((layer, index) =>
    ban([`functions/use-cases/${layer}/**`], ...useCases, laterLayers(LAYERS.slice(0, index + 1))),
  ),
  ban(["local/**"], above("infra", "clients")),
  ban(["infra/**"], above("local", "clients")),
  ban(["clients/**"], above("functions", "local", "infra")),
  ban(["clients/cli/{serve,demo,doctor}.ts", "clients/cli/operator/**"], above("functions", "infra")),
);
