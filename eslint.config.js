import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noImportCycles } from './scripts/import-cycles.js';
import { root } from './scripts/run.js';

/** The siblings that each core may import. Each may also import `base` and `work`. */
const cores = {
  mcp: [],
  program: ['mcp'],
  codegen: ['program'],
  deploy: [],
  assistant: ['mcp', 'program', 'codegen', 'deploy'],
  sb3: [],
  scratch: ['sb3', 'mcp'],
  blocksworld: ['mcp'],
  lesson: ['mcp', 'program', 'codegen', 'sb3', 'scratch', 'blocksworld'],
};
const mayImport = {
  base: [],
  work: [],
  ...cores,
  classroom: ['lesson', 'program', 'assistant'],
  elements: Object.keys(cores),
  cli: [...Object.keys(cores), 'classroom'],
};

/** Files that only run in Node. */
const nodeOnly = (name) =>
  ({
    cli: ['packages/cli/**'],
    classroom: ['packages/classroom/src/*.ts', 'packages/classroom/src/!(pages)/**'],
  })[name] ?? [`packages/${name}/src/{node,dbos}{.ts,/**}`];

/** Forbids both `import … from` and `import()` of what matches. */
const forbid = (pattern, message) => ({
  selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=/${pattern.replaceAll('/', '\\u002F')}/]`,
  message,
});

function packageRules(name, siblings) {
  const names = Object.keys(mayImport).join('|');
  const common = name === 'base' ? [] : ['base', 'work'];
  const allowed = [...new Set([...common, name, ...siblings])].join('|');
  const always = [
    forbid(`^(blockwright/|#)(?!(${allowed})(/|$))`, `${name} may import only: ${allowed}.`),
    forbid(`^[.].*/(${names})/src/`, 'Import a sibling by its subpath, not by a relative path.'),
    ...(name === 'elements'
      ? []
      : [forbid('^@?(lit|blockly)(/|$)', 'Only elements may import Lit or Blockly.')]),
  ];
  const portable = forbid(
    '^node:|/node([.]js)?$',
    'Only cli, classroom and node entries may use Node.',
  );
  return [
    {
      files: [`packages/${name}/**`],
      rules: { 'no-restricted-syntax': ['error', ...always, portable] },
    },
    { files: nodeOnly(name), rules: { 'no-restricted-syntax': ['error', ...always] } },
  ];
}

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { rules: { 'no-eval': 'error', 'no-implied-eval': 'error', 'no-new-func': 'error' } },
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  Object.entries(mayImport).flatMap(([name, siblings]) => packageRules(name, siblings)),
  noImportCycles(root),
);
