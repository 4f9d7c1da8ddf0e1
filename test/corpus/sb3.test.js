import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openArchive } from '#sb3/archive';
import {
  decompile,
  formatDiagnostic,
  LANGUAGES,
  parseScripts,
  translateProject,
} from 'blockwright/sb3';
import { describe, listen, load, play, validate } from '../sb3/official.js';
import { build, errorsOf } from '../sb3/support.js';

const folder = join(process.env.CORPUS, 'scratch');
const projects = (set) =>
  readdirSync(join(folder, set), { recursive: true })
    .filter((name) => name.endsWith('.sb3'))
    .sort()
    .map((name) => [name, readFileSync(join(folder, set, name))]);

const snippets = readFileSync(join(folder, 'lesson-text/snippets.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

for (const [name, english, least] of [
  ['English', true, 353],
  ['translated', false, 410],
]) {
  test(`at least ${least} ${name} lesson snippets parse`, (t) => {
    const set = snippets.filter(({ lang }) => (lang === 'en') === english);
    let parsed = 0;
    for (const { text, lang } of set) {
      const errors = errorsOf(parseScripts(text, { language: lang }));
      if (errors.length === 0) parsed++;
      for (const { line, col } of errors) assert.match(text.split('\n')[line - 1][col - 1], /\S/);
    }
    t.diagnostic(`${parsed} of ${set.length}`);
    assert.ok(parsed >= least);
  });
}

async function roundTrip(original) {
  const { files, diagnostics } = await decompile(original);
  assert.deepEqual(errorsOf({ diagnostics }), []);
  const rebuilt = await build(files);
  await validate(rebuilt.sb3);
  const [before, after] = [await load(original), await load(rebuilt.sb3)];
  const [expected, actual] = [describe(before), describe(after)];
  // The compiler adds a hidden monitor for a variable that a script shows and that has none.
  assert.ok(actual.monitors.splice(expected.monitors.length).every(({ visible }) => !visible));
  assert.deepEqual(actual, expected);
  assert.deepEqual((await decompile(rebuilt.sb3)).files['stage.scratch'], files['stage.scratch']);
  return { before, after, warnings: rebuilt.diagnostics };
}

test('games come back the same, and the linter is quiet on them', async (t) => {
  const games = projects('games');
  const warnings = [];
  for (const [name, sb3] of games) {
    await t.test(name, async () =>
      warnings.push(
        ...(await roundTrip(sb3)).warnings.map((each) => ({
          ...each,
          file: `${name}/${each.file}`,
        })),
      ),
    );
  }
  for (const warning of warnings) t.diagnostic(formatDiagnostic(warning));
  // These state facts about a project. Any other warning would be an opinion of a finished game.
  assert.deepEqual(
    warnings.filter(({ code }) => !/^(unused-|missing-|no-hat)/.test(code)),
    [],
  );
  assert.ok(games.length > 0 && warnings.length < games.length);
});

test('games stay the same project as they go from one language to the next', async (t) => {
  const games = projects('games');
  for (const [index, [name, original]] of games.entries()) {
    await t.test(name, async () => {
      let { files } = await decompile(original);
      const { sb3 } = await build(files);
      for (const language of LANGUAGES.filter((_, at) => at % 9 === index % 9)) {
        ({ files } = await translateProject(files, language));
        assert.ok(Buffer.from((await build(files)).sb3).equals(sb3), language);
      }
    });
  }
});

/** Whether a project reports that it passed: by what it says, or by the custom block that it calls. */
async function passes(vm) {
  const said = listen(vm);
  const { _primitives: primitives } = vm.runtime;
  const call = primitives.procedures_call;
  let verdict;
  primitives.procedures_call = (args, util) => {
    verdict ??= /^(OK|OKAY|FAIL)( %s)?$/.exec(args.mutation.proccode)?.[1];
    return call(args, util);
  };
  await play(vm, { done: () => verdict !== undefined || said.includes('end') });
  if (verdict) return verdict !== 'FAIL';
  const count = (word) => said.filter((text) => text.startsWith(word)).length;
  const plan = said.find((text) => text.startsWith('plan '))?.slice(5) ?? count('pass');
  return said.includes('end') && count('fail') === 0 && count('pass') === Number(plan);
}

test('self-checking projects come back the same, and still pass', async (t) => {
  const all = projects('self-checking');
  let passed = 0;
  for (const [name, sb3] of all) {
    await t.test(name, async () => {
      const { before, after } = await roundTrip(sb3);
      if (!(await passes(before))) return;
      assert.ok(await passes(after));
      passed++;
    });
  }
  t.diagnostic(`${passed} of ${all.length} pass without a renderer, before and after`);
  assert.ok(passed >= all.length - 12);
});

test('the lengths of sounds that are worked out agree with those that Scratch saved', async (t) => {
  let [agreed, total] = [0, 0];
  for (const [, sb3] of projects('games')) {
    const { project, assets } = await openArchive(sb3);
    const sounds = project.targets.flatMap((target) => target.sounds);
    const files = Object.fromEntries(sounds.map(({ md5ext }) => [md5ext, assets.get(md5ext)]));
    const { stage } = await build({
      ...files,
      'project.yaml': JSON.stringify({ stage: { sounds: Object.keys(files) } }),
    });
    for (const { md5ext, sampleCount, rate } of sounds) {
      const ours = stage.sounds.find((each) => each.md5ext === md5ext);
      total++;
      if (Math.abs(ours.sampleCount / ours.rate - sampleCount / rate) < 0.05) agreed++;
    }
  }
  t.diagnostic(`${agreed} of ${total} sounds`);
  assert.equal(agreed, total);
});
