/* The dialog behind “Add blocks”. This loads when it is first opened. */
import { defineMessages } from '#base';
import type { Dialogs } from '../shared/dialogs.js';
import type { BlockwrightElement } from '../shared/element.js';
import type { Toolbox } from './blockly/toolbox.js';
import { askCard } from './cards.js';
import { blockMessages } from './messages.js';

export const messages = defineMessages('extensions', {
  title: 'Add blocks',
  added: 'Added',
  memory: 'Keep notes, scores and lists from one call to the next.',
  records: 'Give things named parts, such as a title and a price.',
  dates: 'Tell today’s date, count days and change time zones.',
  patterns: 'Find and replace text that has a certain shape.',
  collections: 'Count things, drop repeats and keep values together.',
  client: 'Report progress, ask the user and send pictures.',
  requests: 'Use web services, with headers, keys and status codes.',
  servers: 'Use the tools of other servers, such as a robot’s.',
  moreText: 'Trim, pad, split and lay out text in more ways.',
  moreMath: 'Averages, angles, chance and the bits of a number.',
  moreControl: 'Check your work, clean up and pass functions around.',
});

export async function askExtension(
  host: BlockwrightElement,
  dialogs: Dialogs,
  toolbox: () => Toolbox | undefined,
): Promise<void> {
  const cards = (toolbox()?.offers ?? []).map(({ category, added }) => ({
    category,
    name: blockMessages(`category.${category}`),
    hint: messages(category),
    mark: added ? messages('added') : undefined,
  }));
  const card = await askCard(host, dialogs, messages('title'), cards);
  if (card) toolbox()?.add(card.category);
}
