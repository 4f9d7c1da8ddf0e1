import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readYaml, writeYaml } from '#base/yaml';
import fc from 'fast-check';

test('values and keys have places, and an absent one takes the place around it', () => {
  const { value, locate, typed } = readYaml('a:\r\n\u00a0 - { b: 007 }\r\n', 'f.yaml');
  assert.deepEqual(value, { a: [{ b: 7 }] });
  assert.deepEqual(locate(['a', 0, 'b']), { file: 'f.yaml', line: 2, col: 10 });
  assert.equal(locate(['a', 0, 'b'], 'key').col, 7);
  assert.equal(locate(['a', 0, 'c']).col, 5);
  assert.equal(typed(['a', 0, 'b']), '007');
});

test('an edit keeps the comments', () => {
  const { document } = readYaml('# top\nsprites:\n  - name: A # first\n  - name: B\n', 'f.yaml');
  document.deleteIn(['sprites', 1]);
  document.addIn(['sprites'], { name: 'C' });
  assert.equal(String(document), '# top\nsprites:\n  - name: A # first\n  - name: C\n');
});

test('what is written is read back exactly', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.constantFrom(
      'null',
      '1e3',
      '0x1',
      'true',
      '“a”',
      '<<',
      'a ',
      '\u00a0',
      '\u2028',
      '\uFEFF',
      '__proto__',
      'a - b',
      'x'.repeat(2000),
    ),
  );
  const scalar = fc.oneof(text, fc.boolean(), fc.double({ noNaN: true, noDefaultInfinity: true }));
  fc.assert(
    fc.property(text, scalar, fc.array(scalar), (key, one, many) => {
      const data = { [key]: one, list: [{ [key]: one }, many] };
      const { value, diagnostics } = readYaml(writeYaml(data), 'f.yaml');
      assert.deepEqual([value, diagnostics], [data, []]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
