/*
 * English that lives with its data, or in a library, listed here for translators. No page loads
 * this: where a text is shown, its key is looked up, and the English at hand is the fallback.
 */
import { defineMessages, type Table } from '#base';
import * as blockly from 'blockly/msg/en';
import { defineEditorServer } from 'blockwright/assistant/server';
import { builtInScenarios } from 'blockwright/blocksworld';
import { Deployer } from 'blockwright/deploy';
import type { ServerDefinition } from 'blockwright/mcp';
import { ProjectEditor } from 'blockwright/program';
import { defineScratchServer, type SourceHost } from 'blockwright/scratch/server';
import type { Game } from './blocksworld/game.js';
import { defineWorldServer } from './blocksworld/tools.js';
import { LACKING } from './shared/blockly/words.js';
import { fieldsOf, pathOf, type Field } from './test-panel/fields.js';

type Entry = [key: string, text: string | undefined];

const define = (scope: string, entries: Entry[]) =>
  defineMessages<Table>(scope, Object.fromEntries(entries.filter(([, text]) => text)) as Table);

define(
  'blocksworld.scenario',
  builtInScenarios().map(({ id, title }) => [id, title]),
);

// Blockly's `%1` is `{1}` here, as any other placeholder is.
define(
  'blockly',
  LACKING.map((key) => [key, Object(blockly)[key].replace(/%(\d)/g, '{$1}')]),
);

const inputsOf = (tool: string, fields: readonly Field[] = []): Entry[] =>
  fields.flatMap((field) => [
    [`${tool}.input.${pathOf(field)}`, field.description],
    ...inputsOf(tool, field.members),
  ]);

/** What the chat shows of a server. */
const titlesOf = ({ tools = [] }: ServerDefinition) =>
  tools.map(({ name, title }): Entry => [`${name}.title`, title]);

/** The same, and what the test panel shows. */
const textsOf = ({ tools = [], resources = [], ...server }: ServerDefinition): Entry[] => [
  ...titlesOf({ tools, ...server }),
  ...tools.flatMap(({ name, description, inputSchema }): Entry[] => [
    [`${name}.description`, description],
    ...inputsOf(name, fieldsOf(inputSchema)),
  ]),
  ...resources.map(({ name, description }): Entry => [`resource.${name}.description`, description]),
];

// These servers are only listed, so what they would work on can be missing.
const absent = () => Promise.reject(new Error('This server is not for calling.'));
const source = { change: absent } as unknown as SourceHost;
const enable = ['execute_plan', 'reset', 'hint'] as const;
define('tools.world', textsOf(defineWorldServer({} as Game, { enable })));
define('tools.scratch', textsOf(defineScratchServer({ player: absent, download: absent, source })));
define(
  'tools.editor',
  titlesOf(defineEditorServer({ editor: new ProjectEditor() }, { deployer: new Deployer() })),
);
