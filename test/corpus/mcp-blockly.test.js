// Projects saved by MCP Blockly, run against loopback stand-ins for Open-Meteo and OpenAI.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { exportPython } from 'blockwright/codegen';
import { readProject } from 'blockwright/program';
import { blockwright, temporaryFolder } from '../support/cli.js';
import { loopback } from '../support/loopback.js';
import { clientOf } from '../support/programs.js';

const folder = join(process.env.CORPUS, 'mcp-blockly');
const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.json'));

/** Imports a file by the command line, and connects to it with every service on loopback. */
async function open(t, path, answer) {
  const out = join(temporaryFolder(t), 'project.json');
  const imported = await blockwright(['import', join(folder, path), '--out', out]);
  assert.deepEqual([imported.code, imported.stderr], [0, '']);
  const { project } = readProject(readFileSync(out));
  assert.ok(exportPython(project).ok);

  const { url, requests } = await loopback(t, () => answer);
  const host = {
    fetch: (address, init) => fetch(`${url}/${address}`, init),
    model: { baseUrl: url, apiKey: 'test' },
  };
  return { client: await clientOf(t, project, { host }), requests };
}

test('the corpus holds its five saves', () => assert.equal(files.length, 5));

for (const path of files.filter((each) => each.includes('weather'))) {
  test(`${path} gives the temperature at a place`, async (t) => {
    const { client, requests } = await open(t, path, { current: { temperature_2m: 7.5 } });
    const result = await client.callTool({
      name: 'create_mcp',
      arguments: { latitude: '52', longitude: '-13' },
    });
    assert.deepEqual(result.content, [{ type: 'text', text: '7.5' }]);
    const { host, pathname, searchParams } = new URL(requests[0].url.slice(1));
    assert.equal(host + pathname, 'api.open-meteo.com/v1/forecast');
    assert.deepEqual(
      ['latitude', 'longitude'].map((name) => Number(searchParams.get(name))),
      [52, -13],
    );
  });
}

for (const path of files.filter((each) => !each.includes('weather'))) {
  test(`${path} puts a claim to a model`, async (t) => {
    const { client, requests } = await open(t, path, {
      choices: [{ message: { content: 'True\n' } }],
    });
    const result = await client.callTool({
      name: 'create_mcp',
      arguments: { prompt: 'Ice is cold' },
    });
    assert.deepEqual(result.structuredContent, { result: 'True' });
    const { model, messages } = JSON.parse(requests[0].body);
    assert.match(model, /^gpt-4o-search/);
    assert.match(messages[0].content, /claim: "Ice is cold" is true/);
  });
}
