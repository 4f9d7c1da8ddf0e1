#!/usr/bin/env node
import { VERSION } from '#base';
import { FileError } from '#work/node';
import { Command, CommanderError, Option } from 'commander';
import { addClassroomCommands } from './classroom.js';
import { addLessonCommands } from './lesson.js';
import {
  allowEnvOption,
  allowHostOption,
  allowOriginOption,
  authScopeOption,
  connectOption,
  headerOption,
  langOption,
  parseArguments,
  portOption,
  secretOption,
  publicHostOption,
} from './options.js';
import { faultOf } from './files.js';
import { chooseLanguage, InputError, print, tellAll, UsageError } from './output.js';
import { addScratchCommands } from './scratch.js';
import { addWorldCommands } from './world.js';

// Each command's code loads when it runs, so that one does not wait for the others' imports.
const program = new Command('blockwright')
  .description('Learn and build with blocks and MCP.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see how this is used.')
  .exitOverride();

program
  .command('playground')
  .description('open the studios, lessons and manual in your browser')
  .addOption(portOption('the port to listen on (default: 4100, or the next that is free)'))
  .addOption(allowHostOption())
  .option('--no-open', 'only print the address')
  .addOption(
    new Option('--out <dir>', 'write the site as static files instead').conflicts([
      'port',
      'allowHost',
    ]),
  )
  .option('--force', 'write into a folder that is not empty')
  .action(async (options) => (await import('./commands/playground.js')).playground(options));

program
  .command('new')
  .description('start a workflow project')
  .argument('<dir>', 'the folder to write to')
  .option('--force', 'replace files that are there')
  .option('--json', 'report as JSON')
  .action(async (dir, options) => (await import('./commands/new.js')).newProject(dir, options));

program
  .command('serve')
  .description('serve block projects, workflows and tools over MCP')
  .argument('<file...>', 'project files, and .ts or .js modules')
  .addOption(portOption('the port to listen on').default(4000))
  .option('--listen <address>', 'the address to listen on (default: 127.0.0.1)')
  .addOption(publicHostOption())
  .option('--sessions', 'keep sessions, which 2025 clients need to be asked for input')
  .addOption(
    new Option('--stdio', 'serve on stdin and stdout instead').conflicts([
      'port',
      'listen',
      'publicHost',
      'sessions',
      'allowOrigin',
      'authIssuer',
      'authAudience',
      'authScope',
    ]),
  )
  .option('--auth-issuer <url>', 'have callers sign in at this OAuth authorization server')
  .option('--auth-audience <url>', "this server's public URL, which their tokens must be for")
  .addOption(authScopeOption())
  .option('--watch', 'pass edits of the files on to connected clients')
  .addOption(
    new Option('--database-url <url>', 'run workflows durably on this PostgreSQL database')
      .env('BLOCKWRIGHT_DATABASE_URL')
      .conflicts('watch'),
  )
  .addOption(allowHostOption())
  .addOption(allowEnvOption())
  .addOption(connectOption())
  .addOption(allowOriginOption())
  .action(async (files, options) => (await import('./commands/serve.js')).serve(files, options));

program
  .command('call')
  .description('call a tool and print the MCP result as JSON')
  .argument('<file|url>', 'a project file, a .ts or .js module, or the URL of any MCP server')
  .argument('<tool>', "the tool's name")
  .option('--args <json>', 'its arguments, as a JSON object', parseArguments)
  .addOption(headerOption())
  .addOption(allowHostOption())
  .addOption(allowEnvOption())
  .addOption(connectOption())
  .action(async (target, tool, options) =>
    (await import('./commands/call.js')).call(target, tool, options),
  );

program
  .command('test')
  .description("run a project's saved tests")
  .argument('<file>', 'a project file')
  .addOption(allowHostOption())
  .addOption(allowEnvOption())
  .addOption(connectOption())
  .option('--json', 'report as JSON')
  .action(async (file, options) => (await import('./commands/test.js')).test(file, options));

program
  .command('export')
  .description('write a project as a Python server or a Gradio app')
  .argument('<file>', 'a project file')
  .addOption(
    new Option('--to <target>', 'what to write').choices(['python', 'gradio']).default('python'),
  )
  .requiredOption('--out <dir>', 'the folder to write to')
  .option('--force', 'replace files that are there')
  .option('--json', 'report as JSON')
  .action(async (file, options) =>
    (await import('./commands/convert.js')).exportProject(file, options),
  );

program
  .command('import')
  .description('turn Python, or an MCP Blockly save, into a project')
  .argument('<file>', 'a .py file, or the saved file')
  .requiredOption('--out <file>', 'the project file to write')
  .option('--force', 'replace a file that is there')
  .option('--json', 'report as JSON')
  .action(async (file, options) =>
    (await import('./commands/convert.js')).importProject(file, options),
  );

program
  .command('edit')
  .description("offer the block editor's tools to an MCP client, on stdio")
  .argument('<file>', 'a project file, which the first edit creates if need be')
  .addOption(allowHostOption())
  .addOption(allowEnvOption())
  .addOption(connectOption())
  .action(async (file, options) => (await import('./commands/edit.js')).edit(file, options));

addScratchCommands(program);
addWorldCommands(program);
addLessonCommands(program);
addClassroomCommands(program);

program
  .command('deploy')
  .description('publish a project as a Hugging Face Space, with the token in HF_TOKEN')
  .argument('<file>', 'a project file')
  .requiredOption('--space <name>', 'the Space, as name or owner/name')
  .addOption(secretOption())
  .option('--replace', 'replace the app of a Space that was not made with Blockwright')
  .option('--no-wait', 'end after the upload, without following the build')
  .option('--json', 'report as JSON')
  .action(async (file, options) => (await import('./commands/deploy.js')).deploy(file, options));

// Any command may have a fault to tell of.
for (const group of program.commands)
  for (const command of group.commands.length > 0 ? group.commands : [group])
    if (!command.options.some(({ long }) => long === '--lang')) command.addOption(langOption());

let reportsJson = false;
program.hook('preAction', async (_, command) => {
  const { json, lang } = command.opts();
  reportsJson = json === true;
  if (lang) await chooseLanguage(lang);
});

try {
  await program.parseAsync();
} catch (thrown) {
  if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode === 0 ? 0 : 2;
  else if (thrown instanceof FileError) {
    const diagnostics = [faultOf(thrown)];
    tellAll(diagnostics);
    if (reportsJson) print({ ok: false, diagnostics });
    process.exitCode = 1;
  } else if (thrown instanceof InputError) {
    if (thrown.said) tellAll([{ severity: 'error', ...thrown.said }]);
    const { diagnostics } = thrown;
    if (reportsJson && diagnostics.length > 0) print({ ok: false, diagnostics });
    process.exitCode = thrown instanceof UsageError ? 2 : 1;
  } else throw thrown;
}
