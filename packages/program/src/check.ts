import { sentences, type Diagnostic, type Message } from '#base';
import { bodyNames, specOf, variablesIn } from './blocks/catalogue.js';
import type { BlockSpec } from './blocks/spec.js';
import { say } from './check-messages.js';
import { checkSignature, type Report } from './check-signature.js';
import type { Block, Project } from './model.js';
import { parseLiteral } from './python/convert.js';
import { codeOf } from './python/repr.js';
import { isRequired, isTypeDefinition, type Definitions } from './records.js';
import { MODEL_KEY_NAME } from './run/host.js';
import {
  calleesFor,
  definitionsOf,
  functionsOf,
  headingsOf,
  isDefinition,
  kindOf,
  nameOf,
  outputsOf,
  parametersOf,
  serverVariablesOf,
  variablesOf,
  type Kind,
} from './scope.js';
import { settingsOf } from './settings.js';
import { bodyOf, fieldOf, operandsOf, perBlock, plugged, walk, walkEnabled } from './tree.js';

/** What surrounds a block. */
interface Place {
  inLoop: boolean;
  inHandler: boolean;
  /** Whether it is in a socket of a block that binds variables. */
  inEach?: boolean;
  /** Blocks around it. */
  depth: number;
  /** Loops and “try” blocks around it, counted as CPython's compiler counts them. */
  pythonDepth: number;
}

/** CPython refuses 100 indents, 200 open brackets, or more than 20 loops and handlers. */
const MAX_DEPTH = 90;
const MAX_PYTHON_DEPTH = 20;

function breaksOut(body: readonly Block[]): boolean {
  return body.some(
    (block) =>
      block.type === 'break' ||
      (!specOf(block)?.loops && bodyNames(block).some((name) => breaksOut(bodyOf(block, name)))),
  );
}

/** Whether no run of these statements can come out at their end. */
function alwaysLeaves(body: readonly Block[]): boolean {
  return body.some((block) => {
    if (block.type === 'while') {
      const condition = plugged(block.inputs?.condition);
      const endless = condition?.type === 'boolean' && fieldOf(condition, 'value') === 'True';
      return endless && !breaksOut(bodyOf(block));
    }
    if (block.type === 'finally')
      return bodyNames(block).some((name) => alwaysLeaves(bodyOf(block, name)));
    if (block.type === 'try' || (block.type === 'if' && block.bodies?.else)) {
      return bodyNames(block).every((name) => alwaysLeaves(bodyOf(block, name)));
    }
    return specOf(block)?.shape === 'final';
  });
}

/** Whether a definition has any block that ends it on purpose. */
function mayReturn(definition: Block): boolean {
  let found = false;
  walkEnabled(
    bodyOf(definition),
    ({ type }) => (found ||= type === 'return' || type.startsWith('raise')),
  );
  return found;
}

const unknownType = ({ type }: Block) => say('unknownBlock', { type });

/** Checks the blocks inside one definition, in the order that they run. */
class BodyChecker {
  readonly #declared: Set<string>;
  /** The variables that may have a value by now. */
  readonly #assigned: Set<string>;

  constructor(
    private readonly definition: Block,
    private readonly functions: ReadonlyMap<string, Block>,
    shared: ReadonlySet<string>,
    private readonly report: Report,
  ) {
    this.#declared = new Set([...variablesOf(definition), ...shared]);
    const inputs = parametersOf(definition).map(({ name }) => name);
    this.#assigned = new Set(definition.type === 'start' ? [] : [...inputs, ...shared]);
  }

