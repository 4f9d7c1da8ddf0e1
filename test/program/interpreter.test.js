import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '#base';
import { block } from 'blockwright/program';
import {
  append,
  attempt,
  calc,
  call,
  change,
  compare,
  convert,
  count,
  evaluate,
  forever,
  get,
  give,
  helper,
  item,
  join,
  list,
  log,
  project,
  repeat,
  run,
  script,
  set,
  showing,
  tool,
  when,
  withId,
} from '../support/programs.js';

const limited = (source, limits, host) => run(source, {}, { host: { limits, ...host } });
const here = (made) => withId('here', made);
const place = ({ error }) => [error.code, error.blockId];

test('an error is put on the innermost block, with advice', async () => {
  const failing = helper('f', {}, { result: 'any' }, give(calc(1, '+', here(item(list(), 0)))));
  const outcome = await run(project(tool('main', {}, {}, log(call('f'))), failing));
  assert.deepEqual(place(outcome), ['IndexError', 'here']);
  assert.equal(outcome.isError, true);
  assert.match(outcome.text, /^IndexError: list index out of range\. Positions start at 0/);
});

test('an endless loop is blamed, and not a short loop inside or around it', async () => {
  const inner = script(here(forever(repeat(3, set('x', 1)))));
  const outer = script(repeat(3, here(forever(set('x', 1)))));
  const calling = project(
    tool('main', {}, {}, here(forever(set('x', call('f'))))),
    helper('f', {}, {}, repeat(9)),
  );
  for (const source of [inner, outer, calling]) {
    // Each limit falls at another point of a round.
    for (let steps = 10_000; steps < 70_000; steps += 2001) {
      const outcome = await limited(source, { steps });
      assert.deepEqual(place(outcome), ['LimitError', 'here']);
      assert.match(outcome.text, /This loop was stopped after \d+,\d+ steps/);
    }
  }
});

test('the time limit is by the host’s clock, and “try” cannot catch a limit', async () => {
  let clock = 0;
  const source = script(attempt([here(forever())], [log('caught')]));
  const outcome = await limited(source, { timeMs: 2000 }, { now: () => (clock += 100) });
  assert.deepEqual(place(outcome), ['LimitError', 'here']);
  assert.match(outcome.text, /after 2 seconds/);
  assert.deepEqual(outcome.logs, []);
});

test('an endless loop lets timers run, and can be cancelled', async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error('Enough.')));
  const host = { limits: { steps: Infinity, timeMs: Infinity } };
  await assert.rejects(run(script(forever()), {}, { host, signal: controller.signal }), /Enough/);
});

test('an observer can stop a call, which its caller sees as an error', async () => {
  const controller = new AbortController();
  const options = {
    observer: { signal: controller.signal },
    host: { log: () => controller.abort() },
  };
  const { isError, text } = await run(script(log('begun'), forever()), {}, options);
  assert.deepEqual([isError, text], [true, 'The call was stopped.']);
});

test('a loop of requests that fail before they are sent still ends', async () => {
  for (const request of [
    block('http_json', { url: 'nonsense' }),
    block('ask_model', { prompt: '' }),
  ]) {
    const { text } = await run(script(forever(attempt([log(request)], []))));
    assert.match(text, /100 requests at most/);
  }
});

test('recursion goes 1,000 calls deep, and past that is an error that “try” catches', async () => {
  const down = helper(
    'down',
    { n: 'integer' },
    { result: 'integer' },
    when(compare(get('n'), '==', 0), give(0)),
    give(calc(1, '+', call('down', calc(get('n'), '-', 1)))),
  );
  const from = (n) =>
    project(
      tool(
        'main',
        {},
        { result: 'any' },
        attempt([give(call('down', n))], [give(block('error_message'))]),
      ),
      down,
    );
  assert.equal((await run(from(998))).text, '998');
  assert.equal((await run(from(999))).text, 'maximum recursion depth exceeded');
});

