import type { Command } from 'commander';
import { seedOption, wholeNumber } from './options.js';

/** Adds the `scratch` group. Each command's code loads when it runs. */
export function addScratchCommands(program: Command): void {
  const scratch = program.command('scratch').description('work on Scratch projects as text');
  const source = () => import('./commands/scratch-source.js');

  scratch
    .command('new')
    .description('start a project in an empty folder')
    .argument('<dir>', 'the folder to make')
    .option('--name <name>', "the project's name (default: the folder's)")
    .option('--language <code>', "the scripts' language (default: en)")
    .option('--force', 'write into a folder that is not empty')
    .option('--json', 'report as JSON')
    .action(async (dir, options) => (await source()).create(dir, options));

  scratch
    .command('build')
    .description('compile a project to an .sb3 file')
    .argument('[dir]', 'project.yaml, or the folder that holds it', '.')
    .option('--out <file>', 'the file to write (default: FOLDER.sb3, in the folder)')
    .option('--language <code>', "the scripts' language (default: the manifest's)")
    .option('--force', 'replace a file that this command did not make')
    .option('--watch', 'build again whenever the source changes')
    .option('--json', 'report as JSON')
    .action(async (dir, options) => (await source()).build(dir, options));

  scratch
    .command('decompile')
    .description('turn an .sb3 or .sb2 file into a source folder')
    .argument('<file>', 'the .sb3 or .sb2 file')
    .option('--out <dir>', "the folder to write (default: the file's name, without its ending)")
    .option('--language <code>', "the scripts' language (default: en)")
    .option('--force', 'replace files that are there')
    .option('--json', 'report as JSON')
    .action(async (file, options) => (await source()).decompileFile(file, options));

  scratch
    .command('translate')
    .description("rewrite a project's blocks and menus in another language")
    .argument('[dir]', 'project.yaml, or the folder that holds it', '.')
    .requiredOption('--to <code>', 'the language, such as es, ja or en')
    .option('--json', 'report as JSON')
    .action(async (dir, options) => (await source()).translate(dir, options));

  const seed = () => seedOption('fix the random numbers and the date');

  scratch
    .command('run')
    .description('click the green flag of a project, and report what happens')
    .argument('[project]', 'a source folder, or an .sb3 or .sb2 file', '.')
    .option('--frames <n>', 'the frames to run (default: to the end, or 300)', wholeNumber(0, 1e9))
    .addOption(seed())
    .option('--input <file>', 'keys, clicks and answers, as a YAML or JSON list')
    .option('--snapshot <file>', 'save the last frame as a PNG')
    .option('--force', 'replace a file that is not an earlier snapshot')
    .option('--json', 'report as JSON, with the last state')
    .action(async (path, options) =>
      (await import('./commands/scratch-run.js')).run(path, options),
    );

  scratch
    .command('mcp')
    .description('serve the Scratch tools to an MCP client, on stdio')
    .addOption(seed())
    .action(async (options) => (await import('./commands/scratch-mcp.js')).serveTools(options));
}
