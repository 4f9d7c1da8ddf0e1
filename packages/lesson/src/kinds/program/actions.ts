/* Checks that use a server as a client would, once or in a sequence. */
import { sentences, type Message } from '#base';
import type { Check } from '../../model.js';
import { lines, shorten, show, term, type Finding } from '../rules.js';
import { describeFit, explainMiss, keptAt, missOf, type Scope } from './fit.js';
import { callMessages as say, programMessages } from './messages.js';
import type { Action, Fit } from './model.js';
import { describeSent, faultInSent } from './sent.js';
import { describeReplies } from './surroundings.js';
import { LIMITS, type Outcome, type Trial } from './trial.js';
import { isSame, numberIn, opened, showData, textOf } from './values.js';

type Verdict = Pick<Finding, 'passed' | 'actual'>;

/** The characters of all that a program answers and sends in one check. */
const MAX_ANSWERED = 10_000_000;
const MAX_SHOWN = 10;

function nameCall({ call, read, prompt, with: numbers, asText }: Action): Message {
  if (read !== undefined) return say('read', { uri: shorten(read) });
  // `007` is shown as it was typed, since the tool may get it so.
  const given = Object.entries({ ...numbers, ...asText?.with }).map(([name, value]) =>
    programMessages('argument', { name, value: show(value) }),
  );
  const named = programMessages('call', { tool: call ?? prompt!, arguments: given });
  return call === undefined ? say('prompt', { call: named }) : named;
}

function describeOutcome(action: Action): Message[] {
  const { returns, contains, fails, answer } = action;
  const call = nameCall(action);
  const outcome = fails ? 'raises' : returns === undefined ? 'answers' : 'gives';
  const exact = programMessages(contains === undefined ? outcome : `${outcome}Part`, {
    call,
    ...(outcome === 'gives' && { value: show(returns) }),
    ...(contains !== undefined && { part: shorten(contains) }),
  });
  if (answer === undefined) return [exact];
  const fitting = say(fails ? 'raisesFit' : 'answersFit', { call, fit: describeFit(answer) });
  return returns === undefined && contains === undefined ? [fitting] : [exact, fitting];
}

function describe(action: Action, isInSequence: boolean): Message {
  if (action.restart) return say('restart');
  const { now, messages, times, answers, keep } = action;
  const tell = (key: 'messages' | 'answers', fit?: Fit) =>
    fit === undefined ? undefined : say(key, { fit: describeFit(fit) });
  return sentences(
    isInSequence && now !== undefined ? say('now', { now }) : undefined,
    ...describeOutcome(action),
    tell('messages', messages),
    times === undefined ? undefined : say('times', { count: times }),
    tell('answers', answers),
    ...describeSent(action),
    keep === undefined ? undefined : say('keep', { name: term(keep) }),
  );
}

const tellAll = (answers: unknown[]) =>
  say(answers.length > MAX_SHOWN ? 'gaveMany' : 'gaveAll', {
    values: answers.slice(0, MAX_SHOWN).map(showData),
  });

/** Whether a value fits, with what was found and which condition it missed. */
function weigh(value: unknown, fit: Fit | undefined, found: Message, scope: Scope): Verdict {
  const miss = fit === undefined ? undefined : missOf(value, fit, scope);
  return { passed: !miss, actual: sentences(found, miss && explainMiss(value, fit!, miss)) };
}

function judgeOutcome(action: Action, outcome: Outcome, scope: Scope): Verdict {
  const { returns, asText, contains = '', fails } = action;
  if (outcome.problem) {
    const { problem, raised } = outcome;
    if (!fails || !raised?.includes(contains)) return { passed: false, actual: problem };
    return weigh(raised, action.answer, problem, scope);
  }
  const { answer, messages } = outcome;
  const gave = programMessages('gave', { value: showData(answer) });
  // A resource sends its data as text.
  const forms = action.read === undefined ? [answer] : [answer, numberIn(answer) ?? opened(answer)];
  const isWanted = (wanted: unknown) =>
    wanted !== undefined && forms.some((form) => isSame(wanted, form));
  const isExact = returns === undefined || [returns, asText?.returns].some(isWanted);
  if (fails || !isExact || !textOf(answer).includes(contains))
    return { passed: false, actual: gave };
  const verdict = weigh(answer, action.answer, gave, scope);
  if (!verdict.passed || action.messages === undefined) return verdict;
  return weigh(
    messages,
    action.messages,
    programMessages('gave', { value: show(messages) }),
    scope,
  );
}

/** Does each action in turn, and stops at the first that goes wrong. */
export async function judgeActions(
  trial: Trial,
  check: Check,
  finds: Scope['finds'],
): Promise<Finding> {
  const { surroundings } = trial;
  const kept = new Map<string, unknown>();
  const scope = { finds, kept, synonyms: check.synonyms };
  const deadline = performance.now() + LIMITS.timeMs;
  let answered = 0;

  async function judge(action: Action): Promise<Verdict> {
    const answers: unknown[] = [];
    let verdict!: Verdict;
    for (let turn = 1; turn <= (action.times ?? 1); turn++) {
      if (performance.now() > deadline)
        return { passed: false, actual: say('tooSlow', { limit: LIMITS.timeMs / 1000 }) };
      if (answered + surroundings.size > MAX_ANSWERED)
        return { passed: false, actual: say('tooMuch', { limit: MAX_ANSWERED }) };
      const outcome = await trial.perform(action);
      verdict = judgeOutcome(action, outcome, scope);
      // Whatever the program made of that, it is not what the check set out to try.
      if (surroundings.unanswered) return { passed: false, actual: surroundings.unanswered };
      if (!verdict.passed && turn === 1) return verdict;
      if (!verdict.passed)
        return { passed: false, actual: say('onTurn', { turn, actual: verdict.actual }) };
      answers.push(outcome.problem ? outcome.raised : outcome.answer);
      answered += textOf(answers.at(-1)).length;
    }
    if (action.keep !== undefined) kept.set(action.keep, answers.at(-1));
    if (action.times !== undefined)
      verdict = weigh(answers, action.answers, tellAll(answers), scope);
    const fault = faultInSent(action, surroundings.sent.splice(0), scope);
    return verdict.passed && fault ? { passed: false, actual: fault } : verdict;
  }

  const { sequence } = check;
  const told = describeReplies(check.replies);
  let verdict!: Verdict;
  for (const [index, written] of (sequence ?? [check as Action]).entries()) {
    const earlier = Object.entries(written.withKept ?? {}).map(([name, from]) => [
      name,
      keptAt(kept, from) ?? null,
    ]);
    const action = { ...written, with: { ...written.with, ...Object.fromEntries(earlier) } };
    const [number, text] = [index + 1, describe(action, Boolean(sequence))];
    told.push(sequence ? say('numbered', { number, text }) : text);
    if (action.restart) trial.restart();
    else verdict = await judge(action);
    if (action.restart || verdict.passed) continue;
    if (sequence) verdict.actual = say('wentWrong', { number, actual: verdict.actual });
    break;
  }
  return { ...verdict, expected: lines(told) };
}
