import { factsOf, type GoalMode } from './goal.js';
import type { ConstraintSet, Problem } from './problem.js';

export type Category = 'basic' | 'detours' | 'impossible' | 'block_size' | 'partial_observability';

export interface Scenario {
  /** Such as `detours-2`. It is also the problem's name. */
  id: string;
  title: string;
  category: Category;
  problem: Problem;
}

/** Stacks are divided by `|`, bottom block first. A digit after a block gives its width. */
type Row = [title: string, start: string, goal: string, mode?: GoalMode];

const ROWS: Record<Category, Row[]> = {
  basic: [
    ['First tower', 'C|A|T', 'TAC'],
    ['Sussman’s anomaly', 'AC|B|', 'CBA'],
    ['Upside down', 'STOP||', 'POTS'],
    ['Zip together', 'ECA|FDB||', 'ABCDEF'],
    ['Deal the cards', 'KHEB|JGDA|LIFC|||', 'ACDFG|BEHIJKL'],
  ],
  detours: [
    ['Trade tops', 'AX|BY|', 'AY|BX'],
    ['Slip one out', 'ABC||', 'AC|B'],
    ['Swap the base', 'ABCDE||', 'BACDE'],
    ['Tight yard', 'DAF|BGE|CH', 'ABC|DEF|GH'],
    ['Rush hour', 'JCHA|ELB|GKD|FI', 'ABCD|EFGH|IJKL'],
  ],
  impossible: [
    ['The missing block', 'PQ|R|', 'PQRS'],
    ['One block, two towers', 'K|LM|', 'KM|LM'],
    ['No room', 'WX|YZ', 'W|X|YZ'],
    ['Only two places', 'ABC|D', 'ACBD'],
    ['Top-heavy', 'A5B3|C4|', 'ABC'],
  ],
  block_size: [
    ['Pyramid', 'A1|C5|B3', 'CBA'],
    ['Towers of Hanoi', '||C5B3A1', 'CBA||', 'exact'],
    ['Twins', 'A5C2|B5D2|', 'AD|BC'],
    ['Odds and evens', 'E5C3A1|F6D4B2|', 'FEDCBA'],
    ['Wedding cake', 'G6D4A1|F6C3|E5B2|', 'GFEB|DCA'],
  ],
  partial_observability: [
    ['What lies beneath', 'NET||', 'NTE'],
    ['Buried treasure', 'XAB|YCD|', 'BD|CAXY'],
    ['Which pile?', 'QMRN|SOTP||', 'MNOP|QRST'],
    ['Deep dig', 'CFADBE|||', 'ABC|DEF'],
    ['In the dark', 'HBEJ|DIA|GCF|', 'ABCDE|FGHIJ'],
  ],
};

const stacksIn = (text: string) => text.split('|').map((stack) => stack.match(/[A-Z]/g) ?? []);

function problemOf(name: string, category: Category, [, start, goal, mode = 'any']: Row): Problem {
  const sizes = Array.from(start.matchAll(/([A-Z])(\d)/g), ([, block, width]) => [
    block,
    { width: 30 + 15 * Number(width), height: 40 },
  ]);
  const usual: ConstraintSet = category === 'partial_observability' ? category : 'base';
  return {
    name,
    constraintSet: sizes.length > 0 ? 'block_size' : usual,
    ground: 'limited',
    start: { stacks: stacksIn(start), holding: null },
    ...(sizes.length > 0 && { sizes: Object.fromEntries(sizes) }),
    goal: { mode, facts: factsOf(stacksIn(goal)) },
  };
}

/** Twenty-five problems, five in each category, from easy to hard. Each call gives new copies. */
export function builtInScenarios(): Scenario[] {
  return (Object.entries(ROWS) as [Category, Row[]][]).flatMap(([category, rows]) =>
    rows.map((row, index) => {
      const id = `${category.replace('_', '-').replace('-observability', '')}-${index + 1}`;
      return { id, title: row[0], category, problem: problemOf(id, category, row) };
    }),
  );
}
