import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import {
  decodeText,
  isJsonObject,
  readUpTo,
  toMessage,
  type Diagnostic,
  type Message,
} from '#base';
import { MAX_FILE_BYTES } from '#blocksworld';
import { FileError, readBytes } from '#work/node';
import {
  builtInScenarios,
  parseProblem,
  writeProblem,
  type GoalMode,
  type Problem,
  type ProblemResult,
} from 'blockwright/blocksworld';
import { InputError, tellAll } from '../../output.js';
import { say } from './messages.js';

const EXTENSIONS = /\.(pddl|json|jsonl|plan|soln)$/i;

/** A file, a line of a JSON Lines file, or a built-in scenario. */
export interface Input {
  name: string;
  /** What its content looks like. One that could not be read is a problem with a `fault`. */
  kind: 'problem' | 'domain' | 'other';
  text: string;
  /** A plan that came with a problem. */
  plan?: unknown;
  fault?: Diagnostic;
}

function unreadable(name: string, message: Message): Input {
  return {
    name,
    kind: 'problem',
    text: '',
    fault: { severity: 'error', code: 'unreadable-file', ...message, file: name },
  };
}

function inputOf(name: string, text: string): Input {
  const pddl = text.replace(/;.*/g, '');
  if (/\(\s*problem\s/i.test(pddl) || /"initial_state"/.test(text)) {
    return {
      name,
      kind: 'problem',
      text,
      plan: /"optimal_plan"\s*:\s*\[/.test(text) ? text : undefined,
    };
  }
  return { name, kind: /\(\s*domain\s/i.test(pddl) ? 'domain' : 'other', text };
}

/** Each line is `{"id", "problem", "plan"}`, with the problem as PDDL text or as a scenario. */
function recordsIn(file: string, text: string): Input[] {
  return text.split('\n').flatMap((line, index): Input[] => {
    if (!line.trim()) return [];
    const place = `${file}:${index + 1}`;
    try {
      const json: unknown = JSON.parse(line);
      const {
        id,
        problem = json,
        plan,
        optimal_plan,
      } = isJsonObject(json) ? json : ({} as Record<string, unknown>);
      const text = typeof problem === 'string' ? problem : JSON.stringify(problem);
      return [
        {
          name: typeof id === 'string' ? id : place,
          kind: 'problem',
          text,
          plan: plan ?? optimal_plan ?? undefined,
        },
      ];
    } catch (thrown) {
      return [unreadable(place, say('badLine', { reason: toMessage(thrown) }))];
    }
  });
}

async function read(path: string): Promise<Input[]> {
  const name = path === '-' ? 'stdin' : path;
  try {
    const about = path === '-' ? undefined : await stat(path);
    if (about?.isDirectory()) {
      const files = (await readdir(path, { recursive: true })).filter((file) =>
        EXTENSIONS.test(file),
      );
      const inputs: Input[][] = [];
      for (const file of files.sort(new Intl.Collator('en', { numeric: true }).compare)) {
        const each = join(path, file);
        if ((await stat(each)).isFile()) inputs.push(await read(each));
      }
      return files.length > 0 ? inputs.flat() : [unreadable(name, say('emptyFolder'))];
    }
    const bytes = about
      ? await readBytes(path, { maxBytes: MAX_FILE_BYTES })
      : await readUpTo(Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>, MAX_FILE_BYTES);
    if (!bytes) return [unreadable(name, say('tooLarge', { limit: MAX_FILE_BYTES / 2 ** 20 }))];
    const text = decodeText(bytes);
    return /\.jsonl$/i.test(path) ? recordsIn(name, text) : [inputOf(name, text)];
  } catch (thrown) {
    const scenario = builtInScenarios().find(({ id }) => id === path);
    return [
      scenario
        ? inputOf(name, writeProblem(scenario.problem).text)
        : unreadable(name, toMessage(FileError.unreadable(name, thrown).diagnostic)),
    ];
  }
}

/** All that these paths name. PDDL domains are left out, unless there is nothing else. */
export async function readInputs(paths: string[]): Promise<Input[]> {
  const groups: Input[][] = [];
  for (const path of paths) groups.push(await read(path));
  const inputs = groups.flat();
  if (inputs.length === 0) throw new InputError(say('nothing', { paths }));
  const wanted = inputs.filter(({ kind }) => kind !== 'domain');
  return wanted.length > 0 ? wanted : inputs;
}

/** As `readInputs`, without the plans that lie beside problems. */
export async function readProblems(paths: string[]): Promise<Input[]> {
  const inputs = await readInputs(paths);
  const problems = inputs.filter(
    ({ name, kind }) => kind === 'problem' || !/\.(plan|soln|plan\.json)$/i.test(name),
  );
  return problems.length > 0 ? problems : inputs;
}

export function problemIn({ name, text, fault }: Input, goalMode?: GoalMode): ProblemResult {
  return fault ? { ok: false, diagnostics: [fault] } : parseProblem(text, { file: name, goalMode });
}

/** Reads one problem and prints what is wrong with it. An error stops the command. */
export async function loadProblem(path: string, goalMode?: GoalMode): Promise<Problem> {
  const [input, second] = await readProblems([path]);
  if (second) throw new InputError(say('several', { file: path }));
  const { problem, diagnostics } = problemIn(input!, goalMode);
  tellAll(diagnostics);
  if (!problem) throw new InputError();
  return problem;
}
