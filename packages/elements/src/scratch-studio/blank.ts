import { MANIFEST_FILE, MANIFEST_FORMAT, MANIFEST_VERSION } from '#sb3/editing';
import { writeYaml } from '#base/yaml';
import { loadFromLibrary, searchLibrary } from '#scratch/library';
import type { Files } from 'blockwright/sb3';
import { inPageLanguage } from '../scratch-editor/block-language.js';
import { libraryLanguage } from '../scratch-editor/library/language.js';
import { spriteAdder } from '../scratch-editor/sprites/new-sprite.js';

/** A project with a cat from the library, and no scripts. */
export async function blankProject(name: string, host: Element): Promise<Files> {
  const sprites = searchLibrary('sprite', '', await libraryLanguage(host));
  const costume = await loadFromLibrary(sprites.find(({ id }) => id === 'cat')!);
  const manifest = writeYaml({ format: MANIFEST_FORMAT, version: MANIFEST_VERSION, name });
  const addSprite = await spriteAdder();
  return inPageLanguage(host, addSprite({ [MANIFEST_FILE]: manifest }, costume.name, { costume }));
}
