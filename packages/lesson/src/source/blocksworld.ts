import { Episode, parseProblem, solve } from 'blockwright/blocksworld';
import { MAX_FILE_BYTES } from '../model.js';
import { addAll, type Material } from './material.js';

export const material: Material = {
  types: [],

  async starter({ starter: path, checks }, reader, at) {
    const { problems } = reader;
    const file = await reader.read(path, MAX_FILE_BYTES, at);
    if (!file) return undefined;
    const { problem, diagnostics } = parseProblem(file.content);
    addAll(problems, diagnostics, file.path);
    if (!problem) return undefined;

    const needsOptimum = checks.some(({ extraMoves }) => extraMoves !== undefined);
    const best = await solve(problem, { timeLimitMs: needsOptimum ? 30_000 : 1000 });
    if (best.status === 'impossible')
      return problems.error(at, 'impossible-goal', `Nobody can solve this. ${best.reason}`);
    if (needsOptimum && best.status !== 'optimal') {
      const message = 'The fewest moves could not be found. Use “maxMoves”, not “extraMoves”.';
      return problems.error(at, 'unknown-optimum', message);
    }
    const starter = JSON.stringify(new Episode(problem));
    return needsOptimum ? { starter, optimum: best.lowerBound } : { starter };
  },
};
