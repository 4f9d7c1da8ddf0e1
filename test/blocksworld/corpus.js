// The Blocksworld sets of the public corpus, for the corpus run and the benchmark.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseProblem } from 'blockwright/blocksworld';

export const corpusFolder = process.env.CORPUS && join(process.env.CORPUS, 'blocksworld');

const lines = (path) => readFileSync(join(corpusFolder, path), 'utf8').trim().split('\n');

export const linesOf = (path) => lines(path).map((line) => JSON.parse(line));

/** The rows of a set's expected.tsv, by column name. */
export function rowsOf(set) {
  const [names, ...rows] = lines(`${set}/expected.tsv`).map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}

export const problemAt = (path, options) =>
  parseProblem(readFileSync(join(corpusFolder, path)), options).problem;
