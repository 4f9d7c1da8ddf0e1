import { isError, MessageError, type Diagnostic } from '#base';
import { filesNamedIn, MANIFEST_FILE, outlineOf, textIn } from '#sb3/editing';
import { unpackSource, type Files } from 'blockwright/sb3';
import { commonMessages } from '../shared/common-messages.js';
import { fetchSource } from '../shared/source.js';
import { inPageLanguage } from './block-language.js';

export type Openable = string | URL | Blob | Uint8Array | ArrayBuffer;

interface Opened {
  files?: Files;
  diagnostics: Diagnostic[];
}

const MAX_BYTES = 512e6;

/** Text is kept as text, so that a saved project can be read. */
const withText = (files: Files): Files =>
  Object.fromEntries(
    Object.entries(files).map(([file, content]) => [
      file,
      (/\.(yaml|scratch)$/.test(file) ? textIn(files, file) : undefined) ?? content,
    ]),
  );

async function fetchFolder(url: URL, get: (url: string) => Promise<Uint8Array>): Promise<Opened> {
  const files: Files = { [MANIFEST_FILE]: await get(url.href) };
  const outline = outlineOf(files);
  const named = [...(outline ? filesNamedIn(outline) : [])];
  const at = (file: string) => new URL(file.split('/').map(encodeURIComponent).join('/'), url);
  const contents = await Promise.all(named.map((file) => get(at(file).href)));
  named.forEach((file, index) => (files[file] = contents[index]!));
  return { files: withText(files), diagnostics: [] };
}

async function unpack(host: Element, bytes: Uint8Array, fileName = ''): Promise<Opened> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  if (!isZip && !/\.sb\d?$/i.test(fileName)) return unpackSource(bytes);
  const { decompile } = await import('./decompiling.js');
  const { files, diagnostics } = await decompile(bytes, {
    name: fileName.replace(/\.[^.]*$/, '') || undefined,
  });
  if (!files || diagnostics.some(isError)) return { diagnostics };
  return { files: await inPageLanguage(host, files), diagnostics };
}

/** Reads an `.sb3`, a saved source, or from a URL, a `project.yaml` and the files that it names. */
export async function open(host: Element, source: Openable, signal: AbortSignal): Promise<Opened> {
  if (typeof source === 'string' || source instanceof URL) {
    const get = (url: string) => fetchSource(url, { maxBytes: MAX_BYTES, signal });
    const url = new URL(source, document.baseURI);
    if (url.pathname.endsWith('.yaml')) return fetchFolder(url, get);
    const name = url.protocol.startsWith('http') ? url.pathname.split('/').at(-1)! : '';
    return unpack(host, await get(String(source)), name.replaceAll('%20', ' '));
  }
  if (!(source instanceof Blob)) return unpack(host, new Uint8Array(source));
  const { name = '' } = source as Partial<File>;
  if (source.size <= MAX_BYTES)
    return unpack(host, new Uint8Array(await source.arrayBuffer()), name);
  throw new MessageError(commonMessages('tooLarge', { url: name, megabytes: MAX_BYTES / 1e6 }));
}
