import { defineMessages, type Message } from '#base';
import { runTests, type TestResult } from 'blockwright/mcp/client';
import { closeServers } from '../connections.js';
import { loadProject } from '../projects.js';
import type { Permissions } from '../options.js';
import { InputError, print, printable, worded } from '../output.js';
import { connectTo } from '../serving.js';

const say = defineMessages('cli.test', {
  none: '{file} has no saved tests. Run a call in the test panel and choose “Save as test”.',
  expected: 'expected:',
  got: 'got:',
  total: '{passed} passed, {failed} failed',
});

function describe({ passed, test, values }: TestResult): string {
  if (passed) return `✓ ${test.name}`;
  const labels = [say('expected'), say('got')].map(worded);
  const width = Math.max(...labels.map(({ length }) => length));
  const lines = [values.expected, values.actual].map(
    (value, at) => `    ${labels[at]!.padEnd(width)} ${worded(value as Message | string)}`,
  );
  return [`✗ ${test.name}`, ...lines].join('\n');
}

export async function test(file: string, options: Permissions & { json?: boolean }): Promise<void> {
  const project = await loadProject(file);
  if (project.tests.length === 0) {
    throw new InputError(say('none', { file }));
  }
  const client = await connectTo(project, options);
  const results: TestResult[] = [];
  try {
    for await (const result of runTests(client, project.tests)) {
      results.push(result);
      if (!options.json) print(printable(describe(result)));
    }
  } finally {
    await client.close();
    await closeServers();
  }
  const failed = results.filter(({ passed }) => !passed).length;
  const passed = results.length - failed;
  print(
    options.json ? { ok: failed === 0, passed, failed, results } : say('total', { passed, failed }),
  );
  if (failed > 0) process.exitCode = 1;
}
