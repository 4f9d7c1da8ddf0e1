import { InvalidArgumentError, Option, type Command } from 'commander';
import { portOption, timeoutOption, wholeNumber } from './options.js';

/** Spaces come with a value that is pasted. */
function pasted(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Give a value.');
}

const admin = () => import('./commands/classroom/admin.js');

/** Adds the `classroom` group. Each command's code loads when it runs. */
export function addClassroomCommands(program: Command): void {
  const group = program.command('classroom').description('serve lessons to an LMS over LTI 1.3');
  const command = (name: string, description: string) =>
    group
      .command(name)
      .description(description)
      .option('--data <dir>', 'the folder of the embedded database', 'classroom-data')
      .addOption(
        new Option('--database <url>', 'a PostgreSQL server, in place of that')
          .env('BLOCKWRIGHT_CLASSROOM_DATABASE')
          .conflicts('data'),
      );
  const reporting = (name: string, description: string) =>
    command(name, description).option('--json', 'report as JSON');
  const selecting = (name: string, description: string) =>
    reporting(name, description)
      .option('--learner <id>', 'a person, by their user id in the LMS', pasted)
      .option('--course <id>', 'a course, by its id in “classroom list”', pasted)
      .option('--platform <id>', 'an LMS, by its id there', pasted);
  const publicUrl = () =>
    new Option(
      '--public-url <url>',
      'the HTTPS address at which browsers reach the server',
    ).argParser(pasted);

  command('serve', 'run the server')
    .argument('<lessons>', 'a folder of lesson folders and unit folders')
    .addOption(portOption('the port to listen on').default(4400))
    .option('--listen <address>', 'the address to listen on (default: 127.0.0.1)')
    .addOption(publicUrl())
    .addOption(
      new Option('--model <name>', 'the assistant’s model, at OPENAI_BASE_URL').env('OPENAI_MODEL'),
    )
    .option(
      '--model-requests <n>',
      'the most that a learner may ask of it in a day',
      wholeNumber(1, 1e6),
      100,
    )
    .addOption(timeoutOption())
    .action(async (lessons, options) =>
      (await import('./commands/classroom/serve.js')).serve(lessons, options),
    );

  reporting('invite', 'make a link with which one LMS can add the tool')
    .addOption(publicUrl())
    .action(async (options) => (await admin()).inviteLms(options));

  reporting('register', 'add an LMS by hand, or give one another deployment')
    .requiredOption('--issuer <url>', 'its platform id', pasted)
    .requiredOption('--client-id <id>', 'the id that it gave the tool', pasted)
    .requiredOption(
      '--deployment <id>',
      'a deployment id; can be repeated',
      (text, earlier: string[] = []) => [...earlier, pasted(text)],
    )
    .option('--auth-url <url>', 'its authentication request URL', pasted)
    .option('--token-url <url>', 'its access token URL', pasted)
    .option('--jwks-url <url>', 'its public key set URL', pasted)
    .option('--token-audience <text>', 'its OAuth2 audience, if that is not the token URL', pasted)
    .action(async (options) => (await admin()).registerLms(options));

  reporting('list', 'show the LMSs and their courses')
    .option('--course <id>', 'show the people of this course instead', pasted)
    .action(async (options) => (await admin()).list(options));

  selecting('export', 'write all that is stored of a learner or a course')
    .requiredOption('--out <zip>', 'the file to write')
    .option('--force', 'replace a file that is there')
    .action(async (options) => (await admin()).exportRecords(options));

  selecting('erase', 'delete a learner, a course or an LMS for good')
    .option('--yes', 'do it; without this, only say what would go')
    .action(async (options) => (await admin()).eraseRecords(options));

  reporting('backup', 'write everything to one file, also while the server runs')
    .requiredOption('--out <file>', 'the file to write')
    .option('--force', 'replace a file that is there')
    .action(async (options) => (await admin()).backup(options));

  reporting('restore', 'fill a new folder or an empty database from a backup')
    .argument('<file>', 'the backup')
    .action(async (file, options) => (await admin()).restoreBackup(file, options));
}
