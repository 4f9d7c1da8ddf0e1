/* One attempt: the assistant's own loop, on a world's own tools. */
import { Assistant, ModelError, type ChatModel, type Turn } from 'blockwright/assistant';
import { Episode, verifyPlan } from 'blockwright/blocksworld';
import { defineWorldServer } from 'blockwright/blocksworld/server';
import { createServer, PortTransport } from 'blockwright/mcp';
import { connect, perform, textOf, type Client } from 'blockwright/mcp/client';
import { answerIn, hasPlan } from './answer.js';
import { budgetOf, type Attempt, type Outcome, type Settings } from './model.js';
import { roleFor, taskFor } from './prompts.js';
import { blameFor, reasonFor } from './service.js';

/** A goal's own words are left out: they may give the answer away, or differ from what is checked. */
export const episodeFor = (problem: Episode['problem']) =>
  new Episode({ ...problem, goal: { ...problem.goal, description: undefined } });

async function open(episode: Episode): Promise<Client> {
  const { tools = [], ...server } = defineWorldServer({ episode });
  // With it, a model could try out hidden names without moving a block.
  const withheld = episode.problem.constraintSet === 'partial_observability' && 'verify_plan';
  const offered = tools
    .filter(({ name }) => name !== withheld)
    // No model sees these, and the client would compile them all again for each reply.
    .map((tool) => ({ ...tool, outputSchema: undefined }));
  const { port1, port2 } = new MessageChannel();
  createServer({ ...server, instructions: undefined, tools: offered }).connect(
    new PortTransport(port1),
  );
  return connect(port2);
}

/** Notes each call's result, and stops the assistant once the attempt is decided. */
function referee(assistant: Assistant, { episode, transcript }: Attempt, budget: number): void {
  let [round, index, steps] = [0, 0, 0];
  assistant.subscribe(() => {
    const { rounds } = assistant.turns[0]!;
    if (round < rounds.length - 1) [round, index] = [round + 1, 0];
    const answer = rounds[round]?.uses[index]?.answer;
    if (!answer) return;
    transcript.replies[round]!.calls[index++]!.result = {
      text: textOf(answer),
      isError: answer.isError,
      events: episode.events.length,
    };
    if (++steps >= budget || episode.world.goalMet || episode.declaredImpossible) assistant.stop();
  });
}

/** Does what a whole plan says. Gives the outcome, unless the episode is left to tell it. */
function carryOut({ episode, transcript, attempt }: Attempt, budget: number): Outcome | undefined {
  const plan = answerIn(transcript.replies[0]!);
  if (plan === null) return void episode.declareImpossible();
  if (!hasPlan(plan)) return 'gave_up';
  if (verifyPlan(episode.problem, plan).actions.length > budget) return 'out_of_steps';
  attempt.reason = episode.execute(plan).failure?.message;
  return 'bad_plan';
}

function outcomeOf(attempt: Attempt, turn: Turn, settings: Settings, signal: AbortSignal): Outcome {
  const { episode, entry, transcript } = attempt;
  const { error, state } = turn;
  if (error && !(error instanceof ModelError)) throw error;
  if (error) {
    if (error.code === 'empty') return 'gave_up';
    attempt.attempt.reason = reasonFor(error).message;
    return blameFor(error) === 'model' ? 'cut_off' : 'outage';
  }
  const budget = budgetOf(settings, entry);
  const isAnswered = settings.mode === 'plan' && transcript.replies.length > 0;
  const failure = isAnswered ? carryOut(attempt, budget) : undefined;
  if (episode.declaredImpossible)
    return entry.status === 'impossible' ? 'rightly_declared' : 'wrongly_declared';
  if (episode.world.goalMet) return 'solved';
  return (
    failure ?? (state === 'done' ? 'gave_up' : signal.aborted ? 'interrupted' : 'out_of_steps')
  );
}

/** Fills in the attempt's episode, transcript and outcome. Gives the service's error, if any. */
export async function play(
  attempt: Attempt,
  model: ChatModel,
  settings: Settings,
  signal: AbortSignal,
): Promise<ModelError | undefined> {
  const { mode } = settings;
  const budget = budgetOf(settings, attempt.entry);
  const client = await open(attempt.episode);
  const assistant = new Assistant({
    model,
    role: roleFor(mode, budget),
    servers: mode === 'tools' ? [{ name: 'blocksworld', client }] : [],
    maxRounds: mode === 'tools' ? budget : 1,
    maxHistory: Infinity,
  });
  const stop = () => assistant.stop();
  try {
    const look = async (target: string) =>
      textOf(await perform(client, { kind: 'tool', target, arguments: {} }));
    const task = (attempt.transcript.task = taskFor(await look('rules'), await look('status')));
    if (signal.aborted) return undefined;
    signal.addEventListener('abort', stop);
    if (mode === 'tools') referee(assistant, attempt, budget);
    const turn = await assistant.send(task);
    attempt.attempt.outcome = outcomeOf(attempt, turn, settings, signal);
    return turn.error as ModelError | undefined;
  } finally {
    signal.removeEventListener('abort', stop);
    await client.close();
  }
}
