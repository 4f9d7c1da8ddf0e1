import type { Message } from '#base';
import type { MonitorJson } from '../archive/project-json.js';
import type { Project, Target } from '../compile/project.js';
import type { Place, Problems } from '../problems.js';
import { keywordsOf, quoted, type Grammar } from '../text/grammar.js';
import { walk, type Block, type Script } from '../text/model.js';
import { isHat } from '../text/shapes.js';

/** A block, with where it is. */
export interface Use {
  block: Block;
  script: Script;
  target: Target;
}

/** A resolved project, indexed once for all the rules. */
export class Survey {
  readonly #byTarget = new Map<Target, Use[]>();
  readonly #byOpcode = new Map<string, Use[]>();

  constructor(
    readonly project: Project,
    readonly monitors: MonitorJson[],
    readonly problems: Problems,
    readonly grammar: Grammar,
  ) {}

  /** For a message to name a block by, in the project's language. */
  quote(opcode: string) {
    return { block: quoted(this.grammar, opcode) };
  }

  get keywords() {
    return keywordsOf(this.grammar);
  }

  add(target: Target): void {
    const all: Use[] = [];
    this.#byTarget.set(target, all);
    for (const script of target.scripts) {
      if (!isHat(script.blocks[0]!)) continue;
      walk(script.blocks, (block) => {
        if (block.spelled || block.opcode === 'unknown') return;
        const use = { block, script, target };
        all.push(use);
        if (!this.#byOpcode.get(block.opcode)?.push(use)) this.#byOpcode.set(block.opcode, [use]);
      });
    }
  }

  /** Every block that can run. Loose blocks are notes, and get one warning for the whole script. */
  blocksOf(target: Target): Use[] {
    return this.#byTarget.get(target)!;
  }

  uses(...opcodes: string[]): Use[] {
    return opcodes.flatMap((opcode) => this.#byOpcode.get(opcode) ?? []);
  }
}

type Warn = (at: Place, message: Message) => void;

export interface Rule {
  code: string;
  /** It reports something as absent, which a line with an error in it might have supplied. */
  needsWholeProject?: boolean;
  check?(survey: Survey, warn: Warn): void;
  /** A rule that looks at every block takes one target at a time, so that no step is long. */
  checkTarget?(survey: Survey, target: Target, warn: Warn): void;
}

export const placeOf = ({ file }: Target, { line, col }: Place): Place => ({ file, line, col });
