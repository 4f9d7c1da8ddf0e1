import { decodeText } from '#base';
import type { YamlFile, YamlPath } from '#base/yaml';
import { insidePath, type Place, type Reader } from '#sb3/reading';
import type { Step } from '../model.js';
import { lineAt } from '../prose/index.js';
import { refuse } from './faults.js';
import type { Manifest } from './manifest.js';
import { sourceMessages as say } from './messages.js';
import { withTitle, type Passage } from './prose.js';
import { MAX_TEXT_LENGTH } from './schema/parts.js';

export const MAX_MANIFEST_BYTES = 1e6;

export async function readText(reader: Reader, path: string, limit: number, at: Place) {
  const file = await reader.read(path, limit, at);
  try {
    return file && decodeText(file.content);
  } catch {
    return refuse(reader.problems, { file: path, line: 1, col: 1 }, 'bad-encoding', say('notText'));
  }
}

/** Gives the steps, and the Markdown that is in them. */
export async function readSteps(written: Manifest['steps'], reader: Reader, yaml: YamlFile) {
  const steps: Step[] = [];
  const passages: Passage[] = [];
  for (const [index, { title, text, file, hints = [] }] of written.entries()) {
    const locate = (...path: YamlPath) => yaml.locate(['steps', index, ...path]);
    const read =
      text ?? (file && (await readText(reader, file, MAX_MANIFEST_BYTES, locate('file'))));
    const markdown = (read ?? '').replace(/\r\n?/g, '\n');
    const path = file && insidePath(file);
    if (markdown.length > MAX_TEXT_LENGTH) {
      const at = { file: path, line: lineAt(markdown, MAX_TEXT_LENGTH), col: 1 };
      refuse(reader.problems, at, 'too-large', say('longStep', { limit: MAX_TEXT_LENGTH }));
      continue;
    }
    if (read?.trim() === '' && path)
      reader.problems.warn({ file: path, line: 1, col: 1 }, 'empty-step', say('emptyStep'));
    const folder = path?.replace(/[^/]*$/, '');
    const step = { ...withTitle(markdown, title), hints, ...(folder && { folder }) };
    steps.push(step);
    passages.push(
      { text: step.text, at: path ? { file: path } : locate('text'), isFile: !!path, folder },
      ...hints.map((hint, at) => ({ text: hint, at: locate('hints', at) })),
    );
  }
  return { steps, passages };
}
