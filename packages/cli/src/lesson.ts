import { InvalidArgumentError, Option, type Command } from 'commander';
import { portOption, timeoutOption } from './options.js';

const LESSON = 'the folder of a lesson or a unit, or its YAML file';

/** A lesson may have a language that is not built in. */
const shownOption = (description: string) =>
  new Option('--lang <tag>', description).argParser((tag) => {
    if (/^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i.test(tag)) return tag.replaceAll('_', '-');
    throw new InvalidArgumentError('Give a code such as es or pt-BR.');
  });

/** Adds the `lesson` group. Each command's code loads when it runs. */
export function addLessonCommands(program: Command): void {
  const lesson = program.command('lesson').description('write, pack and grade lessons');

  lesson
    .command('new')
    .description('start a lesson in an empty folder')
    .argument('<dir>', 'the folder to make')
    .addOption(
      new Option('--kind <kind>', 'what the learner works in')
        .choices(['program', 'scratch', 'blocksworld'])
        .default('program'),
    )
    .option('--force', 'write into a folder that is not empty')
    .option('--json', 'report as JSON')
    .action(async (dir, options) =>
      (await import('./commands/lesson/new.js')).create(dir, options),
    );

  lesson
    .command('preview')
    .description('show a lesson in your browser, and follow your edits')
    .argument('[lesson]', LESSON, '.')
    .addOption(portOption('the port to listen on (default: 4200, or any that is free)'))
    .addOption(shownOption('the language to show first'))
    .option('--no-open', 'only print the address')
    .action(async (path, options) =>
      (await import('./commands/lesson/preview.js')).preview(path, options),
    );

  lesson
    .command('check')
    .description('find a lesson’s faults, and grade its own starter and solution')
    .argument('[lesson]', LESSON, '.')
    .option('--right <work...>', 'files or folders of work that must get full marks')
    .option(
      '--broken <work...>',
      'work that must fail a check: the one that its sub-folder names or numbers, or else any',
    )
    .addOption(timeoutOption())
    .option('--json', 'report as JSON')
    .action(async (path, options) =>
      (await import('./commands/lesson/check.js')).check(path, options),
    );

  lesson
    .command('texts')
    .description('print a lesson’s text as YAML, to start a translation from')
    .argument('[lesson]', 'the folder of a lesson, or its YAML file', '.')
    .action(async (path) => (await import('./commands/lesson/texts.js')).printTexts(path));

  lesson
    .command('pack')
    .description('write a lesson for an LMS or a web site')
    .argument('<lesson>', LESSON)
    .addOption(
      new Option('--to <target>', 'what to write')
        .choices(['scorm12', 'scorm2004', 'html', 'openedx'])
        .makeOptionMandatory(),
    )
    .requiredOption('--out <path>', 'a .zip file, a folder, or for html one .html file')
    .option('--url <address>', 'for openedx, the HTTPS address at which you will host the page')
    .addOption(shownOption('the one language to pack (default: all that it has)'))
    .option('--force', 'replace files that are there')
    .option('--json', 'report as JSON')
    .action(async (path, options) =>
      (await import('./commands/lesson/pack.js')).pack(path, options),
    );

  lesson
    .command('grade')
    .description('score submissions')
    .argument('<lesson>', LESSON)
    .argument(
      '<submission...>',
      'saved work, projects, .sb3 or .sb2 files, plans, or folders or zips of them',
    )
    .option('--json', 'report as JSON')
    .addOption(new Option('--csv', 'report as CSV').conflicts('json'))
    .option('--gradebook <csv>', 'Moodle’s grading worksheet or Canvas’s gradebook, as exported')
    .option('--out <csv>', 'where to write that sheet with the marks, for you to import')
    .option('--column <assignment>', 'which of Canvas’s assignments, by its title or number')
    .option('--regrade', 'also replace grades that the sheet has already')
    .option('--report <html>', 'write a page about the whole class')
    .option('--force', 'replace files that an earlier run did not write')
    .addOption(timeoutOption())
    .action(async (path, submissions, options) =>
      (await import('./commands/lesson/grade.js')).gradeAll(path, submissions, options),
    );
}
