// The interpreter against native CPython, which runs the Python generated from the same blocks.
// Both are timed in CPU time, after a warm-up, and must give the same answer.
import assert from 'node:assert/strict';
import { generatePython } from 'blockwright/codegen';
import { block } from 'blockwright/program';
import { execute } from '../support/cli.js';
import { pythonWithMcp } from '../support/peers.js';
import * as b from '../support/programs.js';
import { median, report } from './measure.js';

const { calc, call, change, compare, count, get, give, item, set, when } = b;
const RUNS = 5;
const main = (...body) => b.tool('main', {}, { result: 'integer' }, ...body);
const fib = (back) => call('fib', calc(get('n'), '-', back));

const WORKLOADS = {
  'loop: integer sums': [
    main(
      set('total', 0),
      count('i', 1_000_000, change('total', '+', calc(calc(get('i'), '*', get('i')), '%', 7))),
      give(get('total')),
    ),
  ],
  'loop: sieve': [
    main(
      set('crossed', calc(b.list(false), '*', 300_000)),
      block('for_range', {
        ...{ variable: 'i', start: 2, stop: 300_000, step: 1 },
        body: [
          when(item(get('crossed'), get('i')), block('continue')),
          block('for_range', {
            ...{ variable: 'j', start: calc(get('i'), '*', 2), stop: 300_000, step: get('i') },
            body: [block('set_item', { collection: get('crossed'), key: get('j'), value: true })],
          }),
        ],
      }),
      give(block('count', { collection: get('crossed'), item: false })),
    ),
  ],
  'loop: floats': [
    main(
      set('x', b.float(0)),
      count('i', 500_000, change('x', '+', calc(calc(get('i'), '/', 7), '*', 0.5))),
      give(block('round', { value: get('x') })),
    ),
  ],
  'recursion: fib(27)': [
    main(give(call('fib', 27))),
    b.helper(
      'fib',
      { n: 'integer' },
      { result: 'integer' },
      when(compare(get('n'), '<', 2), give(get('n'))),
      give(calc(fib(1), '+', fib(2))),
    ),
  ],
  'text: build and count words': [
    main(
      set('text', ''),
      count('i', 150_000, change('text', '+', b.join('Word', calc(get('i'), '%', 1000), ' '))),
      set('counts', b.dict()),
      block('for_each', {
        variable: 'word',
        collection: block('text_split', { text: get('text') }),
        body: [
          set('key', block('text_case', { text: get('word'), op: 'lower' })),
          set(
            'seen',
            block('dictionary_get', { dictionary: get('counts'), key: get('key'), fallback: 0 }),
          ),
          block('set_item', {
            collection: get('counts'),
            key: get('key'),
            value: calc(get('seen'), '+', 1),
          }),
        ],
      }),
      give(b.length(get('counts'))),
    ),
  ],
  'text: compare letter by letter': [
    main(
      set('one', calc('never odd — or even 😀', '*', 10_000)),
      set('other', block('reverse', { collection: get('one') })),
      set('same', 0),
      count(
        'i',
        b.length(get('one')),
        when(
          compare(item(get('one'), get('i')), '==', item(get('other'), get('i'))),
          change('same', '+', 1),
        ),
      ),
      give(get('same')),
    ),
  ],
};

const TIMER = `
import json, time
def timed():
    start = time.process_time()
    return [main(), (time.process_time() - start) * 1000]
print(json.dumps([timed() for _ in range(${RUNS + 1})][1:]))
`;

async function timed(project) {
  const start = process.cpuUsage();
  const { text } = await b.run(project);
  const { user, system } = process.cpuUsage(start);
  return [text, (user + system) / 1000];
}

const python = pythonWithMcp();
const rows = [];
for (const [workload, definitions] of Object.entries(WORKLOADS)) {
  const project = b.project(...definitions);
  const input = generatePython(project).code.replace(/^if __name__[^]*/m, '') + TIMER;
  const theirs = JSON.parse((await execute(python, ['-'], { input })).stdout);
  const ours = [];
  await timed(project);
  while (ours.length < RUNS) ours.push(await timed(project));
  assert.equal(ours[0][0], String(theirs[0][0]));
  const [ms, cpythonMs] = [ours, theirs].map((runs) => median(runs.map(([, each]) => each)));
  rows.push({ workload, 'interpreter ms': ms, 'CPython ms': cpythonMs, ratio: ms / cpythonMs });
}
report(rows);
