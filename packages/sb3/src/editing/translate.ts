// Changes the language of a project's scripts. Each block is reworded where it stands, so that
// everything around it stays: indents, braces, comments, notes and line endings.
import { MessageError, toMessage, type Diagnostic } from '#base';
import { codeFor } from '#sb3/locales';
import { isMap } from 'yaml';
import type { Files } from '../compile/folder.js';
import { Resolver } from '../compile/resolve.js';
import { SOURCE_LIMITS } from '../limits.js';
import { MANIFEST_FILE } from '../manifest/model.js';
import { Problems } from '../problems.js';
import { grammarFor, loadLanguage } from '../text/language.js';
import { readLine, type Group, type Line } from '../text/line.js';
import { Matcher } from '../text/match.js';
import type { Block } from '../text/model.js';
import { parse } from '../text/parse.js';
import { drop, edit } from './manifest.js';
import { say } from './messages.js';
import { outlineOf, type TargetOutline } from './outline.js';
import { Patch } from './patch.js';
import { sameTarget, Scope, soundOutline } from './scope.js';
import { readSheet, type Sheet, type SheetScript } from './sheet.js';

export type TranslateResult =
  | { ok: true; files: Files; diagnostics: Diagnostic[] }
  | { ok: false; files?: undefined; diagnostics: Diagnostic[] };

const statementsOf = (blocks: Block[]): Block[] =>
  blocks.flatMap((block) => [block, ...(block.branches ?? []).flatMap(statementsOf)]);

/** The first line of each block, without the comment that ends it. */
function headsOf(blocks: Block[], write: (blocks: Block[]) => string[], bare: Set<Block>) {
  const heads = blocks.map((block) => ({
    ...block,
    branches: block.branches && [],
    comment: bare.has(block) ? undefined : block.comment,
  }));
  const rows = write(heads).filter((row) => !row.startsWith('#'));
  // A C block has a second row, its `end`.
  const starts = heads.flatMap(({ branches }) => (branches ? [true, false] : true));
  return rows.filter((_, at) => starts[at]);
}

function readAlone(text: string, { project, target, grammar }: Scope): Block[] {
  const problems = new Problems();
  const block = parse(text, grammar, problems).scripts[0]?.blocks[0];
  if (block)
    new Resolver(project, target, grammar, problems).block(
      Object.assign(block, { written: undefined }),
    );
  return block && problems.errors === 0 ? [block] : [];
}

/** A block that is in no script, in other words. A monitor's has no brackets around it. */
function translateAlone(text: string, from: Scope, to: Scope, isBare = false): string | undefined {
  const blocks = readAlone(text, from);
  return [false, true]
    .flatMap((inEnglish) => to.writer([], inEnglish)(blocks).slice(0, 1))
    .map((line) => (isBare ? line.replace(/^[(<](.*)[)>]$/, '$1') : line))
    .find((line) => to.keyOf(readAlone(line, to)) === from.keyOf(blocks));
}

/** Where a statement's words and marks end, before any comment or brace. */
function endOf({ text }: Line, { parts, marks }: Group): number {
  const { end } = parts.at(-1)!;
  return marks ? end + text.slice(end).search(/\s*([{}]|\/\/|$)/) : end;
}