  check(): void {
    const { definition } = this;
    this.#statements(bodyOf(definition), {
      inLoop: false,
      inHandler: false,
      depth: 0,
      pythonDepth: 0,
    });
    const kind = kindOf(definition);
    if (kind === 'start' || kind === 'record' || outputsOf(definition).length === 0) return;
    if (alwaysLeaves(bodyOf(definition))) return;
    const message = say(`${kind}MayNotAnswer`);
    this.report(
      definition,
      'missing-return',
      message,
      mayReturn(definition) ? 'warning' : undefined,
    );
  }

  #statements(blocks: readonly Block[], place: Place): void {
    for (const block of blocks) this.#block(block, place);
    const last = blocks.findIndex((block) => specOf(block)?.shape === 'final');
    const unreachable = last < 0 ? undefined : blocks[last + 1];
    if (unreachable) {
      this.report(unreachable, 'unreachable', say('unreachable'), 'warning');
    }
  }

  #block(block: Block, outer: Place): void {
    const spec = specOf(block);
    const place = { ...outer, depth: outer.depth + 1 };
    if (
      place.depth > MAX_DEPTH ||
      place.pythonDepth + (spec?.bodies?.length ?? 0) > MAX_PYTHON_DEPTH
    ) {
      return this.report(block, 'too-deep', say('tooDeep'));
    }
    if (!spec) return this.report(block, 'unknown-block', unknownType(block));
    this.#sockets(block, spec);
    this.#particulars(block, place);
    const fault = spec.fault?.(block);
    if (fault) this.report(block, 'unsupported', fault);
    const names = variablesIn(block);
    const bound =
      spec.variable === 'binds' ? names.filter((name) => !this.#assigned.has(name)) : [];
    for (const name of bound) this.#assigned.add(name);
    for (const operand of operandsOf(block))
      if (!operand.disabled)
        this.#block(operand, { ...place, inEach: place.inEach || spec.variable === 'binds' });
    for (const name of names) this.#variable(block, name, spec, place);
    for (const name of bound) this.#assigned.delete(name);
    for (const name of bodyNames(block)) {
      this.#statements(bodyOf(block, name), {
        inLoop: place.inLoop || spec.loops === true,
        inHandler: place.inHandler || name === 'handler',
        depth: place.depth,
        pythonDepth: place.pythonDepth + (spec.bodies?.indexOf(name) ?? -1) + 1,
      });
    }
  }

  /** For each socket in a block's row, whether it must be filled. */
  #requiredItems(block: Block, spec: BlockSpec): boolean[] {
    if (spec.items?.kind === 'outputs') return outputsOf(this.definition).map(() => true);
    if (spec.items?.kind !== 'parameters') return block.items?.map(() => true) ?? [];
    const callee = this.functions.get(fieldOf(block, 'function'));
    return callee ? parametersOf(callee).map(isRequired) : (block.items?.map(() => false) ?? []);
  }

  #sockets(block: Block, spec: BlockSpec): void {
    const required = this.#requiredItems(block, spec);
    let empty = required.filter((must, index) => must && !plugged(block.items?.[index])).length;
    for (const name in spec.inputs) {
      if (!spec.inputs[name]!.optional && !plugged(block.inputs?.[name])) empty++;
    }
    if (empty > 0) this.report(block, 'empty-socket', say('emptySocket', { count: empty }));
    if (block.items?.slice(required.length).some(plugged)) {
      const message = say('extraValue', { count: required.length });
      this.report(block, 'extra-value', message);
    }
  }

  #variable(block: Block, name: string, spec: BlockSpec, { inLoop }: Place): void {
    if (name.trim() === '') this.report(block, 'bad-name', say('variableUnnamed'));
    else if (spec.variable === 'sets') this.#assigned.add(name);
    else if (!this.#declared.has(name)) {
      const message = say(`${kindOf(this.definition) as Exclude<Kind, 'record'>}LacksVariable`, {
        name,
      });
      this.report(block, 'unknown-variable', message);
    } else if (!inLoop && !this.#assigned.has(name)) {
      const message = say('unsetVariable', { name });
      this.report(block, 'unset-variable', message, 'warning');
    }
  }

  #particulars(block: Block, place: Place): void {
    const fault = (code: string, message: Message) => this.report(block, code, message);
    const [name, value, callee] = ['name', 'value', 'function'].map((field) =>
      fieldOf(block, field),
    );
    switch (block.type) {
      case 'break':
      case 'continue':
        if (!place.inLoop) fault('outside-loop', say('outsideLoop'));
        break;
      case 'error_message':
      case 'error_is':
      case 'error_name':
      case 'error_part':
      case 'raise_again':
        if (!place.inHandler) fault('outside-try', say('outsideTry'));
        break;
      case 'number':
        if (parseLiteral(value!) === undefined) {
          const [sign] = /[^ -~]/u.exec(value!) ?? [];
          const odd = sign ? say('oddSign', { sign, code: codeOf(sign) }) : undefined;
          fault('bad-number', sentences(say('badNumber', { value: value! }), odd));
        }
        break;
      case 'return':
        if (this.definition.type === 'start') fault('outside-function', say('returnInStart'));
        break;
      case 'setting':
      case 'hint':
        if (settingsOf(this.definition).get(fieldOf(block, 'op')) !== block)
          fault('bad-setting', say('badSetting'));
        break;
      case 'set_and_give':
        if (place.inEach) fault('inside-each', say('insideEach'));
        break;
      case 'call':
      case 'function_value':
      case 'record_type':
      case 'record_from':
      case 'is_record':
        if (!calleesFor(block.type, this.functions).includes(callee!)) {
          const key = block.type.includes('record') ? 'unknownRecord' : 'unknownFunction';
          fault('unknown-function', say(key, { name: callee! }));
        }
        break;
      case 'secret':
      case 'secret_or':
        if (!/^[A-Z_]\w*$/i.test(name!)) {
          fault('bad-name', say('badSecretName'));
        } else if (name!.toUpperCase() === MODEL_KEY_NAME) {
          fault('reserved-secret', say('reservedSecret'));
        }
    }
  }
}

