import { templateVariablesOf } from '#base';
import type { Call } from 'blockwright/mcp/client';
import type { ProjectEditor } from 'blockwright/program';
import type { Link } from '../shared/clients.js';
import { fieldsOf, type Field } from './fields.js';

/** A tool, resource or prompt that can be called, with the fields of its form. */
export interface Entry extends Omit<Call, 'arguments'> {
  /** Unique in the panel, and the same after the lists are fetched again. */
  key: string;
  link: Link;
  description?: string;
  meta?: object;
  /** A panel does not open on such a tool, if there is another. */
  isDestructive?: boolean;
  fields(): Field[];
}

/** The editor of the block program behind a link, if there is one. */
export const editorOf = (link: Link) => (link.source as { editor?: ProjectEditor }).editor;

/** What a program does, apart from where its blocks lie. */
export const blocksOf = (editor?: ProjectEditor) =>
  editor?.project?.stacks?.map(({ blocks }) => blocks);

/** Told from the blocks' types alone, so that the panel loads none of the catalogue. */
export const remembers = (link: Link) =>
  /"type":"(start|storage_\w+)"/.test(JSON.stringify(blocksOf(editorOf(link)) ?? []));

interface TextArgument {
  name: string;
  description?: string;
  required?: boolean;
}

const textFields = (args: readonly TextArgument[]) =>
  fieldsOf({
    properties: Object.fromEntries(
      args.map(({ name, description }) => [name, { type: 'string', description }]),
    ),
    required: args.filter(({ required }) => required).map(({ name }) => name),
  });

export function entriesOf(link: Link): Entry[] {
  if (!link.client || !link.offers) return [];
  const { tools, resources, templates, prompts } = link.offers;
  const source = typeof link.source === 'string' ? link.source : link.source.id;
  const entry = (
    kind: Call['kind'],
    target: string,
    { description, _meta: meta }: { description?: string; _meta?: object },
    fields: () => Field[],
  ): Entry => {
    const key = `${source} ${kind} ${target}`;
    return { key, link, kind, target, description, meta, fields };
  };
  return [
    ...tools.map((tool) => ({
      ...entry('tool', tool.name, tool, () => fieldsOf(tool.inputSchema)),
      isDestructive: tool.annotations?.destructiveHint,
    })),
    ...resources.map((resource) => entry('resource', resource.uri, resource, () => [])),
    ...templates.map((each) =>
      entry('resource', each.uriTemplate, each, () =>
        textFields(templateVariablesOf(each.uriTemplate)),
      ),
    ),
    ...prompts.map((each) =>
      entry('prompt', each.name, each, () => textFields(each.arguments ?? [])),
    ),
  ];
}
