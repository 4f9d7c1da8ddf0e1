import { counted, decodeText } from '#base';
import { Episode, readEpisode, verifyPlan, writePlan, type Verdict } from 'blockwright/blocksworld';
import type { Check, Lesson } from '../model.js';
import { refusal, shorten, type Content, type Finding, type Read, type Rules } from './rules.js';

const moves = (count: number) => counted(count, 'move');

function startOf(lesson: Lesson): Episode {
  const { episode, diagnostics } = readEpisode(lesson.starter);
  if (!episode) throw new TypeError(`The lesson’s starter is damaged. ${diagnostics[0]?.message}`);
  return episode;
}

/** Only the moves of a saved episode count. They are tried on the lesson's problem, not its own. */
function verify(lesson: Lesson, content: Content): Read<Verdict> {
  let text: string;
  try {
    text = decodeText(content);
  } catch {
    return refusal('foreign-file', 'This is not a plan or a saved Blocksworld.');
  }
  const saved = text.includes('"blockwright-blocksworld"') ? readEpisode(text) : undefined;
  if (saved?.ok === false) return saved.diagnostics;
  const verdict = verifyPlan(startOf(lesson).problem, saved?.episode.world.moves ?? text);
  return verdict.failure?.kind === 'malformed' ? verdict.diagnostics : verdict;
}

function judge({ optimum = 0 }: Lesson, check: Check, { actions, failure }: Verdict): Finding {
  const { maxMoves = Infinity, extraMoves = Infinity } = check;
  const most = Math.min(maxMoves, optimum + extraMoves);
  const unmet = failure?.message.replace(
    /^(Every step is legal, but|The plan is empty, and) t/,
    'T',
  );
  return {
    passed: !failure && actions.length <= most,
    expected: `The goal is reached${most === Infinity ? '' : ` in at most ${moves(most)}`}.`,
    actual: shorten(unmet ?? `It was reached in ${moves(actions.length)}.`),
  };
}

export const rules: Rules = {
  given: [],

  labelOf: () => undefined,

  async open(lesson, content) {
    const verdict = verify(lesson, content);
    if (Array.isArray(verdict)) return verdict;
    if (!verdict.legal) return refusal('illegal-plan', verdict.failure!.message);
    const episode = new Episode(startOf(lesson).problem);
    for (const action of verdict.actions) episode.act(action);
    return JSON.stringify(episode);
  },

  condense: (_, value) => writePlan(readEpisode(value).episode?.world.moves ?? []),

  async examine(lesson, content) {
    const verdict = verify(lesson, content);
    if (Array.isArray(verdict)) return verdict;
    return { blocks: new Set(), judge: async (check) => judge(lesson, check, verdict) };
  },
};