function reword(content: Files[string], sheet: Sheet, to: Scope, inEnglish: Set<SheetScript>) {
  const patch = new Patch(content);
  const lines: Line[] = [];
  for (let text; (text = patch.line(lines.length + 1)) !== undefined;)
    lines.push(readLine(/^\s*#/.test(text) ? '' : text, lines.length + 1, SOURCE_LIMITS.nesting));
  const groupsOf = ({ items }: Line) =>
    items.filter((item): item is Group => typeof item === 'object' && item.parts.length > 0);

  const heads = new Map<Group | undefined, string>();
  const writers = [false, true].map((english) => to.writer(sheet.scripts, english));
  for (const script of sheet.scripts) {
    const blocks = statementsOf(script.blocks);
    const groups = blocks.map(({ line, col }) =>
      groupsOf(lines[line - 1]!).findLast(({ start }) => start < col),
    );
    const bare = new Set(blocks.filter((_, at) => groups[at]?.comment !== undefined));
    const written = headsOf(blocks, writers[Number(inEnglish.has(script))]!, bare);
    written.forEach((head, at) => heads.set(groups[at], head));
  }

  const { grammar } = sheet.scope;
  const matcher = new Matcher(grammar, new Problems(), () => false);
  for (const line of lines) {
    let text = patch.line(line.number)!;
    for (const group of groupsOf(line).reverse()) {
      const end = endOf(line, group);
      const keyword = grammar.keywords.get(matcher.key(group.parts));
      // What is neither is a block that a lesson marks as taken away.
      const words =
        heads.get(group) ??
        (keyword
          ? to.grammar.spoken[keyword]
          : translateAlone(text.slice(group.start, end), sheet.scope, to));
      if (words !== undefined) text = text.slice(0, group.start) + words + text.slice(end);
    }
    patch.replace(line.number, text);
  }
  return patch.toString();
}

/** The scripts that no longer mean what they did. */
function changedIn(files: Files, target: TargetOutline, { scripts }: Sheet): SheetScript[] {
  const keys = new Map(readSheet(files, target).scripts.map(({ lines, key }) => [`${lines}`, key]));
  return scripts.filter(({ lines, key }) => keys.get(`${lines}`) !== key);
}

function translateManifest(files: Files, language: string): Files {
  return edit(files, (document, outline) => {
    const stage = outline.targets[0]!;
    const [from, to] = [new Scope(outline, stage), new Scope({ ...outline, language }, stage)];
    outline.monitors.forEach((monitor, index) => {
      const line = monitor?.block && translateAlone(monitor.block, from, to, true);
      if (line) document.setIn(['monitors', index, 'block'], line);
    });
    if (language === 'en') return drop(document, ['language']);
    if (document.has('language') || !isMap(document.contents))
      return document.set('language', language);
    const { items } = document.contents;
    const heading = items.findLastIndex(({ key }) => /^(format|version|name)$/.test(String(key)));
    items.splice(
      heading < 0 ? items.length : heading + 1,
      0,
      document.createPair('language', language),
    );
  });
}

function translateScripts(before: Files, language: string, problems: Problems): Files {
  const sheets = soundOutline(before).targets.flatMap((target) => {
    const file = target.source;
    if (file === undefined) return [];
    if (!Object.hasOwn(before, file))
      return (
        problems.error({ file }, 'missing-file', say('mendFirst', { file: MANIFEST_FILE })) ?? []
      );
    const sheet = readSheet(before, target);
    for (const error of sheet.scripts.flatMap(({ fault }) => fault?.error ?? []))
      problems.add({ ...error, ...say('mendToTranslate', { problem: toMessage(error) }) });
    return { target, file, sheet };
  });
  if (problems.errors > 0) return before;

  const files = translateManifest(before, language);
  const outline = soundOutline(files);
  for (const { target, file, sheet } of sheets) {
    const to = new Scope(outline, sameTarget(outline, target)!);
    files[file] = reword(before[file]!, sheet, to, new Set());
    // English is read in every language, and serves where a script's own words get in the way.
    const changed = changedIn(files, target, sheet);
    if (changed.length > 0) files[file] = reword(before[file]!, sheet, to, new Set(changed));
  }
  // Only now, as two sprites may share a file.
  for (const { target, file, sheet } of sheets) {
    for (const { lines } of changedIn(files, target, sheet))
      problems.error({ file, line: lines[0], col: 1 }, 'untranslatable', say('cannotTranslate'));
  }
  return files;
}

/** The same as `translateProject`, once both languages are loaded. */
export function translateLoaded(files: Files, language: string): TranslateResult {
  const problems = new Problems();
  try {
    const translated =
      grammarFor(language, {}, problems) && translateScripts(files, codeFor(language)!, problems);
    if (translated && problems.errors === 0)
      return { ok: true, files: translated, diagnostics: [] };
  } catch (thrown) {
    if (!(thrown instanceof MessageError)) throw thrown;
    problems.error({}, 'untranslatable', toMessage(thrown));
  }
  return { ok: false, diagnostics: problems.list };
}

/**
 * The same project, with its blocks and menus in another of `LANGUAGES`. Names, texts, comments,
 * notes and places stay. A script that has an error is refused, as its meaning is not known.
 *
 * @example
 * const { files } = await translateProject(starterProject('Gato'), 'es');
 */
export async function translateProject(files: Files, language: string): Promise<TranslateResult> {
  await Promise.all([outlineOf(files)?.language ?? 'en', language].map(loadLanguage));
  return translateLoaded(files, language);
}
