/* The examples that show the added categories. They load when they are first asked for. */
import { defineMessages, type Table } from '#base';
import { EXAMPLES_BY_CATEGORY, projectOf, PYTHON_EXAMPLES } from '#codegen/examples';
import { EXTENSIONS, topBlocks, walk } from '#program';
import type { Project } from 'blockwright/program';
import { askCard } from '../block-canvas/cards.js';
import type { Dialogs } from '../shared/dialogs.js';
import type { BlockwrightElement } from '../shared/element.js';
import { wordsOf } from '../shared/targets.js';
import { messages as say } from './messages.js';

export const messages = defineMessages<Table>(
  'more-examples',
  Object.fromEntries(
    Object.entries(PYTHON_EXAMPLES).flatMap(([id, { title, description }]) => [
      [id, title],
      [`${id}.description`, description],
    ]),
  ),
);

/** Whether the studio's `servers` name all those that a project calls. */
function canReach(project: Project, servers: string | undefined): boolean {
  const names = wordsOf(servers).map((word) => word.split('=')[0]);
  let all = true;
  walk(
    topBlocks(project),
    ({ fields }) => void (all &&= !fields?.server || names.includes(fields.server)),
  );
  return all;
}

/** Gives the example that the user chooses, if any. */
export async function askExample(
  host: BlockwrightElement & { servers?: string },
  dialogs: Dialogs,
): Promise<Project | undefined> {
  const cards = EXTENSIONS.flatMap((category) =>
    Object.entries(EXAMPLES_BY_CATEGORY[category]).flatMap(([id, example]) => {
      const [{ needs }, description] = [example, messages(`${id}.description`)];
      if (needs === 'servers' && !canReach(projectOf(example), host.servers)) return [];
      const hint =
        needs && needs !== 'servers'
          ? say(needs === 'web' ? 'needsWeb' : 'needsModel', { description })
          : description;
      return { category, name: messages(id), hint, example };
    }),
  );
  const card = await askCard(host, dialogs, say('moreExamplesTitle'), cards);
  return card && projectOf(card.example);
}