test('no value can grow past the size limit', async () => {
  const doubling = (first, next) => script(set('x', first), forever(set('x', next)));
  const x = get('x');
  for (const source of [
    doubling('ab', calc(x, '+', x)),
    doubling('ab', join(x, x)),
    doubling(list(1), calc(x, '+', x)),
    doubling(3, calc(x, '*', x)),
    doubling('ab', block('text_replace', { text: x, old: '', new: x })),
    script(set('x', list()), forever(append(x, 1))),
    script(log(calc('a', '*', 10 ** 15))),
    script(log(calc(list(1), '*', 10 ** 15))),
    script(log(calc(9, '**', 10 ** 15))),
    script(log(block('range', { start: 0, stop: 10 ** 15, step: 1 }))),
    script(set('x', list()), repeat(60, set('x', list(x, x))), log(x)),
    project(tool('main', {}, { result: 'any' }, give(calc(list(calc('a', '*', 9000)), '*', 9000)))),
  ]) {
    assert.match((await limited(source, { size: 10_000 })).text, /^LimitError: .*the limit/);
  }
});

test('the variables together cannot pass the memory limit', async () => {
  const source = script(set('all', list()), forever(append(get('all'), calc(list(0), '*', 1000))));
  assert.match((await limited(source, { memory: 100_000 })).text, /memory limit/);
});

test('copies of a text count towards memory, even those that cost little to make', async () => {
  const copy = calc(get('long'), '+', '!');
  const source = script(
    set('long', calc('a', '*', 100_000)),
    set('all', list()),
    forever(append(get('all'), copy)),
  );
  const { text } = await limited(source, { memory: 10_000_000, steps: 20_000 }, { now: () => 0 });
  assert.match(text, /memory limit/);
});

test('no single block can work without end', async () => {
  const long = (last) => calc(calc('a', '*', 1_000_000), '+', last);
  const search = block('contains', {
    item: long('b'),
    collection: calc(list(long('c')), '*', 1_000_000),
  });
  assert.match((await run(script(log(search)))).text, /too much to do in one step/);
});

test('lists that hold themselves are shown as Python shows them', async () => {
  const looped = (name) => [set(name, list()), append(get(name), get(name))];
  assert.equal(await evaluate(get('a'), ...looped('a')), '[[...]]');
  assert.equal(
    await evaluate(block('json_text', { value: get('a') }), ...looped('a')),
    'ValueError',
  );
  assert.equal(
    await evaluate(compare(get('a'), '==', get('b')), ...looped('a'), ...looped('b')),
    'RecursionError',
  );
});

test('integers stay exact on each side of the sizes that have a quicker way', async () => {
  const whole = (value) => block('number', { value });
  for (const bits of [28n, 29n, 30n, 31n, 32n, 53n, 63n, 64n]) {
    for (const sign of [1n, -1n]) {
      const n = sign << bits;
      const [start, stop, step] = [n - sign, n + 2n * sign, sign].map(whole);
      const counted = `[${n - sign}, ${n}, ${n + sign}]`;
      assert.equal(await evaluate(block('range', { start, stop, step })), counted);
      assert.equal(await evaluate(item(list(1, 2), whole(n + 1n))), 'IndexError');
      assert.equal(await evaluate(compare(calc(whole(n), '/', 1), '==', whole(n))), 'True');
    }
  }
  assert.equal(await evaluate(block('range', { start: 7, stop: -1, step: -3 })), '[7, 4, 1]');
  assert.equal(await evaluate(block('range', { start: 7, stop: 9, step: -3 })), '[]');
});

test('the log and error messages are cut at their limits', async () => {
  const { logs } = await limited(script(count('i', 9, log(get('i')))), { logLines: 2 });
  assert.deepEqual(logs, ['0', '1', 'The log is full, so later lines are left out.']);
  const long = join('a', calc('😀', '*', 50_000));
  const outcome = await run(script(log(long), block('raise', { message: long })));
  assert.deepEqual([outcome.logs[0].length, outcome.error.message.length], [10_000, 2000]);
  assert.ok(outcome.logs[0].isWellFormed());
});

