import type { JsonObject } from '#base';
import { CONSTRAINT_SETS, DIALECTS, GOAL_MODES, MAX_BLOCKS } from '#blocksworld';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { allowOriginOption, portOption, seedOption, wholeNumber } from './options.js';

const OPTIONAL_TOOLS = ['execute_plan', 'reset', 'hint'];
const PROBLEM = 'a PDDL or scenario file, or the id of a built-in scenario';

const goalModeOption = () =>
  new Option(
    '--goal-mode <mode>',
    'whether towers may stand anywhere, or only on the goal’s positions',
  ).choices(GOAL_MODES);

const timeLimitOption = () =>
  new Option('--time-limit <seconds>', 'how long to search for each best plan')
    .default(10)
    .argParser((text) => {
      if (/^\d*\.?\d+$/.test(text)) return Number(text);
      throw new InvalidArgumentError('Give a number of seconds, such as 2.5.');
    });

const formatOption = (flag: string, ...others: string[]) =>
  new Option(`${flag} <format>`, 'what to write; pddl is the dialect ipc2000')
    .choices([...others, 'pddl', ...Object.keys(DIALECTS)])
    .default(others[0]);

const enableOption = () =>
  new Option('--enable <tools>', `also offer these tools: ${OPTIONAL_TOOLS.join(', ')}`).argParser(
    (text, earlier: string[] = []) => {
      const tools = text.split(',').map((tool) => tool.trim());
      if (tools.every((tool) => OPTIONAL_TOOLS.includes(tool))) return [...earlier, ...tools];
      throw new InvalidArgumentError(`Choose from ${OPTIONAL_TOOLS.join(', ')}.`);
    },
  );

const recordOption = () => new Option('--record <dir>', 'save each episode in this folder');

const positionsOption = () =>
  new Option('--positions <n>', 'how many ground positions (default: no limit)').argParser(
    wholeNumber(1, MAX_BLOCKS),
  );

const constraintsOption = () =>
  new Option('--constraints <set>', 'the constraint set').choices(CONSTRAINT_SETS).default('base');

const csvOption = () => new Option('--csv', 'report each attempt as CSV').conflicts('json');

function checkExact({ goalMode, positions }: JsonObject, command: Command): void {
  if (goalMode === 'exact' && !positions)
    command.error('error: --goal-mode exact needs --positions.');
}

/** A value is JSON, or else text. */
function parseParameter(text: string, earlier: JsonObject = {}): JsonObject {
  const [, name, value] = /^(\w+)=(.+)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Give NAME=VALUE, such as temperature=0.');
  if (/^(model|messages|tools|stream|stream_options|seed|n)$/.test(name))
    throw new InvalidArgumentError(`The benchmark sets ${name} itself.`);
  if (/key$|secret|password|authorization/i.test(name))
    throw new InvalidArgumentError(
      'Parameters are saved with the run. Put a key in OPENAI_API_KEY.',
    );
  try {
    return { ...earlier, [name]: JSON.parse(value!) };
  } catch {
    return { ...earlier, [name]: value };
  }
}

function parseUrl(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text.replace(/\/mcp\/?$/, '');
  throw new InvalidArgumentError('Give an address such as http://127.0.0.1:5001.');
}

