import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile, decompile, parseScripts, printScripts } from 'blockwright/sb3';
import fc from 'fast-check';
import { awkward, randomScripts } from './random-scripts.js';
import { EVERY_BLOCK, sampleProject } from './samples.js';
import { build, errorsOf, source, zip } from './support.js';

/** `RUNS=50` makes each property try fifty times as many cases. */
const runs = (count) => ({ seed: 4, numRuns: count * Number(process.env.RUNS ?? 1) });

const withoutPlaces = (scripts) =>
  JSON.parse(
    JSON.stringify(scripts, (key, value) => (/^(line|col|written)$/.test(key) ? undefined : value)),
  );

test('printing then parsing any script gives it back', () => {
  fc.assert(
    fc.property(randomScripts(), ({ scripts }) => {
      const text = printScripts(scripts);
      const parsed = parseScripts(text);
      assert.deepEqual(
        parsed.diagnostics,
        [],
        `${parsed.diagnostics[0]?.message}\n${text.split('\n')[parsed.diagnostics[0]?.line - 1]}`,
      );
      assert.deepEqual(withoutPlaces(parsed.scripts), scripts);
    }),
    runs(400),
  );
});

test('any project compiles, decompiles and compiles to the same blocks', async () => {
  await fc.assert(
    fc.asyncProperty(randomScripts(), async ({ scripts, names }) => {
      const table = (value) => ({
        global: Object.fromEntries(names.map((name) => [name, value(name)])),
      });
      const files = source(printScripts(scripts, { isName: (name) => names.includes(name) }), {
        variables: table((name) => name),
        lists: table(() => names),
      });
      files['project.yaml'] = files['project.yaml'].replaceAll('\u00a0', '\\u00a0');
      const first = await build(files);
      const second = await build((await decompile(first.sb3)).files);
      assert.deepEqual(second.cat.blocks, first.cat.blocks);
      assert.deepEqual(
        [second.stage.variables, second.stage.lists],
        [first.stage.variables, first.stage.lists],
      );
    }),
    runs(50),
  );
});

test('no text makes the compiler throw, and every problem has a place', async () => {
  const piece = fc.oneof(
    awkward,
    fc.constantFrom('\n', ' :: extension', ' :: custom', ' c-block', 'a: ', '\nend\n', '\nelse\n'),
    fc.constantFrom(...EVERY_BLOCK.map(({ sample }) => sample)),
    fc.constantFrom(...EVERY_BLOCK.map(({ opcode }) => `\n${opcode} :: extension\n`)),
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(text, fc.boolean(), async (text, inManifest) => {
      const files = sampleProject([{ sample: text }]);
      const result = await compile(inManifest ? { ...files, 'project.yaml': text } : files);
      assert.equal(result.ok, errorsOf(result).length === 0);
      for (const { file, line, col } of result.diagnostics)
        assert.ok(file && line >= 1 && col >= 1);
    }),
    runs(400),
  );
});

test('no archive makes the decompiler throw, and what it gives compiles', async () => {
  const { sb3, project, assets } = await build(
    sampleProject(
      EVERY_BLOCK.filter(
        (block, index) => index % 5 === 0 || /^(proc|control_if)/.test(block.opcode),
      ),
    ),
  );
  const pathsIn = (value, path) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, each]) => [
          [...path, key],
          ...pathsIn(each, [...path, key]),
        ])
      : [];
  const stranger = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    awkward,
    fc.constantFrom(...Object.keys(project.targets[1].blocks)),
    fc.constantFrom(...EVERY_BLOCK.map(({ opcode }) => opcode)),
  );
  const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(project, [])), stranger), {
    minLength: 1,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(edits, async (edits) => {
      const json = structuredClone(project);
      for (const [path, value] of edits) {
        const owner = path.slice(0, -1).reduce((each, key) => each?.[key], json);
        if (typeof owner === 'object' && owner) owner[path.at(-1)] = value;
      }
      const result = await decompile(
        await zip(
          { 'project.json': JSON.stringify(json), ...Object.fromEntries(assets) },
          { compression: 'STORE' },
        ),
      );
      assert.deepEqual(result.ok ? errorsOf(await compile(result.files)) : [], []);
    }),
    runs(100),
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(sb3.length - 1), fc.nat(255), fc.boolean(), async (back, byte, cut) => {
      const at = sb3.length - 1 - back;
      const result = await decompile(cut ? sb3.subarray(0, at) : sb3.with(at, byte));
      assert.equal(result.ok, errorsOf(result).length === 0);
    }),
    runs(100),
  );
});
