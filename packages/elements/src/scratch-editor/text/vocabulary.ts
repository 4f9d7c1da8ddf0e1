// The blocks and names that can be used in one sprite's scripts, as text to insert.
import {
  CATEGORIES,
  ENGLISH,
  isInputCode,
  Scope,
  wordOf,
  type Grammar,
  specOf,
  textIn,
  type Definition,
  type NameKind,
  type Outline,
  type TargetOutline,
} from '#sb3/editing';
import {
  parseScripts,
  type Block,
  type PaletteBlock,
  type PaletteCategory,
  type Script,
} from 'blockwright/sb3';
import { textGrammarOf } from '../block-language.js';
import { namesFor } from '../choices.js';
import type { EditorContext } from '../context.js';
import { AT, choice, isAllowed, messagesOf, samplesFor } from '../samples.js';

export type Names = Record<NameKind, string[]>;

export interface Offer {
  block: Block;
  /** What inserts it. */
  text: string;
  shape: PaletteBlock['shape'];
}

export interface Shelf extends Omit<PaletteCategory, 'blocks'> {
  offers: Offer[];
}

export interface Vocabulary {
  grammar: Grammar;
  names: Names;
  shelves: Shelf[];
}

const KINDS = 'sprite costume backdrop sound variable list message property'.split(' ');

const DEFINITION: Block = {
  kind: 'block',
  opcode: 'procedures_definition',
  args: [],
  procedure: { code: 'jump %s %b', inputs: ['height', 'fast'] },
  ...AT,
};

type Writer = (blocks: Block[]) => string[];

/** A definition to start from, and a use of each custom block and of each of its inputs. */
function customOffers(calls: Block[], heads: Block[], write: Writer): Offer[] {
  const text = write([DEFINITION])[0]!;
  const offers = new Map<string, Offer>([[text, { block: DEFINITION, text, shape: 'hat' }]]);
  for (const call of calls) {
    const head = heads.find(({ procedure }) => procedure!.code === call.procedure!.code)!;
    const { code, inputs } = head.procedure as Definition;
    const kinds = code.split(' ').filter(isInputCode);
    const reporters = inputs.map((name, index): Block => {
      const opcode = `argument_reporter_${kinds[index] === '%b' ? 'boolean' : 'string_number'}`;
      return { kind: 'block', opcode, args: [choice(name)], ...AT };
    });
    for (const block of [call, ...reporters]) {
      // Printed under its definition, it needs no mark to say what it is.
      const text = write([head, block]).at(-1)!;
      offers.set(text, { block, text, shape: specOf(block)!.shape });
    }
  }
  return [...offers.values()];
}

/** `scripts` are the target's own, and `others` those of the rest of the project. */
function vocabularyOf(
  outline: Outline,
  target: TargetOutline,
  scripts: Script[],
  others: Script[],
  grammar: Grammar,
): Vocabulary {
  const messages = messagesOf([...scripts, ...others]);
  const namesOf = (kind: string) =>
    namesFor(outline, target, kind as NameKind, messages).flatMap(({ value, global }) =>
      global ? [] : value,
    );
  const names = Object.fromEntries(KINDS.map((kind) => [kind, namesOf(kind)])) as Names;
  const language = grammar === ENGLISH ? 'en' : outline.language;
  const write = new Scope({ ...outline, language }, target).writer(scripts);
  const word = (english: string) => wordOf(grammar, english);
  const heads = scripts.flatMap(({ blocks: [first] }) => (first!.procedure?.inputs ? first! : []));
  const definitions = heads.map(({ procedure }) => procedure as Definition);
  const offerOf = (block: Block): Offer => ({
    block,
    shape: specOf(block)!.shape,
    text: write([block]).join('\n'),
  });
  const shelves = Object.entries(CATEGORIES).map(([key, { name, color }]) => {
    const id = key as Shelf['id'];
    const blocks = samplesFor(id, { outline, target, definitions, messages, word }).flat();
    const offers = id === 'custom' ? customOffers(blocks, heads, write) : blocks.map(offerOf);
    return { id, name, color, offers };
  });
  return { grammar, names, shelves };
}

/** Keeps the offers of these opcodes, or all if none is named. Variables and lists always stay. */
function narrow(shelves: Shelf[], opcodes: readonly string[]): Shelf[] {
  if (opcodes.length === 0) return shelves;
  const isKept = ({ block }: Offer) => isAllowed(opcodes, block.opcode);
  return shelves
    .map((shelf) => ({ ...shelf, offers: shelf.offers.filter(isKept) }))
    .filter(({ id, offers }) => offers.length > 0 || id === 'variables' || id === 'list');
}

interface Known {
  from: unknown[];
  vocabulary: Vocabulary;
  /** The scripts of each text. */
  parsed: Map<string, Script[]>;
}

const known = new WeakMap<EditorContext, Known>();

/** For the target that is showing. Only the texts that have changed are read again. */
export function vocabularyIn(context: EditorContext): Vocabulary {
  const { project, toolbox } = context;
  const { files, outline, target } = project;
  // A check loads the project's language, without which nothing can be read.
  const grammar = textGrammarOf(context);
  const from = [files, target, grammar, toolbox.join()];
  const last = known.get(context);
  if (last?.from.every((each, at) => each === from[at])) return last.vocabulary;
  const parsed = new Map<string, Script[]>();
  const scriptsOf = ({ source = '' }: TargetOutline) => {
    const [text, { language }] = [textIn(files, source) ?? '', outline];
    const key = `${language} ${text}`;
    const scripts =
      parsed.get(key) ?? last?.parsed.get(key) ?? parseScripts(text, { language }).scripts;
    if (scripts.length > 0) parsed.set(key, scripts);
    return scripts;
  };
  const all = vocabularyOf(
    outline,
    target!,
    scriptsOf(target!),
    outline.targets.flatMap(scriptsOf),
    grammar,
  );
  const vocabulary = { ...all, shelves: narrow(all.shelves, toolbox) };
  known.set(context, { from, vocabulary, parsed });
  return vocabulary;
}
