import { control } from './control.js';
import { list, variables } from './data.js';
import { events } from './events.js';
import { looks } from './looks.js';
import { motion } from './motion.js';
import { music } from './music.js';
import { operators } from './operators.js';
import { pen } from './pen.js';
import { sensing } from './sensing.js';
import { sound } from './sound.js';
import {
  boolean,
  choices,
  field,
  hat,
  reporter,
  stack,
  type BlockSpec,
  type Category,
  type Row,
} from './spec.js';

/** Their wording is the user's own; text/procedures.ts reads it. */
const custom = [
  hat('procedures_definition', ''),
  stack('procedures_call', ''),
  reporter('argument_reporter_string_number', '_', { VALUE: field(choices()) }),
  boolean('argument_reporter_boolean', '_', { VALUE: field(choices()) }),
];

/** In the order of Scratch's palette. */
export const CATEGORIES: Record<Category, { name: string; color: string; rows: Row[] }> = {
  motion: { name: 'Motion', color: '#4c97ff', rows: motion },
  looks: { name: 'Looks', color: '#9966ff', rows: looks },
  sound: { name: 'Sound', color: '#cf63cf', rows: sound },
  events: { name: 'Events', color: '#ffbf00', rows: events },
  control: { name: 'Control', color: '#ffab19', rows: control },
  sensing: { name: 'Sensing', color: '#5cb1d6', rows: sensing },
  operators: { name: 'Operators', color: '#59c059', rows: operators },
  variables: { name: 'Variables', color: '#ff8c1a', rows: variables },
  list: { name: 'Lists', color: '#ff661a', rows: list },
  custom: { name: 'My Blocks', color: '#ff6680', rows: custom },
  pen: { name: 'Pen', color: '#0fbd8c', rows: pen },
  music: { name: 'Music', color: '#0fbd8c', rows: music },
};

/** Every block, by opcode. */
export const BLOCKS: ReadonlyMap<string, BlockSpec> = new Map(
  Object.entries(CATEGORIES).flatMap(([category, { rows }]) =>
    rows.map((row) => [row.opcode, { ...row, category: category as Category }] as const),
  ),
);

export const BRANCH_NAMES = ['SUBSTACK', 'SUBSTACK2'] as const;

/** The extension that an opcode belongs to, if it is not one of Scratch's own. */
export function extensionOf(opcode: string): string | undefined {
  const prefix = /^([^_]+)_/.exec(opcode)?.[1];
  const core =
    /^(argument|colour|control|data|event|looks|math|motion|operator|procedures|sensing|sound)$/;
  return prefix && !core.test(prefix) ? prefix : undefined;
}
