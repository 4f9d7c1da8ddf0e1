import { own } from '#base';
import {
  bodyOf,
  escapeText,
  fieldOf,
  givenType,
  plugged,
  settingsOf,
  specOf,
  textVariablesOf,
  variablesIn,
  walk,
} from '#program';
import type { Block } from 'blockwright/program';
import { clausesOf, kindsCode } from './handlers.js';
import { INDENT, toLines, type Code } from './layout.js';
import type { Module, Scope } from './module.js';
import { atom, Binds, call, within, type Expression } from './syntax.js';

export interface Line {
  text: string;
  /** The statement or definition that it belongs to. */
  blockId?: string;
}

/** Where a block's code is: its first and last line, as objects until the file is put together. */
export type Span = [id: string, first: Line, last: Line];

export type Rule = (block: Block, py: Writer) => Expression;
/** It writes its lines, or gives the expression that is its one line. */
export type StatementRule = (block: Block, py: Writer) => Expression | void;

/** The Python of each type of block. */
export interface Rules {
  expressions: Readonly<Record<string, Rule>>;
  statements: Readonly<Record<string, StatementRule>>;
  /** The rule of a block whose Python is a pattern. */
  regular(block: Block): Rule | undefined;
}

type Operand = Block | null | undefined;

/** Text as `#` lines. Whatever could end the comment or hide in it is escaped. */
function commentLines(text: string): string[] {
  const visible = (line: string) => line.split('\\').map(escapeText).join('\\');
  return text.split(/\r\n?|\n/).map((line) => `# ${visible(line)}`.trimEnd());
}

/** Writes the lines of one definition. Its rules call its methods. */
export class Writer {
  readonly lines: Line[] = [];
  readonly spans: Span[] = [];
  readonly scope: Scope;
  /** The name that it has claimed for the class of its outputs. */
  resultClass?: string;
  inLoop = false;
  #margin = '';
  /** The value blocks on the line that is being built. */
  #pending: Block[] = [];
  /** For each handler around, whether its error is used. */
  readonly #handlers: { used: boolean }[] = [];
  readonly #errorNames: string[] = [];
  #textVariables?: Set<string>;
  #context?: string;

  constructor(
    readonly module: Module,
    readonly definition: Block,
    private readonly rules: Rules,
  ) {
    this.scope = module.scopeOf(definition);
  }

  /** A built-in, an import, a helper or `ctx`, as this file spells it. */
  use(name: string): string {
    if (!/^ctx\b/.test(name)) return this.module.support.use(name);
    return (this.#context ??= this.scope.names.claim('ctx')) + name.slice('ctx'.length);
  }

  /** A block's expression, with the wait for its result if it needs one. */
  #finished(block: Block, expression: Expression): Expression {
    const { waiting } = this.module;
    if (!waiting.waits(block)) return expression;
    if (block.type === 'function_value') return call(this.use('without_await'), expression.code);
    if (!waiting.canAwait(block)) return call(this.use('run_now'), expression.code);
    return { code: ['await ', within(expression, Binds.atom)], binds: Binds.await };
  }

  /** The variable that a block names, or its two with a comma between them. */
  variable(block: Block): string {
    return variablesIn(block)
      .map((name) => this.scope.variables.get(name))
      .join(', ');
  }

  /** The expression for what is in a socket: `...` if it is empty or unknown. */
  value(operand: Operand, rules = this.rules.expressions): Expression {
    const block = plugged(operand);
    if (!block) return atom('...');
    this.#pending.push(block);
    if (this.module.tooDeep.has(block.id)) return atom('...');
    const rule = own(rules, block.type) ?? this.rules.regular(block);
    return rule ? this.#finished(block, rule(block, this)) : atom('...');
  }

  socket(block: Block, name: string): Expression {
    return this.value(block.inputs?.[name]);
  }

  /** A socket that stands before a dot or a square bracket. */
  owner(block: Block, name: string): Code {
    return within(this.socket(block, name), Binds.atom);
  }

  /** Sockets as arguments. An optional one is left out when it is empty. */
  arguments(block: Block, names: readonly string[]): Code[] {
    const given = names.filter(
      (name) => plugged(block.inputs?.[name]) || !specOf(block)!.inputs![name]!.optional,
    );
    return given.map((name) => this.socket(block, name).code);
  }

