import { decodeText, foreign, messageOf, toMessage, type Diagnostic } from '#base';
import { ARCHIVE_LIMITS, checkSize, Refusal } from './limits.js';
import { checkLinks } from './links.js';
import { say } from './messages.js';
import type { AssetJson, ProjectJson } from './project-json.js';
import { checkShape, isFont } from './shape.js';
import { readZip, type ZipEntry } from './zip.js';

export interface Archive {
  project: ProjectJson;
  /** By `assetFile`. One that the archive lacks is left out, with a `missing-asset` warning. */
  assets: Map<string, Uint8Array>;
}

export type OpenResult =
  | ({ ok: true; diagnostics: Diagnostic[] } & Archive)
  | { ok: false; diagnostics: Diagnostic[]; project?: undefined; assets?: undefined };

/** The name of a costume's or sound's file in the archive. */
export const assetFile = (asset: AssetJson): string =>
  asset.md5ext ?? `${asset.assetId}.${asset.dataFormat}`;

const UNPACKED_AT_ONCE = 16;

/** By file name alone, since people zip a project's folder as often as its contents. */
function entriesOf(bytes: Uint8Array): Map<string, ZipEntry> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start === 'ScratchV') {
    throw new Refusal('old-format', say('scratch1'));
  }
  if (!start.startsWith('PK')) {
    throw new Refusal('not-sb3', say(bytes.length === 0 ? 'empty' : 'notProject'));
  }
  checkSize('fileTooLarge', bytes.length, ARCHIVE_LIMITS.bytes);
  const deepestFirst = readZip(bytes).sort((a, b) => b.name.length - a.name.length);
  return new Map(deepestFirst.map((entry) => [entry.name.split(/[/\\]/).at(-1)!, entry]));
}

async function readProjectJson(entries: Map<string, ZipEntry>) {
  const entry = entries.get('project.json');
  if (!entry) {
    const message = entries.has('sprite.json') ? say('oneSprite') : say('noProjectJson');
    throw new Refusal('not-sb3', message);
  }
  checkSize('jsonTooLarge', entry.size, ARCHIVE_LIMITS.projectJsonBytes);
  // Scratch has saved raw backspace characters, which JSON forbids, and skips them on loading.
  const text = decodeText(await entry.read()).replaceAll('\b', '');
  const scratch2 = text.includes('"objName"') ? await import('./scratch2/project.js') : undefined;
  let json: unknown;
  try {
    json = (scratch2?.parseLoosely ?? JSON.parse)(text);
  } catch (thrown) {
    const reason = foreign('json', messageOf(thrown));
    throw new Refusal('invalid-project', say('unreadableJson', { reason }));
  }
  const converted = scratch2?.convert(json, entries);
  const project = checkShape(converted?.project ?? json);
  checkLinks(project);
  return { ...converted, project };
}

async function open(bytes: Uint8Array): Promise<OpenResult> {
  const entries = entriesOf(bytes);
  const { project, diagnostics = [], media } = await readProjectJson(entries);
  const wanted = new Map<string, ZipEntry>();
  for (const { name, costumes, sounds } of project.targets) {
    for (const [missing, list] of [
      ['missingCostume', costumes],
      ['missingSound', sounds],
    ] as const) {
      for (const asset of list) {
        const file = assetFile(asset);
        const entry = entries.get(file);
        if (entry) wanted.set(file, entry);
        else {
          const message = say(missing, { name: asset.name, owner: name, file });
          diagnostics.push({ severity: 'warning', code: 'missing-asset', ...message });
        }
      }
    }
  }
  const fonts = [project.customFonts].flat().filter(isFont);
  for (const file of [
    ...fonts.map(({ md5ext = '' }) => md5ext),
    ...(media?.textLayers.values() ?? []),
  ]) {
    const entry = entries.get(file);
    if (entry) wanted.set(file, entry);
  }
  const queue = [...wanted];
  const total = queue.reduce((sum, [, { size }]) => sum + size, 0);
  checkSize('unpackedTooLarge', total, ARCHIVE_LIMITS.bytes);
  const assets = new Map<string, Uint8Array>();
  while (queue.length > 0) {
    const batch = queue.splice(0, UNPACKED_AT_ONCE);
    const data = await Promise.all(batch.map(([, entry]) => entry.read()));
    batch.forEach(([file], index) => assets.set(file, data[index]!));
  }
  media?.finish(assets);
  return { ok: true, project, assets, diagnostics };
}

/**
 * Opens an `.sb3` or `.sb2`. The project that comes back is true to its type, has no cyclic links,
 * and is within `ARCHIVE_LIMITS`. Only files that the project names are unpacked.
 */
export async function openArchive(sb3: Uint8Array | ArrayBuffer): Promise<OpenResult> {
  try {
    return await open(ArrayBuffer.isView(sb3) ? sb3 : new Uint8Array(sb3));
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const { code, blockId } = thrown;
    const diagnostic = {
      severity: 'error' as const,
      code,
      ...toMessage(thrown),
      ...(blockId && { blockId }),
    };
    return { ok: false, diagnostics: [diagnostic] };
  }
}
