import { withoutMarks } from '#base';
import {
  COLOURS,
  calleesFor,
  CATALOGUE,
  definitionsOf,
  EXTENSIONS,
  functionsOf,
  nameOf,
  outputsOf,
  parametersOf,
  specOf,
  topBlocks,
  variablesOf,
  walk,
  type Category,
} from '#program';
import * as Blockly from 'blockly/core';
import { block, variable, type Block, type BlockType } from 'blockwright/program';
import { blockMessages, SAMPLES } from '../messages.js';
import type { Context } from './context.js';
import { stateOf } from './draw.js';

type Item = Blockly.utils.toolbox.FlyoutItemInfo;

const CATEGORIES = Object.keys(COLOURS) as Category[];
const TYPES = Object.keys(CATALOGUE) as BlockType[];
/** One letter is in nearly every block, and drawing them all would hold up the typing. */
const MAX_RESULTS = 40;
const NEW_VARIABLE = 'new-variable';

/** A block as it comes out of the toolbox, ready to use. */
function sampleOf(type: BlockType, words: Context['words']): Block {
  const worded = <Value>(value: Value) => {
    const key = Object.keys(SAMPLES).find((each) => SAMPLES[each] === value);
    return key ? words(key) : value;
  };
  const { inputs = {}, items, shape, declares } = CATALOGUE[type];
  const item = items?.default ?? null;
  const rows = {
    values: [item, item],
    pairs: [worded('key'), ''],
    branches: [null],
    outputs: [null],
  };
  const sample = block(type, {
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, socket]) => [name, worded(socket.default)]),
    ),
    items: items && items.kind !== 'parameters' ? rows[items.kind] : undefined,
    outputs: declares?.includes('outputs') ? [{ name: 'result', type: 'text' }] : undefined,
  });
  if (type === 'record') return block(type, { parameters: [{ name: 'name', type: 'text' }] });
  if (type === 'enum')
    return block(type, { parameters: [{ name: 'RED', type: 'any', default: 'red' }] });
  if (type === 'start')
    return block(type, { body: [block('set', { variable: 'count', value: 0 })] });
  const returns = shape === 'definition' && outputsOf(sample).length > 0;
  return returns ? { ...sample, bodies: { body: [sampleOf('return', words)] } } : sample;
}

const plain = (text: string) => withoutMarks(text).toLowerCase();

const isExtension = (category: Category) => EXTENSIONS.some((each) => each === category);

/** The extensions that were asked for or used, for each project that an editor has held. */
const added = new WeakMap<object, Set<Category>>();

/** The categories and their blocks, some of which follow the project's variables and functions. */
export class Toolbox {
  readonly #types: readonly BlockType[];
  /** A variable that has been named, and may not be used yet. */
  #fresh?: string;
  #workspace?: Blockly.WorkspaceSvg;
  #listed: readonly Category[] = [];

  constructor(
    private readonly context: Context,
    private readonly allowed: readonly string[] | undefined,
  ) {
    this.#types = TYPES.filter((type) => allowed?.includes(type) ?? true);
  }

