// Small projects, written as text.
import JSZip from 'jszip';
import { formatDiagnostic, isError } from '#base';
import { compile } from 'blockwright/sb3';

export const svg = (width, height, body, more = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${more}>${body}</svg>`;

export const square = (color, side = 40) =>
  svg(side, side, `<rect width="${side}" height="${side}" fill="${color}"/>`);

/** A WAV file around some data. By default it is 16-bit PCM at 8 kHz. */
export function wav(
  data,
  { format = 1, channels = 1, rate = 8000, blockSize = 2, bits = 16 } = {},
) {
  const header = Buffer.alloc(44);
  header.write('RIFF    WAVEfmt ');
  header.writeUInt32LE(36 + data.length, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(format, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(rate * blockSize, 28);
  header.writeUInt16LE(blockSize, 32);
  header.writeUInt16LE(bits, 34);
  header.write('data', 36);
  header.writeUInt32LE(data.length, 40);
  return Buffer.concat([header, data]);
}

export function tone(seconds, hertz = 400) {
  const wave = (_, at) => 16_000 * Math.sin((2 * Math.PI * hertz * at) / 8000);
  return wav(Buffer.from(Int16Array.from({ length: seconds * 8000 }, wave).buffer));
}

/**
 * Compiles a project. Each sprite, and `stage`, is its scripts or an entry of the manifest with
 * `scripts`, whose costumes and sounds are tables from names to content. A sprite is a red square
 * unless it says otherwise. `variables` and `lists` are the global ones.
 */
export async function build({ sprites = {}, stage = '', variables = {}, lists = {}, ...more }) {
  const files = {};
  function entry(owner, given, wardrobe, otherwise) {
    const {
      scripts = '',
      sounds = {},
      ...rest
    } = typeof given === 'string' ? { scripts: given } : given;
    const assets = (table, ending) =>
      Object.entries(table).map(([name, value]) => {
        const { content, ...details } = value.content ? value : { content: value };
        const file = `${owner}-${name}.${typeof content === 'string' ? 'svg' : ending}`;
        files[file] = content;
        return { name, file, ...details };
      });
    files[`${owner}.scratch`] = scripts;
    const worn = assets(rest[wardrobe] ?? otherwise, 'png');
    return { ...rest, source: `${owner}.scratch`, [wardrobe]: worn, sounds: assets(sounds, 'wav') };
  }
  files['project.yaml'] = JSON.stringify({
    stage: entry('stage', stage, 'backdrops', { white: svg(480, 360, '') }),
    sprites: Object.entries(sprites).map(([name, given]) => ({
      name,
      ...entry(name, given, 'costumes', { red: square('#ff0000') }),
    })),
    variables: { global: variables },
    lists: { global: lists },
    ...more,
  });
  const { ok, sb3, diagnostics } = await compile(files);
  if (!ok) throw new Error(diagnostics.filter(isError).map(formatDiagnostic).join('\n'));
  return sb3;
}

/** Changes a project in ways that the compiler would refuse. `change` gets its JSON and its zip. */
export async function tamper(sb3, change) {
  const zip = await JSZip.loadAsync(sb3);
  const project = JSON.parse(await zip.file('project.json').async('string'));
  await change(project, zip);
  return zip.file('project.json', JSON.stringify(project)).generateAsync({ type: 'nodebuffer' });
}

/** A project whose one sprite wears a file, whatever is in it, with its top left at the stage's. */
export async function wearing(content, scripts = '') {
  return tamper(
    await build({ sprites: { Cat: { scripts, x: -240, y: 180 } } }),
    ({ targets }, zip) => {
      const [costume] = targets[1].costumes;
      Object.assign(costume, { rotationCenterX: 0, rotationCenterY: 0 });
      zip.file(costume.md5ext, content);
    },
  );
}
