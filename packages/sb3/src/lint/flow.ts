// Mistakes in when, and whether, blocks run.
import type { Target } from '../compile/project.js';
import { valueAt, walk, type Block } from '../text/model.js';
import { isHat, isReporter, specOf } from '../text/shapes.js';
import { say } from './messages.js';
import { placeOf, type Rule } from './survey.js';

const WAITS = /wait|forsecs|glide|untildone|ForBeats|procedures_call|repeat|while/;

function contains(blocks: Block[], test: (block: Block) => boolean): boolean {
  let found = false;
  walk(blocks, (block) => (found ||= test(block)));
  return found;
}

const stops = (block: Block) =>
  block.opcode === 'control_stop' || block.opcode === 'control_delete_this_clone';

/** Whether a custom block ends in a `forever` that nothing in it can leave. */
function neverReturns(target: Target, code: string): boolean {
  const blocks = target.definitions.get(code)?.blocks ?? [];
  return blocks.at(-1)?.opcode === 'control_forever' && !contains(blocks, stops);
}

export const flowRules: Rule[] = [
  {
    code: 'say-in-forever',
    check(survey, warn) {
      for (const { block, target } of survey.uses('control_forever')) {
        const body = block.branches![0]!;
        const says = body.filter(
          ({ opcode }) => opcode === 'looks_say' || opcode === 'looks_think',
        );
        if (says.length === 0 || contains(body, ({ opcode }) => WAITS.test(opcode))) continue;
        for (const speech of says) {
          warn(placeOf(target, speech), say('sayInForever', survey.keywords));
        }
      }
    },
  },
  {
    code: 'never-reached',
    check(survey, warn) {
      const { project } = survey;
      for (const target of project.targets) {
        const endless = new Set(
          [...target.definitions.keys()].filter((code) => neverReturns(target, code)),
        );
        const checkStack = (blocks: Block[]) =>
          blocks.forEach(({ procedure, branches }, index) => {
            const next = blocks[index + 1];
            if (next && procedure && !procedure.inputs && endless.has(procedure.code)) {
              warn(placeOf(target, next), say('afterEndlessBlock', survey.keywords));
            }
            branches?.forEach(checkStack);
          });
        for (const { blocks } of target.scripts) {
          const cap = project.detached.get(blocks[0]!);
          if (cap) {
            const key = cap.opcode === 'control_forever' ? 'afterForever' : 'afterEnd';
            warn(placeOf(target, blocks[0]!), say(key, { line: cap.line, ...survey.keywords }));
          }
          if (endless.size > 0) checkStack(blocks);
        }
      }
    },
  },
  {
    code: 'no-hat',
    check(survey, warn) {
      const { project } = survey;
      for (const target of project.targets) {
        for (const { blocks } of target.scripts) {
          const first = blocks[0]!;
          // A lone reporter is how people try a value out in the editor.
          if (
            isHat(first) ||
            isReporter(first) ||
            first.opcode === 'unknown' ||
            first.spelled?.shadow ||
            project.detached.has(first)
          )
            continue;
          warn(placeOf(target, first), say('noHat', survey.quote('event_whenflagclicked')));
        }
      }
    },
  },
  {
    code: 'forever-without-refresh',
    check(survey, warn) {
      for (const { block, script, target } of survey.uses('control_forever')) {
        if (!script.blocks[0]!.procedure?.warp || contains([block], stops)) continue;
        warn(placeOf(target, block), say('foreverWithoutRefresh', survey.keywords));
      }
    },
  },
  {
    code: 'clone-never-deleted',
    needsWholeProject: true,
    check(survey, warn) {
      const deleting = new Set(
        survey.uses('control_delete_this_clone').map(({ target }) => target),
      );
      const looped = new Set<Block>();
      for (const { block } of survey.uses(
        'control_forever',
        'control_repeat_until',
        'control_while',
      )) {
        if (!looped.has(block)) walk([block], (each) => looped.add(each));
      }
      for (const { block, script, target } of survey.uses('control_create_clone_of')) {
        const name = valueAt(block, 0);
        const cloned = name === '_myself_' ? target : survey.project.sprites.get(name ?? '');
        // A fixed number of clones that stay is no mistake.
        const endless =
          looped.has(block) ||
          /keypressed|clicked/.test(script.blocks[0]!.opcode.replace('flagclicked', ''));
        if (!cloned || deleting.has(cloned) || !endless) continue;
        warn(
          placeOf(target, block),
          say('cloneNeverDeleted', survey.quote('control_delete_this_clone')),
        );
      }
    },
  },
  {
    code: 'never-cloned',
    needsWholeProject: true,
    check(survey, warn) {
      const cloned = new Set(
        survey
          .uses('control_create_clone_of')
          .map(({ block, target }) =>
            valueAt(block, 0) === '_myself_' ? target.name : valueAt(block, 0),
          ),
      );
      for (const { block, target } of cloned.has(undefined)
        ? []
        : survey.uses('control_start_as_clone')) {
        if (!cloned.has(target.name) && !target.isStage)
          warn(placeOf(target, block), say('neverCloned', survey.quote('control_create_clone_of')));
      }
    },
  },
  {
    code: 'sprite-only',
    checkTarget(survey, target, warn) {
      for (const { block } of target.isStage ? survey.blocksOf(target) : []) {
        if (specOf(block)!.spriteOnly) warn(placeOf(target, block), say('spriteOnly'));
      }
    },
  },
];
