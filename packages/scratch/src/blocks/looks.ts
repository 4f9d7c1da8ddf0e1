import { noteScan } from '../engine/meter.js';
import type { Runtime } from '../engine/runtime.js';
import type { Speech, Target } from '../engine/target.js';
import type { Thread } from '../engine/thread.js';
import { comparable, toNumber, toText, type Value } from '../engine/values.js';
import { isEffect } from '../render/effects.js';
import { command, NO_EFFECT, reporter, sleeper, statement, waitFor, type Blocks } from './spec.js';

function speak(runtime: Runtime, target: Target, kind: Speech['kind'], message: Value): Speech {
  const speech = target.speak(kind, message);
  runtime.events.emit('say', { sprite: target.sprite.name, text: speech.text, kind });
  return speech;
}

const speakNow = (kind: Speech['kind']) =>
  command('MESSAGE', ({ runtime, target }, message) => speak(runtime, target, kind, message), 5);

const speakFor = (kind: Speech['kind']) =>
  sleeper('MESSAGE SECS', ({ runtime, target }, sleep, message, seconds) => {
    const wake = sleep();
    const speech = speak(runtime, target, kind, message);
    // Scratch hands the time to setTimeout, which takes it as a 32-bit whole number.
    runtime.after((1000 * toNumber(seconds)) | 0, () => {
      if (target.speech === speech) target.speak(kind, '');
      wake();
    });
  });

/** A number is a place. A text is a name first, then "next …" or "previous …", then a place. */
function switchTo(target: Target, choice: Value, noun: string): void {
  if (typeof choice === 'number') return target.wear(choice - 1);
  const named = target.sprite.costumeNumbers.get(toText(choice));
  if (named !== undefined) target.wear(named);
  else if (choice === `next ${noun}`) target.wear(target.costumeIndex + 1);
  else if (choice === `previous ${noun}`) target.wear(target.costumeIndex - 1);
  else if (!Number.isNaN(comparable(choice))) target.wear(Number(choice) - 1);
}

function switchBackdrop(runtime: Runtime, choice: Value): Thread[] {
  const { stage } = runtime;
  const { costumes, costumeNumbers } = stage.sprite;
  if (choice !== 'random backdrop' || costumeNumbers.has(choice)) {
    switchTo(stage, choice, 'backdrop');
  } else if (costumes.length > 1) {
    const other = Math.floor(runtime.random() * (costumes.length - 1));
    stage.wear(other < stage.costumeIndex ? other : other + 1);
  }
  return runtime.scheduler.startHats('event_whenbackdropswitchesto', stage.costume.name);
}

const effect = (slot: string, adds: boolean) =>
  command(`EFFECT ${slot}`, ({ target }, which, amount) => {
    const name = toText(which).toLowerCase();
    if (isEffect(name))
      target.setEffect(name, toNumber(amount) + (adds ? target.effects[name] : 0));
  });

const numberOrName = (target: Target, which: Value) =>
  which === 'number' ? target.costumeIndex + 1 : target.costume.name;

export const looks: Blocks = {
  looks_say: speakNow('say'),
  looks_think: speakNow('think'),
  looks_sayforsecs: speakFor('say'),
  looks_thinkforsecs: speakFor('think'),
  looks_show: command('', ({ target }) => target.show(true)),
  looks_hide: command('', ({ target }) => target.show(false)),

  looks_switchcostumeto: command('COSTUME', ({ target }, to) => switchTo(target, to, 'costume')),
  looks_nextcostume: command('', ({ target }) => target.wear(target.costumeIndex + 1)),
  looks_switchbackdropto: command('BACKDROP', ({ runtime }, to) => switchBackdrop(runtime, to)),
  looks_nextbackdrop: command('', ({ runtime }) => {
    switchBackdrop(runtime, runtime.stage.costumeIndex + 2);
  }),
  looks_switchbackdroptoandwait: statement((site, next) => {
    const choice = site.input('BACKDROP');
    return waitFor((thread) => switchBackdrop(site.runtime, noteScan(choice.read(thread))), next);
  }),
  looks_costumenumbername: reporter('NUMBER_NAME', ({ target }, which) =>
    numberOrName(target, which),
  ),
  looks_backdropnumbername: reporter('NUMBER_NAME', ({ runtime }, which) =>
    numberOrName(runtime.stage, which),
  ),

  looks_changeeffectby: effect('CHANGE', true),
  looks_seteffectto: effect('VALUE', false),
  looks_cleargraphiceffects: command('', ({ target }) => target.clearEffects()),
  looks_changesizeby: command('CHANGE', ({ target }, by) => {
    target.resize(target.size + toNumber(by));
  }),
  looks_setsizeto: command('SIZE', ({ target }, size) => target.resize(toNumber(size))),
  looks_size: reporter('', ({ target }) => Math.round(target.size)),

  looks_gotofrontback: command('FRONT_BACK', ({ runtime, target }, where) => {
    runtime.moveLayer(target, where === 'front' ? Infinity : -Infinity);
  }),
  looks_goforwardbackwardlayers: command('FORWARD_BACKWARD NUM', (context, way, layers) => {
    context.runtime.moveLayer(context.target, toNumber(layers) * (way === 'forward' ? 1 : -1));
  }),

  looks_hideallsprites: NO_EFFECT,
  looks_changestretchby: NO_EFFECT,
  looks_setstretchto: NO_EFFECT,
};
