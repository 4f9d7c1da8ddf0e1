// The ways to get a sprite or a backdrop. None asks for a name.
import {
  addAsset,
  blankDrawing,
  freeAssetName,
  freeSpriteName,
  type NewSprite,
} from '#sb3/editing';
import { loadFromLibrary, searchLibrary } from '#scratch/library';
import { pickFile } from '../../shared/files.js';
import { localize } from '../../shared/messages.js';
import { ACCEPTED } from '../actions.js';
import type { EditorContext } from '../context.js';
import { fitted } from '../fitting.js';
import { libraryLanguage } from '../library/language.js';
import { messages } from './messages.js';
import { spriteAdder } from './new-sprite.js';
import { freeSpot } from './spots.js';

export type Kind = 'sprite' | 'backdrop';
export type Way = keyof typeof WAYS;
type Picture = NonNullable<NewSprite['costume']> & { name: string };

const WAYS = {
  choose: async (context, kind) =>
    (await import('../library/picker.js')).pickFromLibrary(context, kind),

  async paint({ host, project }, kind) {
    const t = localize(host, messages);
    if (kind === 'sprite')
      return {
        name: t('firstSprite'),
        fileName: `${t('firstCostume')}.svg`,
        bytes: blankDrawing(false),
      };
    const name = freeAssetName(project.outline.targets[0]!, 'costumes', t('firstBackdrop'));
    return { name, fileName: `${name}.svg`, bytes: blankDrawing(true) };
  },

  async surprise({ host }, kind) {
    const entries = searchLibrary(kind, '', await libraryLanguage(host));
    return loadFromLibrary(entries[Math.floor(Math.random() * entries.length)]!);
  },

  async upload({ host }) {
    const file = await pickFile(ACCEPTED.costumes);
    if (!file) return undefined;
    const name =
      file.name.replace(/\.[^.]*$/, '').trim() || localize(host, messages)('firstSprite');
    return { name, fileName: file.name, bytes: await fitted(file) };
  },
} satisfies Record<string, (context: EditorContext, kind: Kind) => Promise<Picture | undefined>>;

/** Resolves to whether one was added. A sprite is then selected, as is the stage to paint on. */
export async function add(context: EditorContext, kind: Kind, way: Way): Promise<boolean> {
  const { project } = context;
  const { origin } = project.document;
  const [picture, addSprite] = await Promise.all([WAYS[way](context, kind), spriteAdder()]);
  if (!picture || project.document.origin !== origin || context.readonly) return false;
  const { files, outline } = project;
  if (kind === 'sprite') {
    const name = freeSpriteName(outline, picture.name);
    const next = addSprite(files, name, { costume: picture, ...freeSpot(context) });
    project.edit(next, { tab: outline.targets.length });
  } else {
    const next = addAsset(files, outline.targets[0]!, 'costumes', picture.fileName, picture.bytes);
    project.edit(next, { tab: way === 'paint' ? 0 : project.tab });
  }
  return true;
}
