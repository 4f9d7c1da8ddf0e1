// Joins lines into scripts: hats, C blocks, `else`, `end`, braces and comments.
import { SOURCE_LIMITS } from '../limits.js';
import { Problems } from '../problems.js';
import { keywordsOf, type Grammar } from './grammar.js';
import { readLine, type Group, type Line } from './line.js';
import { Matcher } from './match.js';
import { say } from './messages.js';
import {
  commentedOn,
  walk,
  type Block,
  type Comment,
  type CommentBox,
  type Point,
  type Position,
  type Script,
} from './model.js';
import { readPlace } from './places.js';
import { isHat, isReporter, specOf } from './shapes.js';
import { positionOf } from './values.js';

export interface Parsed {
  scripts: Script[];
  comments: Comment[];
}

/** The lines that spell a script or a comment, and the note that places it. */
export interface Extent {
  lines: number[];
  note?: number;
}

/** By a script's `blocks`, or by the comment. */
export type Extents = Map<Block[] | Comment, Extent>;

/** An open C block. One with no block is a bare brace or a removed line, and holds nothing itself. */
interface Mouth {
  block?: Block;
  stack: Block[];
  indent: number;
  removed?: boolean;
}

class Parser implements Parsed {
  readonly scripts: Script[] = [];
  readonly comments: Comment[] = [];
  readonly #mouths: Mouth[] = [];
  #script: Block[] = [];
  #hasUnknown = false;
  /** The last line of the last comment, which the next line may carry on. */
  #commentLine = -1;
  /** A C block whose `end` stood where that of the one around it should, and whether it matters. */
  #misclosed?: { block?: Block; followed?: boolean };
  /** Reporters that stood alone in the middle of the script. */
  readonly #loose: Script[] = [];
  /** What notes have said of the script and the comments that come next. */
  #nextPlace?: { place: Point; line: number };
  #nextBoxes: { box: CommentBox; line: number }[] = [];
  #place?: Point;

  constructor(
    readonly matcher: Matcher,
    readonly problems: Problems,
    readonly building: boolean,
    readonly extents?: Extents,
  ) {}