test('calls that run at once keep their own variables and limits', async () => {
  const source = showing(
    block('length', { collection: get('x') }),
    set('x', ''),
    repeat(20_000, change('x', '+', 'a')),
  );
  let clock = 0;
  const [roomy, tight] = await Promise.all(
    [30_000, 15_000].map((size) => limited(source, { size }, { now: () => (clock += 10) })),
  );
  assert.deepEqual([roomy.text, tight.error.code], ['[20000]', 'LimitError']);
});

test('chance comes from the host, and covers both ends', async () => {
  const source = script(
    repeat(
      60,
      log(block('random_integer', { low: 1, high: 3 })),
      log(block('random_item', { collection: 'a😀' })),
      log(convert('int', block('random_fraction'))),
    ),
  );
  const roll = async () => (await run(source, {}, { host: { random: seededRandom(7) } })).logs;
  assert.deepEqual(await roll(), await roll());
  assert.deepEqual([...new Set(await roll())].sort(), ['0', '1', '2', '3', 'a', '😀']);
  assert.equal(await evaluate(block('random_integer', { low: 2, high: 1 })), 'ValueError');
  assert.equal(await evaluate(block('random_item', { collection: list() })), 'IndexError');
});

function recorder(onPause = () => {}) {
  const stepper = {
    stepping: true,
    pauses: [],
    async pause({ blockId, variables }) {
      stepper.pauses.push(
        [blockId, ...variables.map(({ name, value }) => `${name}=${value}`)].join(' '),
      );
      return onPause(stepper);
    },
  };
  return stepper;
}

test('stepping pauses before each statement and round, inside functions too', async () => {
  const source = project(
    tool(
      'main',
      { word: 'text' },
      {},
      withId(
        'try',
        attempt([withId('loop', count('i', 2, withId('set', set('x', call('f', get('i'))))))], []),
      ),
    ),
    helper('f', { n: 'any' }, { result: 'any' }, withId('return', give(list(get('n'))))),
  );
  const stepper = recorder();
  await run(source, { word: 'hi' }, { observer: { stepper } });
  assert.deepEqual(stepper.pauses, [
    "try word='hi'",
    "loop word='hi'",
    "set word='hi' i=0",
    'return n=0',
    "loop word='hi' i=0 x=[0]",
    "set word='hi' i=1 x=[0]",
    'return n=1',
    "loop word='hi' i=1 x=[1]",
  ]);
});

test('a stepped call can run on, be cancelled while paused, and meet its limits', async () => {
  const once = recorder((stepper) => (stepper.stepping = false));
  const { logs } = await run(script(log(1), log(2)), {}, { observer: { stepper: once } });
  assert.deepEqual([logs, once.pauses.length], [['1', '2'], 1]);

  const controller = new AbortController();
  const stuck = recorder(() => new Promise(() => controller.abort(new Error('Enough.'))));
  await assert.rejects(
    run(script(log(1)), {}, { observer: { stepper: stuck }, signal: controller.signal }),
    /Enough/,
  );

  const options = { observer: { stepper: recorder() }, host: { limits: { steps: 50 } } };
  assert.deepEqual(place(await run(script(here(forever())), {}, options)), ['LimitError', 'here']);
});

test('a pause shows long values in brief, and no secret', async () => {
  const stepper = recorder();
  const source = script(
    set('key', block('secret')),
    set('big', calc(list(1), '*', 99_999)),
    withId('end', log('')),
  );
  await run(source, {}, { observer: { stepper }, host: { secret: () => 'hunter2' } });
  assert.equal(stepper.pauses.at(-1), "end key='••••' big=<long list>");
});