/** Adds `blockwright world`. */
export function addWorldCommands(program: Command): void {
  const world = program
    .command('world')
    .description('solve, verify, generate and serve Blocksworld problems, and benchmark models');
  const reporting = (name: string, description: string) =>
    world.command(name).description(description).option('--json', 'report as JSON');

  reporting('solve', 'find a shortest plan, or prove that there is none')
    .argument('<problem...>', `${PROBLEM}; a folder; or - for stdin`)
    .addOption(timeLimitOption())
    .addOption(goalModeOption())
    .addOption(formatOption('--format', 'lines', 'json'))
    .option('--out <dir>', 'write each plan to a file in this folder')
    .option('--force', 'replace files that are there')
    .action(async (paths, options) =>
      (await import('./commands/world/solve.js')).solveAll(paths, options),
    );

  reporting(
    'verify',
    'check that plans are legal and reach the goal, and compare them with the best',
  )
    .argument('<file...>', 'problems and plans, or folders of them; - for stdin')
    .addOption(timeLimitOption())
    .addOption(goalModeOption())
    .action(async (paths, options) =>
      (await import('./commands/world/verify.js')).verifyAll(paths, options),
    );

  reporting('score', 'score recorded episodes')
    .argument('<episode...>', 'files written by --record, or folders of them')
    .addOption(timeLimitOption())
    .action(async (paths, options) =>
      (await import('./commands/world/score.js')).scoreAll(paths, options),
    );

  reporting('generate', 'make uniformly random problems')
    .option('--blocks <n>', 'how many blocks', wholeNumber(1, MAX_BLOCKS), 6)
    .addOption(positionsOption())
    .addOption(constraintsOption())
    .addOption(goalModeOption())
    .addOption(seedOption('the first problem’s seed (default: a random one)'))
    .option('--count <n>', 'how many problems; each has the next seed', wholeNumber(1, 100_000), 1)
    .addOption(formatOption('--format', 'scenario'))
    .option('--out <dir>', 'write each problem to a file in this folder')
    .option('--force', 'replace files that are there')
    .action(async (options, command: Command) => {
      checkExact(options, command);
      if (options.count > 1 && !options.out && !options.json)
        command.error('error: --count needs --out or --json.');
      await (await import('./commands/world/generate.js')).generate(options);
    });

  reporting('bench', 'benchmark the model at OPENAI_BASE_URL, with the key in OPENAI_API_KEY')
    .argument('[problem...]', `${PROBLEM}; or a folder (default: the built-in scenarios)`)
    .addOption(csvOption())
    .requiredOption('--model <name>', 'the model’s name at that endpoint')
    .requiredOption(
      '--out <dir>',
      'the folder for the episodes and the report; a run there resumes',
    )
    .addOption(
      new Option('--mode <mode>', 'step by step with the tools, or one whole plan')
        .choices(['tools', 'plan'])
        .default('tools'),
    )
    .option('--repeats <n>', 'how many attempts at each problem', wholeNumber(1, 1000), 1)
    .option(
      '--max-steps <n>',
      'how many calls, or actions of a plan (default: 10 for each block, and at least 100)',
      wholeNumber(1, 100_000),
    )
    .option('--concurrency <n>', 'how many attempts at once', wholeNumber(1, 64), 1)
    .option(
      '--retries <n>',
      'how often to send a request again in an outage',
      wholeNumber(0, 100),
      5,
    )
    .addOption(seedOption('the seed of generated problems, and of the model’s sampling'))
    .option('--param <name=value>', 'send this with each request; can be repeated', parseParameter)
    .option('--generate <n>', 'set this many new problems of each size', wholeNumber(1, 10_000))
    .option(
      '--blocks <list>',
      'their sizes',
      (text) => text.split(',').map((each) => wholeNumber(2, 1000)(each.trim())),
      [4, 6, 8, 12],
    )
    .addOption(positionsOption())
    .addOption(constraintsOption())
    .addOption(goalModeOption())
    .addOption(timeLimitOption())
    .action(async (paths, options, command: Command) => {
      for (const name of ['model', 'out'])
        if (!options[name].trim()) command.error(`error: --${name} is empty.`);
      if (options.generate) checkExact(options, command);
      for (const name of options.generate ? [] : ['blocks', 'positions', 'constraints'])
        if (command.getOptionValueSource(name) === 'cli')
          command.error(`error: --${name} needs --generate.`);
      await (await import('./commands/world/bench/index.js')).bench(paths, options);
    });

  reporting('report', 'show and compare the runs of bench')
    .argument('<dir...>', 'their folders; each is compared with the first')
    .addOption(csvOption())
    .option('--out <html>', 'also write one report of them all')
    .option('--force', 'replace a file that is there')
    .action(async (folders, options) =>
      (await import('./commands/world/bench/index.js')).report(folders, options),
    );

  world
    .command('convert')
    .description('print a problem in another format')
    .argument('<problem>', PROBLEM)
    .addOption(formatOption('--to', 'scenario'))
    .addOption(goalModeOption())
    .action(async (path, options) =>
      (await import('./commands/world/generate.js')).convert(path, options),
    );

  world
    .command('serve')
    .description('run the simulator: REST routes, MCP at /mcp, and a live view at /')
    .argument('[problem]', `the one to start with: ${PROBLEM}`)
    .addOption(portOption('the port to listen on, on loopback').default(5001))
    .option(
      '--scenarios <path...>',
      'files or folders of problems to list in place of the built-in ones',
    )
    .addOption(goalModeOption())
    .addOption(enableOption())
    .addOption(recordOption())
    .addOption(allowOriginOption())
    .action(async (path, options) =>
      (await import('./commands/world/serve.js')).serve(path, options),
    );

  world
    .command('mcp')
    .description('serve a world’s tools to an MCP client, on stdio')
    .argument('[problem]', `${PROBLEM} (default: basic-2)`)
    .addOption(
      new Option('--url <url>', 'drive a simulator that is running, ours or the original')
        .argParser(parseUrl)
        .conflicts('record'),
    )
    .addOption(goalModeOption())
    .addOption(enableOption())
    .addOption(recordOption())
    .action(async (path, options) => (await import('./commands/world/mcp.js')).mcp(path, options));
}
