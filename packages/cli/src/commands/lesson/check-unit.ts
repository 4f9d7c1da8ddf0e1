import { print } from '../../output.js';
import { describeGaps, describeScores } from './open.js';
import { openUnit, requireUnit } from './unit.js';

export async function checkUnit(path: string, { json }: { json?: boolean }): Promise<void> {
  const opened = await openUnit(path);
  const unit = requireUnit(opened, json);
  const { parts, diagnostics } = opened;
  const lessons = parts.map(({ path, scores }, at) => ({
    id: unit.lessons[at]!.id,
    path,
    ...scores,
  }));
  const lines = lessons.map((each) => `${each.path}: ${describeScores(each)}`);
  print(
    json
      ? { ok: true, lessons, diagnostics }
      : [...lines, ...describeGaps(unit.lessons)].join('\n'),
  );
}
