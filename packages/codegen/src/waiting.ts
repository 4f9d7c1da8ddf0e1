/* Which definitions are `async`, which take the SDK's `Context`, and where Python cannot `await`. */
import { defineMessages, type Diagnostic } from '#base';
import {
  bodyOf,
  definitionsOf,
  fieldOf,
  functionIn,
  headingsOf,
  operandsOf,
  outputsOf,
  parametersOf,
  perBlock,
  specOf,
  walk,
  walkEnabled,
  type Definitions,
} from '#program';
import type { Block, Project } from 'blockwright/program';
import { isAwaited, usesContext } from './python/index.js';

const say = defineMessages('codegen.waiting', {
  atStart: 'No client is there yet when the server starts. Move this block into a tool.',
  inValue: 'Python cannot talk to the client inside this “for each” value. Use a loop.',
  notInGradio:
    'A Gradio app cannot ask its clients, or tell them apart. Remove this block, or export a Python server.',
  quietInGradio: 'A Gradio app sends no log lines and no progress.',
  kept: 'A function that talks to the client cannot be kept as a value. Use its own block.',
});

/** The others that bind a variable are lambdas or generators. */
const isComprehension = (block: Block) =>
  /each(_pair)?$/.test(block.type) && !/^(any|all)$/.test(fieldOf(block, 'op'));

/** What a Gradio app, which has forms and no sessions, cannot do of a project. */
export function withoutClient(project: Project): Diagnostic[] {
  const found: Diagnostic[] = [];
  let hasWarned = false;
  walkEnabled(definitionsOf(project), (block) => {
    if (!usesContext(block) || block.type === 'read_resource') return;
    const place = { code: 'no-client', blockId: block.id };
    if (block.type !== 'client_log' && block.type !== 'progress')
      found.push({ severity: 'error', ...say('notInGradio'), ...place });
    else if (!hasWarned)
      hasWarned = !!found.push({ severity: 'warning', ...say('quietInGradio'), ...place });
  });
  return found;
}

/** A definition's blocks that may wait or talk, without the values that a “return” or a call has too many of. */
const writtenIn = perBlock((definition, { functions }: { functions: Definitions; key: string }) => {
  const [blocks, extra] = [[] as Block[], new Set<Block | null>()];
  walk(bodyOf(definition), (block) => {
    if (block.disabled || extra.has(block)) return false;
    const callee = block.type === 'call' && functions.get(fieldOf(block, 'function'));
    const wanted = block.type === 'return' ? outputsOf(definition) : callee && parametersOf(callee);
    for (const item of (wanted && block.items?.slice(wanted.length)) || []) extra.add(item);
    if (isAwaited(block) || usesContext(block) || functionIn(block) !== undefined)
      blocks.push(block);
    return true;
  });
  return blocks;
});

export class Waiting {
  /** The blocks that stand where Python has no `await`. */
  readonly #hurried = new Set<Block>();
  readonly #waiting = new Set<Block>();
  readonly #talking = new Set<Block>();
  readonly diagnostics: Diagnostic[] = [];

  constructor(
    definitions: readonly Block[],
    private readonly functions: ReadonlyMap<string, Block>,
  ) {
    const around = { functions, key: headingsOf(functions) };
    const written = new Map(definitions.map((each) => [each, writtenIn(each, around)]));
    const holding = (test: (block: Block) => boolean, found: Set<Block>) => {
      const needs = (block: Block) => test(block) || found.has(this.#definitionOf(block));
      for (let before = -1; before < found.size;) {
        before = found.size;
        for (const [definition, blocks] of written) if (blocks.some(needs)) found.add(definition);
      }
    };
    holding(isAwaited, this.#waiting);
    holding(usesContext, this.#talking);
    for (const each of new Set([...this.#waiting, ...this.#talking])) this.#survey(each);
  }

  /** Whether a definition is `async`, or a block is awaited. */
  waits(block: Block): boolean {
    return isAwaited(block) || this.#waiting.has(this.#definitionOf(block));
  }

  /** Whether a definition or a block needs the `Context`. */
  talks(block: Block): boolean {
    return usesContext(block) || this.#talking.has(this.#definitionOf(block));
  }

  canAwait(block: Block): boolean {
    return !this.#hurried.has(block);
  }

  #definitionOf(block: Block): Block {
    return this.functions.get(functionIn(block)!) ?? block;
  }

  #survey(definition: Block): void {
    const isStart = definition.type === 'start';
    const nested = new Set<Block>();
    walkEnabled([definition], (block) => {
      if (isStart) this.#hurried.add(block);
      if (specOf(block)?.variable === 'binds') {
        const { collection, fallback } = block.inputs ?? {};
        // Before Python 3.11, only the outermost comprehension may wait.
        const marked = isComprehension(block) && !nested.has(block) ? nested : this.#hurried;
        const inner = operandsOf(block).filter((each) => each !== collection && each !== fallback);
        walkEnabled(inner, (each) => marked.add(each));
      }
      const fault = block !== definition && this.talks(block) && this.#faultOf(block, isStart);
      if (fault)
        this.diagnostics.push({
          severity: 'error',
          code: 'no-client',
          ...say(fault),
          blockId: block.id,
        });
    });
  }

  #faultOf(block: Block, isStart: boolean): keyof typeof say.english | undefined {
    if (block.type === 'function_value') return 'kept';
    if (isStart) return 'atStart';
    return this.waits(block) && !this.canAwait(block) ? 'inValue' : undefined;
  }
}
