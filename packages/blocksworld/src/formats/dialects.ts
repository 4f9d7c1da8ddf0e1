import type { ActionName } from '../action.js';
import type { Fact } from '../goal.js';

type Vocabulary = Record<Fact['fact'] | ActionName | 'domain', string>;

const ipc2000: Vocabulary = {
  domain: 'blocks',
  on: 'on',
  on_ground: 'ontable',
  clear: 'clear',
  holding: 'holding',
  hand_empty: 'handempty',
  pick_up: 'pick-up',
  put_down: 'put-down',
  stack: 'stack',
  unstack: 'unstack',
};

/** What each family of PDDL files calls the domain, its predicates and its actions. */
export const DIALECTS = {
  ipc2000,
  planbench: { ...ipc2000, domain: 'blocksworld-4ops' },
  ipc2023: {
    ...ipc2000,
    domain: 'blocksworld',
    on_ground: 'on-table',
    hand_empty: 'arm-empty',
    pick_up: 'pickup',
    put_down: 'putdown',
  },
  mystery: {
    domain: 'mystery-4ops',
    on: 'craves',
    on_ground: 'planet',
    clear: 'province',
    holding: 'pain',
    hand_empty: 'harmony',
    pick_up: 'attack',
    put_down: 'succumb',
    stack: 'overcome',
    unstack: 'feast',
  },
} satisfies Record<string, Vocabulary>;

export type Dialect = keyof typeof DIALECTS;

/** Finds what a word means in any dialect, whatever its case and however its parts are joined. */
function glossary<Meaning extends keyof Vocabulary>(meanings: Meaning[]) {
  const plain = (word: string) => word.toLowerCase().replace(/[-_ ]/g, '');
  const words = new Map(
    Object.values(DIALECTS).flatMap((dialect) =>
      meanings.map((meaning) => [plain(dialect[meaning]), meaning] as const),
    ),
  );
  return (word: string) => words.get(word) ?? words.get(plain(word));
}

export const actionCalled = glossary(['pick_up', 'put_down', 'stack', 'unstack']);
export const factCalled = glossary(['on', 'on_ground', 'clear', 'holding', 'hand_empty']);
