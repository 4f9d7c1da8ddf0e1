import { WebSpeaker } from './audio/web-speaker.js';
import { load, type LoadOptions } from './load.js';
import type { Player } from './player.js';
import { browserGraphics } from './render/browser.js';

export * from './surface.js';

export interface BrowserLoadOptions extends LoadOptions {
  /** False makes no sound. An audio context is played through in place of the player's own. */
  audio?: boolean | BaseAudioContext;
}

/**
 * Loads an `.sb3` or `.sb2` in a browser. In Node, use `blockwright/scratch/node`.
 *
 * @throws {@link ProjectError} if the file is not a project that can be played.
 * @example
 * const player = await loadProject(await file.arrayBuffer());
 * player.on('frame', () => player.draw(canvas.getContext('2d')));
 * player.play();
 * player.greenFlag();
 */
export async function loadProject(
  sb3: Uint8Array | ArrayBuffer,
  options: BrowserLoadOptions = {},
): Promise<Player> {
  if (typeof OffscreenCanvas === 'undefined') {
    throw new Error('There is no canvas here. In Node, import "blockwright/scratch/node".');
  }
  const { audio = true } = options;
  const canPlay = audio !== false && typeof AudioContext !== 'undefined';
  const speaker = canPlay ? new WebSpeaker(audio === true ? undefined : audio) : undefined;
  // A host's own context may be rendered at once, with no time for a fetch.
  if (audio !== true) await speaker?.prepareMusic();
  return load(sb3, { graphics: browserGraphics, speaker }, options);
}
