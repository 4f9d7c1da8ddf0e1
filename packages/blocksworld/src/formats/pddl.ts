import { conflictsOf, describeFact, towersOf, type Fact } from '../goal.js';
import { isBlockName, MAX_BLOCKS, type Problem, type State } from '../problem.js';
import { factCalled } from './dialects.js';
import { quote, type Source } from './source.js';

const MAX_DEPTH = 64;

/** A word, or a list in brackets, whose `word` is then empty. */
interface Term {
  word: string;
  items: Term[];
  offset: number;
}

/** Facts, and the offset at which each is written. */
interface Section {
  facts: Fact[];
  offsets: number[];
}

const headOf = (term: Term | undefined) => term?.items[0]?.word.toLowerCase();

function readTerms(source: Source): Term[] | undefined {
  const open: Term[] = [{ word: '', items: [], offset: 0 }];
  for (const { 0: word, index: offset } of source.text.matchAll(/;.*|[()]|[^\s();]+/g)) {
    if (word === ')') {
      if (open.length === 1) return source.error('bad-pddl', 'This “)” closes nothing.', offset);
      open.pop();
    } else if (word[0] !== ';') {
      const term = { word: word === '(' ? '' : word, items: [], offset };
      open.at(-1)!.items.push(term);
      if (word === '(' && open.push(term) > MAX_DEPTH) {
        return source.error('too-deep', `Brackets nest over ${MAX_DEPTH} deep, the limit.`, offset);
      }
    }
  }
  if (open.length === 1) return open[0]!.items;
  return source.error('bad-pddl', 'This “(” is never closed.', open.at(-1)!.offset);
}

/** Each object by its name in lower case, since PDDL ignores case. Types are passed over. */
function readObjects(list: Term | undefined, source: Source): Map<string, Term> {
  const objects = new Map<string, Term>();
  list?.items.forEach((term, index, items) => {
    if (index === 0 || term.word === '-' || items[index - 1]!.word === '-') return;
    const key = term.word.toLowerCase();
    if (!isBlockName(term.word)) source.error('bad-name', 'This is not a name.', term.offset);
    else if (!objects.has(key)) objects.set(key, term);
    else source.warn('repeated-block', `${term.word} is listed twice.`, term.offset);
  });
  return objects;
}

/** The first predicate that Blocksworld lacks, which shows that the file is for another domain. */
function foreignIn(terms: Term[]): Term | undefined {
  for (const term of terms) {
    const head = headOf(term);
    const found =
      head === 'and' ? foreignIn(term.items.slice(1)) : head && !factCalled(head) && term;
    if (found) return found;
  }
  return undefined;
}

function readFacts(list: Term, objects: Map<string, Term>, source: Source): Section {
  const section: Section = { facts: [], offsets: [] };
  const read = (term: Term): void => {
    const [head, ...rest] = term.items;
    if (headOf(term) === 'and') return rest.forEach(read);
    const fact = head && factCalled(head.word);
    if (!fact) return source.error('bad-pddl', 'Write a fact, such as (on a b).', term.offset);
    const arity = fact === 'on' ? 2 : fact === 'hand_empty' ? 0 : 1;
    if (rest.length !== arity) {
      const wanted = ['no block', 'one block', 'two blocks'][arity];
      return source.error('bad-pddl', `${quote(head.word)} takes ${wanted}.`, term.offset);
    }
    const stranger = rest.find(({ word }) => !objects.has(word.toLowerCase()));
    if (stranger) {
      const message = `There is no block ${quote(stranger.word)}. Correct it, or add it to :objects.`;
      return source.error('unknown-block', message, stranger.offset);
    }
    const [block, below] = rest.map(({ word }) => objects.get(word.toLowerCase())!.word);
    section.offsets.push(term.offset);
    if (fact === 'hand_empty') section.facts.push({ fact });
    else if (fact === 'on') section.facts.push({ fact, block: block!, below: below! });
    else section.facts.push({ fact, block: block! });
  };
  list.items.slice(1).forEach(read);
  const said = new Set<string>();
  const isNew = section.facts.map((fact) => said.size < said.add(describeFact(fact)).size);
  return {
    facts: section.facts.filter((_, index) => isNew[index]),
    offsets: section.offsets.filter((_, index) => isNew[index]),
  };
}