function collector(diagnostics: Diagnostic[]): Report {
  return (block, code, message, severity) =>
    diagnostics.push({ severity: severity ?? 'error', code, ...message, blockId: block.id });
}

/** The problems of one definition, whatever else the project holds. */
export function checkDefinition(
  definition: Block,
  functions: ReadonlyMap<string, Block>,
  shared: ReadonlySet<string>,
): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  checkSignature(definition, functions, collector(diagnostics));
  if (!isTypeDefinition(definition))
    new BodyChecker(definition, functions, shared, collector(diagnostics)).check();
  return diagnostics;
}

const problemsOf = perBlock(
  (definition, around: { functions: Definitions; shared: ReadonlySet<string>; key: string }) =>
    checkDefinition(definition, around.functions, around.shared),
);

const checked = new WeakMap<Project, readonly Diagnostic[]>();

/** All of a project's problems, each with its block. Errors stop an export; warnings do not. */
export function checkProject(project: Project): readonly Diagnostic[] {
  const known = checked.get(project);
  if (known) return known;
  const functions = functionsOf(project);
  const definitions = definitionsOf(project);
  const shared = serverVariablesOf(project);
  const around = { functions, shared, key: headingsOf(functions) + JSON.stringify([...shared]) };
  const diagnostics = definitions.flatMap((each) => problemsOf(each, around));
  const report = collector(diagnostics);

  const taken = new Set<string>();
  for (const definition of definitions) {
    const type = kindOf(definition);
    const name = type === 'resource' ? fieldOf(definition, 'uri') : nameOf(definition);
    const key = `${type === 'record' ? 'function' : type} ${name}`;
    if (taken.has(key)) {
      report(definition, 'duplicate-name', say(`${type}Duplicate`, { name }));
    }
    taken.add(key);
  }

  for (const { blocks } of project.stacks) {
    const [first] = blocks;
    if (!first || first.disabled || isDefinition(first)) continue;
    if (specOf(first)) {
      report(first, 'loose-block', say('looseBlock'), 'warning');
    }
    walk(blocks, (block) => {
      if (!specOf(block)) report(block, 'unknown-block', unknownType(block), 'warning');
    });
  }
  checked.set(project, diagnostics);
  return diagnostics;
}