  /** A value inside `str(…)`, unless it is sure to be text. */
  asText(operand: Operand, expression = this.value(operand)): Expression {
    const block = plugged(operand);
    this.#textVariables ??= textVariablesOf(this.definition);
    const isText =
      block?.type === 'variable'
        ? this.#textVariables.has(fieldOf(block, 'variable'))
        : !block || givenType(block) === 'text';
    return isText ? expression : call('str', expression.code);
  }

  /** Writes one logical line, under the comments of the value blocks on it. */
  line(block: Block, ...code: Code[]): void {
    const values = this.#pending.splice(0);
    for (const { comment } of values) if (comment) this.raw(block, commentLines(comment));
    const start = this.lines.length;
    for (const text of toLines(code, this.#margin)) this.lines.push({ text, blockId: block.id });
    for (const { id } of values) this.spans.push([id, this.lines[start]!, this.lines.at(-1)!]);
  }

  /** Writes lines as they are, at the current indent. */
  raw(block: Block, texts: readonly string[]): void {
    for (const text of texts)
      this.lines.push({ text: text && this.#margin + text, blockId: block.id });
  }

  /** Writes a block's comment and then its code, and notes which lines they took. */
  block(block: Block, write: () => void): void {
    const start = this.lines.length;
    if (block.comment) this.raw(block, commentLines(block.comment));
    write();
    this.spans.push([block.id, this.lines[start]!, this.lines.at(-1)!]);
  }

  /** Writes an indented body. `opening` writes what comes before its statements. */
  body(block: Block, name: string, opening?: () => void): void {
    const margin = this.#margin;
    this.#margin += INDENT;
    this.statements(block, name, opening);
    this.#margin = margin;
  }

  statements(block: Block, name: string, opening?: () => void): void {
    const start = this.lines.length;
    opening?.();
    // Settings come first, and are written with the decorator or the server.
    const settings = block === this.definition ? settingsOf(block).size : 0;
    for (const statement of bodyOf(block, name).slice(settings)) {
      this.block(statement, () => {
        const rule = own(this.rules.statements, statement.type) ?? this.rules.regular(statement);
        if (this.module.tooDeep.has(statement.id)) this.line(statement, '...  # nested too deeply');
        else if (rule) {
          const expression = rule(statement, this);
          if (expression) this.line(statement, this.#finished(statement, expression).code);
        } else this.line(statement, `...  ${commentLines(`unknown block: ${statement.type}`)[0]}`);
      });
    }
    if (this.lines.length === start) this.line(block, 'pass');
  }

  loop(block: Block, ...header: Code[]): void {
    const { inLoop } = this;
    this.line(block, header, ':');
    this.inLoop = true;
    this.body(block, 'body');
    this.inLoop = inLoop;
  }

  /** Writes the `except` clauses of a “try”. */
  handler(block: Block): void {
    const choice = clausesOf(block);
    if (!choice || this.module.tooDeep.size > 0) return this.#clause(block, 'handler', 'Exception');
    this.block(choice.branches, () => {
      choice.kinds.forEach((kinds, index) => {
        walk([choice.branches.items![index]!], (part) => void this.#pending.push(part));
        this.#clause(choice.branches, `then${index}`, kindsCode(kinds, this.module.support));
      });
      if (choice.catchesRest) this.#clause(choice.branches, 'else', 'Exception');
      // Python passes on what no clause catches, so that block has no line of its own.
      else
        this.spans.push([
          bodyOf(choice.branches, 'else')[0]!.id,
          this.lines.at(-1)!,
          this.lines.at(-1)!,
        ]);
    });
  }

  /** Names the error only if the clause uses it. */
  #clause(block: Block, body: string, kinds: string): void {
    this.line(block, `except ${kinds}:`);
    const header = this.lines.at(-1)!;
    this.#handlers.push({ used: false });
    this.body(block, body);
    if (this.#handlers.at(-1)!.used)
      header.text = header.text.replace(/:$/, () => ` as ${this.caughtError()}:`);
    this.#handlers.pop();
  }

  /** Python unsets the name when its handler ends, so each level of nesting has its own. */
  caughtError(): string {
    const level = this.#handlers.length - 1;
    if (level < 0) return '...';
    this.#handlers[level]!.used = true;
    return (this.#errorNames[level] ??= this.scope.names.claim('error'));
  }
}
