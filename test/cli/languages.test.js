import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { translate } from '#base';
import { builtInLanguage } from '#base/languages';
import { block } from 'blockwright/program';
import { blockwright } from '../support/cli.js';
import * as b from '../support/programs.js';
import { saved } from '../support/project-files.js';
import { textsOf } from '../support/texts.js';

const [fr, french] = await Promise.all([textsOf('fr'), builtInLanguage('fr')]);

describe('--lang', { concurrency: 2 }, () => {
  test('words a diagnostic with its severity, and JSON keeps its key and values', async (t) => {
    const file = saved(t, b.project(b.tool('main', {}, {}, block('log'))));
    const run = (...flags) => blockwright(['export', file, '--out', `${file}.out`, ...flags]);
    const [english] = JSON.parse((await run('--json')).stdout).diagnostics;
    const [told] = JSON.parse((await run('--json', '--lang', 'fr_CA')).stdout).diagnostics;
    assert.notEqual(told.message, english.message);
    assert.equal(told.message, translate(english, french));
    assert.deepEqual([told.key, told.values.name, told.code], [english.key, 'main', english.code]);
    const problem = fr('cli.output.inBlock', { problem: told.message, id: told.blockId });
    assert.equal(
      (await run('--lang', 'fr')).stderr,
      `${file}: ${fr('cli.output.error', { problem })}\n`,
    );
  });

  test('words a table and a fault, and leaves a plan as it is', async () => {
    const solve = (...args) => blockwright(['world', 'solve', ...args, '--lang', 'fr']);
    const { stdout } = await solve('basic-1', 'basic-2');
    const tally = fr('cli.world.tally', { number: 2, outcome: fr('cli.world-cell.optimal') });
    assert.ok(stdout.startsWith(fr('cli.world-column.problem')), stdout);
    assert.ok(stdout.endsWith(`${fr('cli.world.problems', { count: 2, tally })}\n`), stdout);
    assert.match((await solve('basic-1')).stdout, /^(pick_up|unstack)\(/);

    const { code, stderr } = await blockwright(['world', 'verify', 'basic-1', '--lang', 'fr']);
    const problem = fr('cli.world.noPlan', { file: 'basic-1' });
    assert.deepEqual([code, stderr], [1, `${fr('cli.output.error', { problem })}\n`]);
  });

  test('a language that we do not have is a wrong call', async () => {
    const { code, stderr } = await blockwright(['test', 'any.json', '--lang', 'tlh']);
    assert.equal(code, 2);
    assert.match(stderr, /Choose from en, .*es, .*pt-BR/);
  });
});
