import { MessageError, toMessage } from '#base';
import type { Project } from 'blockwright/program';
import type { Check } from '../../model.js';
import type { Finding } from '../rules.js';
import { judgeActions } from './actions.js';
import type { Scope } from './fit.js';
import { callMessages as say } from './messages.js';
import { judgeOffer } from './offers.js';
import { Trial } from './trial.js';

/** The pattern engine is large, so it loads only for a check that may have a pattern. */
async function finderFor(check: Check): Promise<Scope['finds']> {
  if (!JSON.stringify(check).includes('"matches":')) return () => false;
  return (await import('#program/patterns')).finds;
}

export async function judge(
  project: Project,
  check: Check,
  seed: number,
  signal?: AbortSignal,
): Promise<Finding> {
  const trial = new Trial(project, check, seed, signal);
  const finds = await finderFor(check);
  try {
    return check.offers
      ? judgeOffer(trial.registry, check.offers, {
          finds,
          kept: new Map(),
          synonyms: check.synonyms,
        })
      : await judgeActions(trial, check, finds);
  } catch (thrown) {
    signal?.throwIfAborted();
    if (!(thrown instanceof MessageError)) throw thrown;
    const actual = say('notSearched', { problem: toMessage(thrown) });
    return { passed: false, needsLook: true, expected: say('searched'), actual };
  }
}