  /** Lists the categories that are due now. */
  define(): Blockly.utils.toolbox.ToolboxInfo {
    this.#listed = this.#due();
    return {
      kind: 'categoryToolbox',
      contents: this.#listed.map((category) => ({
        kind: 'category',
        name: this.context.words(`category.${category}`),
        custom: category,
      })),
    };
  }

  attach(workspace: Blockly.WorkspaceSvg): void {
    this.#workspace = workspace;
    for (const category of CATEGORIES) {
      workspace.registerToolboxCategoryCallback(category, () => this.#itemsOf(category));
    }
    workspace.registerButtonCallback(NEW_VARIABLE, async () => {
      this.#fresh = (await this.context.askName('', new Set())) ?? this.#fresh;
      this.#open('variables');
    });
    this.#paint();
  }

  /** Brings the list of categories up to date with the project. */
  follow(): void {
    if (!this.#column || String(this.#due()) === String(this.#listed)) return;
    const open = this.#column.getSelectedItem()?.getContents() as Category | undefined;
    if (open) this.#column.clearSelection();
    this.#workspace!.updateToolbox(this.define());
    this.#paint();
    if (open) this.#open(open);
  }

  /** The extensions that have blocks. */
  get offers() {
    return EXTENSIONS.filter((each) => this.#typesOf(each).length > 0).map((category) => ({
      category,
      name: this.context.words(`category.${category}`),
      added: this.#listed.includes(category),
    }));
  }

  /** Adds a category, and opens it. */
  add(category: Category): void {
    this.#added.add(category);
    this.follow();
    const item = this.#open(category);
    if (item) Blockly.getFocusManager().focusNode(item);
  }

  get #column() {
    return this.#workspace?.getToolbox() as Blockly.Toolbox | null | undefined;
  }

  get #added(): Set<Category> {
    const { origin } = this.context;
    return added.get(origin) ?? added.set(origin, new Set()).get(origin)!;
  }

  #due(): Category[] {
    const more = this.#added;
    walk(topBlocks(this.context.project), (each) => {
      const spec = specOf(each);
      if (spec) more.add(spec.category);
    });
    return CATEGORIES.filter(
      (each) =>
        (this.allowed ?? (!isExtension(each) || more.has(each))) && this.#typesOf(each).length > 0,
    );
  }

  #typesOf(category: Category): BlockType[] {
    return this.#types.filter((type) => CATALOGUE[type].category === category);
  }

  #open(category: Category): Blockly.IToolboxItem | undefined {
    const item = this.#column?.getToolboxItems()[this.#listed.indexOf(category)];
    this.#column?.clearSelection();
    this.#column?.setSelectedItem(item ?? null);
    return item;
  }

  #paint(): void {
    this.#column!.getToolboxItems().forEach((item, at) =>
      (item.getDiv() as HTMLElement).style.setProperty('--_category', COLOURS[this.#listed[at]!]),
    );
  }

  /** The blocks whose words, menus or help hold every word of the query, best first. */
  search(query: string): Item[] {
    const { words, t } = this.context;
    const terms = plain(query).match(/\S+/g) ?? [];
    const holds = (text: string) => terms.every((term) => plain(text).includes(term));
    const holdsWhole = (text: string) => {
      const parts = plain(text).split(/[\s_,]+/);
      return terms.every((term) => parts.includes(term));
    };
    const also = (name: string) =>
      `also.${name}` in blockMessages.english ? words(`also.${name}`) : '';
    const ranked = this.#types
      .flatMap((type) => this.#samplesOf(type))
      .map((sample) => {
        const { type, fields = {} } = sample;
        const { category, fields: specs = {} } = specOf(sample)!;
        const options = Object.entries(specs).flatMap(([field, spec]) =>
          Object.keys(spec.options ?? {}).map((value) => ({
            chosen: { [field]: value },
            text: `${value} ${words(`${type}.${field}.${value}`)} ${also(value)}`,
          })),
        );
        const label = [
          type,
          words(type).replace(/\{\w+\}/g, ''),
          also(type),
          ...Object.values(fields),
        ].join(' ');
        const fits = [{ chosen: {}, text: '' }, ...options];
        const whole = fits.find(({ text }) => holdsWhole(`${label} ${text}`));
        const fit = whole ?? fits.find(({ text }) => holds(`${label} ${text}`));
        const about = `${label} ${words(`${type}.help`)} ${words(`category.${category}`)}`;
        const rank = whole ? 0 : fit ? 4 : holds(about) ? 8 : Infinity;
        return {
          // Of those that fit as well, a basic block comes first, and its words before its menus.
          rank: rank + (isExtension(category) ? 2 : 0) + (fit?.text ? 1 : 0),
          sample: fit?.text ? { ...sample, fields: { ...fields, ...fit.chosen } } : sample,
        };
      });
    const found = ranked.filter(({ rank }) => rank < Infinity).sort((a, b) => a.rank - b.rank);
    return found.length > 0
      ? found.slice(0, MAX_RESULTS).map(({ sample }) => this.#item(sample))
      : [{ kind: 'label', text: t('noMatch'), id: undefined }];
  }

  #item(sample: Block): Item {
    return { kind: 'block', ...stateOf(sample, { functions: functionsOf(this.context.project) }) };
  }

  #samplesOf(type: BlockType): Block[] {
    const { project } = this.context;
    if (type === 'call') {
      return [...functionsOf(project).values()]
        .filter((callee) => callee.type !== 'enum')
        .reverse()
        .map((callee) =>
          block('call', { function: nameOf(callee), items: parametersOf(callee).map(() => null) }),
        );
    }
    if (CATALOGUE[type].fields?.function) {
      return [block(type, { function: calleesFor(type, functionsOf(project)).at(-1) })];
    }
    const sample = sampleOf(type, this.context.words);
    if (CATALOGUE[type].category !== 'variables') return [sample];
    const name = this.#fresh ?? sample.fields!.variable!;
    if (type !== 'variable') return [{ ...sample, fields: { ...sample.fields, variable: name } }];
    const names = new Set(definitionsOf(project).flatMap((each) => [...variablesOf(each)]));
    return [...names.add(name)].map(variable);
  }

  #itemsOf(category: Category): Item[] {
    const types = this.#typesOf(category);
    const samples = types.flatMap((type) => this.#samplesOf(type));
    if (category === 'records' && this.#types.includes('call')) {
      const functions = functionsOf(this.context.project);
      const makes = ({ fields }: Block) => functions.get(fields!.function!)!.type === 'record';
      samples.splice(2, 0, ...this.#samplesOf('call').filter(makes));
    }
    const items = samples.map((each) => this.#item(each));
    if (category !== 'variables' || !types.includes('set')) return items;
    const text = this.context.t('newVariable');
    return [{ kind: 'button', text, callbackkey: NEW_VARIABLE }, ...items];
  }
}
