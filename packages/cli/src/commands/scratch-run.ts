import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isError, toMessage, type Diagnostic, type Message } from '#base';
import { readYaml, type YamlPath } from '#base/yaml';
import { Driver, inputStep, listenTo, portableState, type InputStep } from '#scratch/node';
import { FileError, readText } from '#work/node';
import { Workshop } from 'blockwright/scratch/server/node';
import { faultOf } from '../files.js';
import { print, printable, tell, tellAll } from '../output.js';
import { say } from './scratch-messages.js';
import { saveSnapshot } from './scratch-snapshot.js';

interface Options {
  frames?: number;
  seed?: number;
  input?: string;
  snapshot?: string;
  force?: boolean;
  json?: boolean;
}

interface Script {
  steps: { step: InputStep; place: Partial<Diagnostic> }[];
  diagnostics: Diagnostic[];
}

const USUAL_FRAMES = 300;
const MAX_INPUT_BYTES = 4 * 2 ** 20;
const MAX_SPEECHES = 10_000;

const fault = (code: string, message: Message, place: Partial<Diagnostic>): Diagnostic => ({
  severity: 'error',
  code,
  ...message,
  ...place,
});

async function readScript(file: string | undefined): Promise<Script> {
  if (!file) return { steps: [], diagnostics: [] };
  const text = await readText(file, { maxBytes: MAX_INPUT_BYTES }).catch(faultOf);
  if (typeof text !== 'string') return { steps: [], diagnostics: [text] };
  const { value, diagnostics, locate, typed } = readYaml(text, file);
  const items = value ?? [];
  if (diagnostics.length === 0 && !Array.isArray(items))
    diagnostics.push(fault('bad-input', say('notSteps'), locate([])));
  const steps = (Array.isArray(items) ? items : []).flatMap((item, index) => {
    // `answer: 42` and `key: 1` are text to whoever typed them.
    const texts = ['key', 'keyDown', 'keyUp', 'answer', 'broadcast']
      .filter((name) => ['number', 'bigint', 'boolean'].includes(typeof item?.[name]))
      .map((name) => [name, typed([index, name])]);
    const { data, error } = inputStep.safeParse(
      texts[0] ? { ...item, ...Object.fromEntries(texts) } : item,
    );
    for (const issue of error?.issues ?? []) {
      const path = issue.path as YamlPath;
      const reason = toMessage(issue.code === 'custom' ? issue.params : issue);
      const message =
        path.length > 0
          ? say('badSetting', { setting: path.join(': '), reason })
          : say('badStep', { reason });
      diagnostics.push(fault('bad-input', message, locate([index, ...path])));
    }
    return data ? { step: data, place: locate([index]) } : [];
  });
  return { steps, diagnostics };
}

async function load(workshop: Workshop, path: string): Promise<Diagnostic[]> {
  try {
    const isSource = (await stat(path)).isDirectory() || path.endsWith('project.yaml');
    const diagnostics = await (isSource ? workshop.reload(path) : workshop.import(path));
    const dir = path.replace(/project\.yaml$/, '');
    return diagnostics.map((each) => ({
      ...each,
      file: isSource && each.file ? join(dir, each.file) : path,
    }));
  } catch (thrown) {
    return [{ ...FileError.unreadable(path, thrown).diagnostic, file: path }];
  }
}

async function play(driver: Driver, { steps }: Script, frames?: number): Promise<Diagnostic[]> {
  const { player } = driver;
  player.greenFlag();
  for (const { step, place } of steps) {
    if (player.frame >= (frames ?? Infinity)) break;
    try {
      await driver.send(step);
    } catch (thrown) {
      return [fault('bad-input', toMessage(thrown), place)];
    }
  }
  const last = frames ?? player.frame + USUAL_FRAMES;
  // Scripts that watch the timer start in a frame, not at the flag.
  const isOver = () => frames === undefined && player.frame > 0 && driver.atRest;
  await driver.until(() => player.frame >= last || isOver());
  return [];
}

export async function run(path: string, options: Options): Promise<void> {
  const { frames, seed, json } = options;
  const workshop = new Workshop({ seed });
  const script = await readScript(options.input);
  const diagnostics = [...script.diagnostics, ...(await load(workshop, path))];
  const report = (facts = {}) => {
    const ok = !diagnostics.some(isError);
    process.exitCode = ok ? 0 : 1;
    if (json) print({ ok, ...facts, diagnostics });
    else tellAll(diagnostics);
  };
  if (!workshop.loaded || diagnostics.some(isError)) return report();

  const { player } = workshop.loaded;
  const heard = listenTo(player, MAX_SPEECHES);
  const showsProgress = process.stderr.isTTY;
  const progress = setInterval(
    () => showsProgress && process.stderr.write(`Frame ${player.frame}\r`),
    500,
  );
  const driver = new Driver(player, { interrupted: () => player.frame >= (frames ?? Infinity) });
  diagnostics.push(...(await play(driver, script, frames).finally(() => clearInterval(progress))));
  diagnostics.push(
    ...workshop.locate(heard.diagnostics).map((each) => ({
      ...each,
      file: each.file ? join(path.replace(/project\.yaml$/, ''), each.file) : path,
    })),
  );
  if (options.snapshot)
    diagnostics.push(
      ...(await saveSnapshot(options.snapshot, await player.snapshot(), options.force)),
    );

  const { idle: finished, threadCount: running, frame } = player;
  if (json)
    return report({
      finished,
      running,
      frames: frame,
      said: heard.said,
      state: portableState(player.readState()),
    });
  for (const { sprite, text } of heard.said) print(printable(`${sprite}: ${text}`));
  report();
  const values = { count: running, frames: say('frames', { count: frame }) };
  tell(say(finished ? 'finished' : 'stillRunning', values));
}
