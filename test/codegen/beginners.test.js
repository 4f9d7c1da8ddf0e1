import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generatePython } from 'blockwright/codegen';
import { readPython } from 'blockwright/codegen/read';
import { BEGINNERS } from '../support/beginner-python.js';
import { loadCPython } from '../support/cpython.js';
import * as b from '../support/programs.js';

const python = await loadCPython();

/** The `repr` of a call, or its error, and the log, from blocks that were read from this code. */
async function inBlocks(code, call) {
  const { project, diagnostics } = readPython(`${code}\ndef main():\n    return repr(${call})\n`);
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity === 'error'),
    [],
  );
  const { text, error, logs } = await b.run(project, {}, { name: 'main' });
  const ours = {
    ...(error ? { error: error.code } : { value: text }),
    log: logs.map((line) => `${line}\n`).join(''),
  };
  return { ours, exported: python.callTool(generatePython(project).code, 'main') };
}

test('there are at least 40 beginners’ functions', () => assert.ok(BEGINNERS.length >= 40));

for (const { code, calls } of BEGINNERS) {
  test(`${calls[0].split('(')[0]} imports, and agrees with CPython`, async () => {
    for (const call of calls) {
      const original = python.run(
        `import sys\nprint = lambda *all: sys.stderr.write(" ".join(map(str, all)) + "\\n")\n${code}`,
        `repr(${call})`,
      );
      const { ours, exported } = await inBlocks(code, call);
      assert.deepEqual(ours, original, call);
      assert.deepEqual(exported, original, `${call}, exported`);
    }
  });
}

test('formats give what CPython gives', async () => {
  const values = [
    '0',
    '-7',
    '1234567',
    'True',
    '0.5',
    '2.5',
    '-0.0',
    '2.675',
    '999.9996',
    '1e-7',
    '1e22',
    '123456.789',
    'float("inf")',
    'float("nan")',
    '"é😀"',
    'None',
  ];
  const specs = ['', '<', '*^', '=', '0', '+', ' 0', 'x>-']
    .flatMap((start) =>
      ['', '9', '12,', '08_'].flatMap((width) =>
        ['', '.0', '.3'].flatMap((places) =>
          [...'fe%gGdbXs', ''].map((type) => start + width + places + type),
        ),
      ),
    )
    .filter((spec) => !/^ ?00/.test(spec));
  const code = `
def main():
    out = []
    for value in [${values}]:
        for spec in ${JSON.stringify(specs)}:
            try:
                out.append(f"{value} {spec} [{value:{spec}}]")
            except ValueError:
                out.append(f"{value} {spec} ValueError")
            except TypeError:
                out.append(f"{value} {spec} TypeError")
    return "\\n".join(out)
`;
  const ours = (await b.run(readPython(code).project)).text.split('\n');
  const theirs = python.run(code, 'main()').value.split('\n');
  assert.equal(ours.length, values.length * specs.length);
  assert.deepEqual(
    ours
      .flatMap((line, index) => (line === theirs[index] ? [] : [[line, theirs[index]]]))
      .slice(0, 8),
    [],
  );
});
