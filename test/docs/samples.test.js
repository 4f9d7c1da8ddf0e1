// Runs the manual's code. A sample marked `fragment` needs a page or a service around it, so only
// its imports are checked. A comment after `console.log(…);` is what that line must print.
import assert from 'node:assert/strict';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/run.js';
import { blockwright, execute, startBlockwright } from '../support/cli.js';
import { standInHub, TOKEN } from '../support/hub.js';
import { scriptedModel } from '../support/model.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(root, 'docs')).map((file) => `docs/${file}`),
].filter((file) => file.endsWith('.md'));

const samplesOf = (page, languages) =>
  [...readFileSync(join(root, page), 'utf8').matchAll(/^```(\w+)( fragment)?\n(.*?)^```/gms)]
    .filter(([, language]) => languages.includes(language))
    .map(([, , fragment, code]) => ({ code, isFragment: Boolean(fragment) }));

/** What the reader is taken to have at hand. */
const FILES = {
  'problem.pddl': `(define (problem p) (:domain blocks) (:objects a b)
    (:init (ontable a) (ontable b) (clear a) (clear b) (handempty)) (:goal (on a b)))`,
  'server.py': 'def double(n: int) -> int:\n    return n * 2\n',
  'plan.txt': '(pick-up a)\n(stack a b)\n',
  'mcpBlockly_project.txt': JSON.stringify({
    blocks: { languageVersion: 0, blocks: [{ type: 'create_mcp', id: 'a' }] },
  }),
};

/** A folder inside the checkout, where `blockwright` can be imported by name. */
function workFolder(t) {
  mkdirSync(join(root, '.cache'), { recursive: true });
  const cwd = mkdtempSync(join(root, '.cache/sample-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  cpSync(join(root, 'stories'), join(cwd, 'stories'), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  return cwd;
}

/** Points the services that a sample names at servers of our own. */
async function withServices(t, code) {
  const services = {
    'http://127.0.0.1:4000/mcp': async () =>
      (await startBlockwright(t, ['serve', join(root, 'stories/showcase.json'), '--port', '0']))
        .url,
    'http://localhost:11434/v1': async () => (await scriptedModel(t, [{ text: 'Hello.' }])).baseUrl,
  };
  for (const [url, start] of Object.entries(services)) {
    if (code.includes(url)) code = code.replaceAll(url, await start());
  }
  return code;
}

async function environment(t) {
  const [hub, model] = [await standInHub(t), await scriptedModel(t)];
  return { HF_ENDPOINT: hub.url, HF_TOKEN: TOKEN, OPENAI_BASE_URL: model.baseUrl };
}

async function runModule(t, cwd, { code, isFragment }) {
  for (const [, names, from] of code.matchAll(/^import \{([^}]+)\} from '(blockwright.*)'/gm)) {
    const exported = await import(from);
    const values = names.match(/(?<!type )\b(?!type\b)\w+/g);
    assert.deepEqual(
      values.filter((name) => !(name in exported)),
      [],
      `from ${from}`,
    );
  }
  if (isFragment) return;
  const input = await withServices(t, code);
  const options = { input, cwd, env: await environment(t) };
  const {
    code: status,
    stdout,
    stderr,
  } = await execute(process.execPath, ['--input-type=module'], options);
  assert.equal(status, 0, stderr);
  for (const [, printed] of code.matchAll(/console\.log\(.*; \/\/ (.*)/g)) {
    assert.ok(stdout.split('\n').includes(printed), `“${printed}” is not in:\n${stdout}`);
  }
}

/** A command that runs until it is stopped, or is only an outline, is checked against its help. */
const LASTING =
  /^(playground|serve|edit|scratch mcp|world (serve|mcp)|lesson preview)|--watch|[A-Z]{3}\b(?<!JSON)/;

async function runCommand(t, cwd, line, isFragment) {
  const words = (await withServices(t, line))
    .match(/'[^']*'|\S+/g)
    .map((word) => word.replace(/^'|'$/g, ''));
  if (isFragment || LASTING.test(line)) {
    const command = words.slice(
      0,
      ['scratch', 'world', 'lesson', 'classroom'].includes(words[0]) ? 2 : 1,
    );
    const { stdout } = await blockwright([...command, '--help']);
    for (const part of [`blockwright ${command.join(' ')}`, ...(line.match(/--[\w-]+/g) ?? [])]) {
      assert.ok(stdout.includes(part), `${part} is not in the help of: ${line}`);
    }
  } else {
    const { code, stdout, stderr } = await blockwright(words, { cwd, env: await environment(t) });
    assert.equal(code, 0, `${line}\n${stdout}${stderr}`);
  }
}

for (const page of PAGES) {
  const samples = { modules: samplesOf(page, ['js', 'ts', 'tsx']), shell: samplesOf(page, ['sh']) };
  const commands = samples.shell.flatMap(({ code, isFragment }) =>
    [
      ...code.matchAll(
        /(?:^|= ?\S+ )(?:blockwright|node dist\/cli\/src\/main\.js) (.*?)(?: +#.*)?$/gm,
      ),
    ].map(([, line]) => ({ line, isFragment })),
  );
  if (samples.modules.length + commands.length === 0) continue;
  test(`the samples of ${page} run`, async (t) => {
    const cwd = workFolder(t);
    for (const { line, isFragment } of commands) await runCommand(t, cwd, line, isFragment);
    for (const sample of samples.modules) await runModule(t, cwd, sample);
  });
}

test('HTML samples and stories use only tags and attributes that exist', () => {
  const { modules } = JSON.parse(readFileSync(join(root, 'dist/custom-elements.json')));
  const known = new Map(modules.map(({ declarations: [each] }) => [each.tagName, each.attributes]));
  const stories = readdirSync(join(root, 'stories')).filter((file) => file.endsWith('.html'));
  const markup = [
    ...PAGES.flatMap((page) => samplesOf(page, ['html']).map(({ code }) => code)),
    ...stories.map((file) => readFileSync(join(root, 'stories', file), 'utf8')),
  ].join('\n');
  const uses = [...markup.matchAll(/<(bw-[\w-]+)([^>]*)>/g)];
  assert.deepEqual([...new Set(uses.map(([, tag]) => tag))].sort(), [...known.keys()].sort());
  for (const [use, tag, rest] of uses) {
    const names = ['id', 'style', 'lang', 'slot', ...known.get(tag).map(({ name }) => name)];
    const used = rest.replace(/="[^"]*"/g, '').match(/\S+/g) ?? [];
    assert.deepEqual(
      used.filter((name) => !names.includes(name)),
      [],
      use,
    );
  }
});