  #own(owner: Block[] | Comment, line: number, note?: number): void {
    if (!this.extents) return;
    if (!this.extents.has(owner)) this.extents.set(owner, { lines: [], note });
    const { lines } = this.extents.get(owner)!;
    if (lines.at(-1) !== line) lines.push(line);
  }

  note(text: string, line: number): void {
    const note = readPlace(text);
    if (note?.of === 'script') this.#nextPlace = { place: note.place, line };
    else if (note?.of === 'comment') this.#nextBoxes.push({ box: note.box, line });
    else if (note)
      this.problems.warn({ line, col: text.indexOf('#') + 1 }, 'bad-place', say('badPlace'));
  }

  read(line: Line): void {
    const { items, fault, unclosed } = line;
    const errors = this.problems.errors;
    this.matcher.line = line;
    this.matcher.problems = line.removed || fault ? new Problems() : this.problems;
    if (fault && !line.removed)
      this.problems.error({ line: line.number, col: fault.at + 1 }, fault.code, fault.message);
    if (
      items.length === 0 &&
      !fault &&
      !line.removed &&
      line.text.trim() === '' &&
      this.#mouths.length === 0
    )
      this.endScript();

    let opened = false;
    let known = true;
    for (const [index, item] of items.entries()) {
      if (typeof item === 'string' && !line.removed) this.#own(this.#script, line.number);
      if (item === '{') {
        if (!opened)
          this.#open({ stack: this.#stack, indent: line.indent, removed: line.removed }, line);
      } else if (item === '}') {
        const next = items[index + 1];
        if (typeof next !== 'object' || this.#keyword(next) !== 'else')
          this.#end(line, { line: line.number, col: line.indent + 1 });
      } else {
        const depth = this.#mouths.length;
        const block = this.#statement(line, item);
        if (block && unclosed) walk([block], (each) => (known &&= each.opcode !== 'unknown'));
        opened = this.#mouths.length > depth || this.#keyword(item) === 'else';
        continue;
      }
      opened = false;
    }
    this.#nextBoxes.length = 0;
    // The matcher may have found the bracket to be a sign.
    if (unclosed && line.unclosed && !line.removed) {
      const plain = known && this.problems.errors === errors;
      const closer = unclosed.kind === '(' ? ')' : '>';
      this.problems[plain ? 'warn' : 'error'](
        positionOf(line, unclosed),
        'unclosed-bracket',
        say(plain ? 'unclosedAtEnd' : 'unclosed', { opener: unclosed.kind, closer }),
      );
    }
  }

  endScript(): void {
    const open = this.#mouths.filter((mouth) => !mouth.removed);
    const block = open.findLast((mouth) => mouth.block?.opcode !== 'unknown')?.block;
    if (block && this.#misclosed?.followed) {
      this.problems.error(
        this.#misclosed.block ?? block,
        'missing-end',
        say('missingEnd', this.#keywords),
      );
    } else if (block) {
      this.problems.warn(block, 'missing-end', say('holdsTheRest', this.#keywords));
    }
    if (this.#script.length > 0)
      this.scripts.push({ blocks: this.#script, ...(this.#place && { place: this.#place }) });
    for (const script of this.#loose.splice(0)) this.scripts.push(script);
    this.#script = [];
    this.#mouths.length = 0;
    this.#misclosed = undefined;
    this.#hasUnknown = false;
    this.matcher.inputs = new Map();
  }

  get depth(): number {
    return this.#mouths.length;
  }

  get #keywords() {
    return keywordsOf(this.matcher.grammar);
  }

  get #stack(): Block[] {
    return this.#mouths.at(-1)?.stack ?? this.#script;
  }

  #keyword({ parts, marks }: Group) {
    if (parts.length > 4 || marks?.includes('custom') || marks?.includes('extension'))
      return undefined;
    const key = this.matcher.key(parts);
    return key === '...' ? key : this.matcher.grammar.keywords.get(key);
  }

  #statement(line: Line, group: Group): Block | undefined {
    const at = positionOf(line, group);
    const keyword = this.#keyword(group);
    if (keyword || group.parts.length === 0) {
      if (keyword && keyword !== '...' && !line.removed) this.#own(this.#script, at.line);
      if (keyword === 'end') this.#end(line, at);
      else if (line.removed) return undefined;
      else if (keyword === 'else') this.#else(at);
      else if (keyword) this.problems.warn(at, 'placeholder', say('placeholder'));
      if (group.comment !== undefined && !line.removed) this.#comment(group.comment, at, !keyword);
      return undefined;
    }
    if (!line.removed && this.matcher.definition(group)) this.endScript();
    const { inputs } = this.matcher;
    const block = this.matcher.statement(group);
    if (specOf(block)?.branches) block.branches = [[]];
    if (line.removed) {
      this.matcher.inputs = inputs;
      if (block.branches)
        this.#open({ stack: this.#stack, indent: line.indent, removed: true }, line);
      return undefined;
    }
    this.#add(block, group);
    if (block.branches) this.#open({ block, stack: block.branches[0]!, indent: line.indent }, line);
    return block;
  }

  #add(block: Block, { parts }: Group): void {
    const [first, placed] = [this.#script[0], this.#nextPlace];
    this.#nextPlace = undefined;
    const notes: number[] = [];
    for (const each of this.#nextBoxes.length > 0 ? commentedOn(block) : []) {
      const { box, line } = this.#nextBoxes.shift() ?? {};
      if (!box) break;
      each.commentBox = box;
      notes.push(line!);
    }
    const loose =
      isReporter(block) ||
      (block.spelled !== undefined && parts.length === 1 && parts[0]!.kind !== 'word');
    if (loose && first && (isHat(first) || this.depth > 0)) {
      // Lessons list the blocks to use in this way, but it cannot be what a project means.
      this.#loose.push({ blocks: [block] });
      this.#own(this.#loose.at(-1)!.blocks, block.line);
      this.problems[this.building ? 'error' : 'warn'](block, 'loose-value', say('looseBlock'));
      return;
    }
    if (loose || (isHat(block) && !block.procedure)) this.endScript();
    if (this.#misclosed) this.#misclosed.followed = true;
    this.#hasUnknown ||= block.opcode === 'unknown';
    if (this.#script.length === 0) this.#place = placed?.place;
    else if (placed) notes.unshift(placed.line);
    for (const line of [...notes, block.line]) this.#own(this.#script, line, placed?.line);
    this.#stack.push(block);
    if (loose) this.endScript();
  }

  #open(mouth: Mouth, line: Line): void {
    this.#mouths.push(mouth);
    if (this.depth <= SOURCE_LIMITS.nesting) return;
    // Deeper stacks are left out of the script, so that nothing has to walk them.
    mouth.stack = [];
    if (this.depth === SOURCE_LIMITS.nesting + 1) {
      this.problems.error(
        { line: line.number, col: line.indent + 1 },
        'too-deep',
        say('blocksTooDeep', { limit: SOURCE_LIMITS.nesting }),
      );
    }
  }

  #else(at: Position): void {
    const mouth = this.#mouths.at(-1);
    if (mouth?.removed) return;
    const block = mouth?.block;
    if (block?.branches?.length !== 1 || (specOf(block) && block.opcode !== 'control_if')) {
      const advice =
        block && block.opcode !== 'control_if_else'
          ? say('closeFirst', { line: block.line, ...this.#keywords })
          : say('oneElse', this.#keywords);
      return this.problems.error(at, 'stray-else', say('strayElse', { advice, ...this.#keywords }));
    }
    if (!block.spelled && block.opcode === 'control_if') block.opcode = 'control_if_else';
    mouth!.stack = [];
    if (this.depth <= SOURCE_LIMITS.nesting) block.branches.push(mouth!.stack);
  }

  #end(line: Line, at: Position): void {
    const mouth = this.#mouths.at(-1);
    if (line.removed && !mouth?.removed) return;
    if (!mouth) {
      // An unknown block may have been a C block, and has been reported.
      if (this.#hasUnknown) return;
      return this.problems.error(at, 'stray-end', say('strayEnd', this.#keywords));
    }
    this.#mouths.pop();
    const outer = this.#mouths.at(-1);
    const marked = /^\s*[-+]/.test(line.text);
    if (outer && !marked && outer.indent === line.indent && mouth.indent > line.indent) {
      const [first, last] = [mouth.stack[0], mouth.stack.at(-1)];
      const followed = first && first.col > last!.col && last!.col <= mouth.indent + 1;
      this.#misclosed ??= { block: mouth.block, followed };
    }
  }

  #comment(text: string, at: Position, alone: boolean): void {
    const last = this.comments.at(-1);
    if (last && alone && this.#commentLine === at.line - 1) last.text += `\n${text}`;
    else {
      const { box, line } = this.#nextBoxes.shift() ?? {};
      this.comments.push({ text, ...at, ...(box && { box }) });
      this.#own(this.comments.at(-1)!, at.line, line);
    }
    this.#own(this.comments.at(-1)!, at.line);
    this.#commentLine = alone ? at.line : -1;
  }
}

/** A line that starts with `#` is a note: of a place, or else for whoever reads the file. */
const isNote = (text: string) => /^\s*#/.test(text);

/**
 * Parses a text. The compiler passes `isName`, which knows the variables and lists, and an editor
 * passes `extents` to have them filled in.
 */
export function parse(
  source: string,
  grammar: Grammar,
  problems: Problems,
  isName?: (name: string) => boolean,
  extents?: Extents,
): Parsed {
  const texts = source.split(/\r\n?|\n/);
  const matcher = new Matcher(grammar, problems, isName ?? (() => false));

  // A custom block can be used above its definition.
  for (const text of texts) {
    if (isNote(text) || (grammar.defines.length === 1 && !/define/i.test(text))) continue;
    const {
      items: [first],
      removed,
    } = (matcher.line = readLine(text, 0, SOURCE_LIMITS.nesting));
    const procedure = typeof first === 'object' && !removed && matcher.definition(first);
    if (procedure) matcher.procedures.add(procedure);
  }

  const parser = new Parser(matcher, problems, isName !== undefined, extents);
  texts.forEach((text, index) => {
    if (isNote(text)) parser.note(text, index + 1);
    else parser.read(readLine(text, index + 1, Math.max(SOURCE_LIMITS.nesting - parser.depth, 1)));
  });
  parser.endScript();
  return { scripts: parser.scripts, comments: parser.comments };
}