function readStart(init: Term, objects: Map<string, Term>, source: Source): State | undefined {
  const { facts, offsets } = readFacts(init, objects, source);
  const blocks = new Set(Array.from(objects.values(), ({ word }) => word));
  for (const { code, message, index } of conflictsOf({ mode: 'any', facts }, blocks)) {
    source.error(code, `The start is impossible: ${message}.`, offsets[index]);
  }
  if (source.failed) return undefined;

  const placed = new Set(facts.map((f) => (f.fact !== 'clear' && 'block' in f ? f.block : '')));
  for (const { word, offset } of objects.values()) {
    const message = `:init does not say where ${word} is. Put it on the table or on a block.`;
    if (!placed.has(word)) source.error('unplaced-block', message, offset);
  }
  const towers = towersOf({ mode: 'any', facts });
  const held = facts.find((fact) => fact.fact === 'holding');
  const unsaid = towers.filter(({ clear }) => !clear).map((t) => `${t.blocks.at(-1)} is clear`);
  if (!held && !facts.some(({ fact }) => fact === 'hand_empty')) unsaid.push('the hand is empty');
  for (const what of source.failed ? [] : unsaid) {
    const message = `:init does not say that ${what}. It is taken as true here, but other planners need it said.`;
    source.warn('unsaid-fact', message, init.offset);
  }
  const holding = held && 'block' in held ? held.block : null;
  return { stacks: towers.map(({ blocks }) => blocks), holding };
}

/** Reads a PDDL problem, with the place of each of its goal's facts. */
export function readPddl(source: Source): { problem: Problem; places: number[] } | undefined {
  const terms = readTerms(source);
  if (!terms) return undefined;
  const definitions = terms.filter((term) => headOf(term) === 'define');
  const [definition, second] = definitions.filter((term) => headOf(term.items[1]) === 'problem');
  if (!definition) {
    const message =
      definitions.length > 0
        ? 'This is a PDDL domain. Give a problem file, which starts with (define (problem …'
        : 'This is neither a PDDL problem, which starts with (define, nor a JSON scenario.';
    return source.error('not-a-problem', message, terms[0]?.offset ?? 0);
  }
  if (second) return source.error('bad-pddl', 'Keep each problem in its own file.', second.offset);

  const sections = new Map<string | undefined, Term>();
  for (const term of definition.items.slice(2)) {
    const head = headOf(term) ?? term.word;
    if (sections.has(head) || !/^:(domain|requirements|objects|init|goal|length)$/.test(head)) {
      const message = `${quote(head)} does not belong here. A Blocksworld problem has one each of :domain, :objects, :init and :goal.`;
      source.error('bad-pddl', message, term.offset);
    }
    sections.set(head, term);
  }
  const [init, goal] = [sections.get(':init'), sections.get(':goal')];
  if (!init || !goal) {
    const message = `The problem has no ${init ? ':goal' : ':init'}. Add one, or check the brackets before it.`;
    return source.error('bad-pddl', message, definition.offset);
  }
  const foreign = foreignIn([...init.items.slice(1), ...goal.items.slice(1)]);
  if (foreign) {
    const head = headOf(foreign)!;
    const domain = quote(sections.get(':domain')?.items[1]?.word ?? '');
    return /^(not|or|imply|forall|exists)$/.test(head)
      ? source.error(
          'bad-pddl',
          `${quote(head)} is not supported. List facts that must all be true.`,
          foreign.offset,
        )
      : source.error(
          'other-domain',
          `${quote(head)} is not a Blocksworld predicate. Correct it, unless the domain ${domain} is another one, which cannot be read.`,
          foreign.offset,
        );
  }

  const objects = readObjects(sections.get(':objects'), source);
  if (objects.size > MAX_BLOCKS) {
    return source.error(
      'too-large',
      `There are over ${MAX_BLOCKS} blocks, the limit.`,
      init.offset,
    );
  }
  const start = readStart(init, objects, source);
  const { facts, offsets } = readFacts(goal, objects, source);
  const name = definition.items[1]!.items[1]?.word || 'problem';
  return (
    start && {
      problem: {
        name,
        constraintSet: 'base',
        ground: 'unlimited',
        start,
        goal: { mode: 'any', facts },
      },
      places: offsets,
    }
  );
}
