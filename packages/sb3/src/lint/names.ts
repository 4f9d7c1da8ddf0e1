// Things that are used but not there, or there but not used.
import type { Message } from '#base';
import type { Datum } from '../compile/project.js';
import { clipped } from '../problems.js';
import { isNumeral } from '../text/escapes.js';
import { wordOf } from '../text/grammar.js';
import { valueAt, type Block } from '../text/model.js';
import { specOf } from '../text/shapes.js';
import { say } from './messages.js';
import { placeOf, type Rule, type Survey, type Use } from './survey.js';

const senders = (survey: Survey) => survey.uses('event_broadcast', 'event_broadcastandwait');
const receivers = (survey: Survey) => survey.uses('event_whenbroadcastreceived');
const wording = ({ procedure }: Block) => clipped(procedure!.code.replace(/%[snb]/g, '()'));

/** Warns of each message that `from` has and `to` lacks. Scratch ignores their case. */
function unmatched(
  code: string,
  from: (survey: Survey) => Use[],
  to: (survey: Survey) => Use[],
  complaint: 'neverReceived' | 'neverSent',
  remedy: (survey: Survey) => Message,
): Rule {
  return {
    code,
    needsWholeProject: true,
    check(survey, warn) {
      const others = to(survey).map(({ block }) => valueAt(block, 0));
      // A message that is worked out as the project runs could be any of them.
      if (others.includes(undefined)) return;
      const known = new Map(others.map((name) => [name!.toLowerCase(), name!]));
      for (const { block, target } of from(survey)) {
        const name = valueAt(block, 0);
        if (name === undefined || known.has(name.toLowerCase())) continue;
        const advice = survey.problems.didYouMean(name, known.values(), remedy(survey));
        warn(placeOf(target, block.args[0]!), say(complaint, { name: clipped(name), advice }));
      }
    },
  };
}

const MISSING = {
  costume: { unchosen: 'noCostumeChosen', unknown: 'missingCostume' },
  backdrop: { unchosen: 'noBackdropChosen', unknown: 'missingBackdrop' },
  sound: { unchosen: 'noSoundChosen', unknown: 'missingSound' },
  sprite: { unchosen: 'noSpriteChosen', unknown: 'missingSprite' },
} as const;

function missing(kind: keyof typeof MISSING): Rule {
  return {
    code: `missing-${kind}`,
    checkTarget(survey, target, warn) {
      const { project, problems } = survey;
      for (const { block } of survey.blocksOf(target)) {
        specOf(block)!.slots.forEach((slot, index) => {
          const choice = block.args[index]!;
          if (!('menu' in slot) || slot.menu.names !== kind || choice.kind !== 'choice') return;
          const name = choice.value;
          if (slot.menu.options.some(([, value]) => value === name)) return;
          // An unquoted sprite that is missing is an error; a number picks a costume or sound by place.
          if (kind === 'sprite' ? !choice.exact : isNumeral(name)) return;
          const things = {
            costume: target.costumes,
            backdrop: project.stage.costumes,
            sound: target.sounds,
            sprite: project.targets.slice(1),
          }[kind];
          if (things.some((each) => each.name === name)) return;
          const advice = problems.didYouMean(
            name,
            things.map((each) => each.name),
            say('addToManifest'),
          );
          warn(
            placeOf(target, choice),
            name === ''
              ? say(MISSING[kind].unchosen)
              : say(MISSING[kind].unknown, { name: clipped(name), advice }),
          );
        });
      }
    },
  };
}

function unused(kind: 'variable' | 'list'): Rule {
  return {
    code: `unused-${kind}`,
    needsWholeProject: true,
    check(survey, warn) {
      const used = new Set<Datum>(survey.project.data.values());
      const shown = new Set(survey.monitors.filter(({ visible }) => visible).map(({ id }) => id));
      const sensed = new Set(survey.uses('sensing_of').map(({ block }) => valueAt(block, 0)));
      for (const datum of survey.project.targets.flatMap((target) => [...target[kind].values()])) {
        // Scratch gives every new project a “my variable”.
        if (
          used.has(datum) ||
          shown.has(datum.id) ||
          sensed.has(datum.name) ||
          ['my variable', wordOf(survey.grammar, 'my variable')].includes(datum.name)
        )
          continue;
        warn(
          datum.locate(),
          say(kind === 'list' ? 'unusedList' : 'unusedVariable', { name: clipped(datum.name) }),
        );
      }
    },
  };
}

export const nameRules: Rule[] = [
  unmatched('message-never-received', senders, receivers, 'neverReceived', (survey) =>
    say('addReceiver', survey.quote('event_whenbroadcastreceived')),
  ),
  unmatched('message-never-sent', receivers, senders, 'neverSent', (survey) =>
    say('addBroadcast', survey.quote('event_broadcast')),
  ),
  missing('costume'),
  missing('backdrop'),
  missing('sound'),
  missing('sprite'),
  unused('variable'),
  unused('list'),
  {
    code: 'unused-block',
    needsWholeProject: true,
    check(survey, warn) {
      const key = ({ target, block }: Use) =>
        JSON.stringify([target.name, target.isStage, block.procedure!.code]);
      const fromOutside = survey
        .uses('procedures_call')
        .filter(({ block, script }) => script.blocks[0]!.procedure?.code !== block.procedure!.code);
      const called = new Set(fromOutside.map(key));
      for (const use of survey.uses('procedures_definition')) {
        if (!called.has(key(use)))
          warn(placeOf(use.target, use.block), say('unusedBlock', { block: wording(use.block) }));
      }
    },
  },
  {
    code: 'defined-twice',
    check(survey, warn) {
      for (const { block, script, target } of survey.uses('procedures_definition')) {
        const first = target.definitions.get(block.procedure!.code)!;
        if (first !== script)
          warn(
            placeOf(target, block),
            say('definedTwice', { block: wording(block), line: first.blocks[0]!.line }),
          );
      }
    },
  },
  {
    code: 'input-outside-definition',
    check(survey, warn) {
      for (const { block, script, target } of survey.uses(
        'argument_reporter_string_number',
        'argument_reporter_boolean',
      )) {
        const name = valueAt(block, 0)!;
        if (script.blocks[0]!.spelled || script.blocks[0]!.procedure?.inputs?.includes(name))
          continue;
        warn(
          placeOf(target, block),
          say('inputOutsideDefinition', { name: clipped(name), define: survey.keywords.define }),
        );
      }
    },
  },
];
