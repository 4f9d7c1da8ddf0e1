import { textsIn } from '#base';
import { labelOf } from '#lesson';
import { writeCsv } from '#lesson/marking';
import { say } from './messages.js';
import { outcomesOf, type Class, type Standing } from './standings.js';
import { obstacleOf } from './view.js';

const COLUMNS = [
  'learner',
  'id',
  'state',
  'markPercent',
  'needsLook',
  'gradebook',
  'checks',
  'stuckOn',
  'active',
] as const;

const percentOf = (score: number | undefined) =>
  score === undefined ? '' : +(score * 100).toFixed(2);

/** A row for each learner, which ends with a unit's lessons or with a lesson's checks. */
export function csvOf(shown: Class): string {
  const { activity, learners, language } = shown;
  const { unit, lessons } = activity;
  const text = textsIn(say, language);
  const facts = (it: Standing) => ({
    learner: it.name,
    id: it.sub,
    state: text(it.state),
    markPercent: percentOf(it.mark),
    needsLook: it.needsLook ? text('yes') : '',
    gradebook: it.mark === undefined ? '' : text(it.isSent ? 'sent' : 'waiting'),
    checks: it.checks,
    stuckOn: it.stuckIn ? obstacleOf(shown, it.stuckIn) : '',
    active: it.activeAt?.toISOString() ?? '',
  });
  const rows = learners.map((it) => [
    ...COLUMNS.map((column) => facts(it)[column]),
    ...(unit
      ? it.progress.map(({ best }) => percentOf(best))
      : outcomesOf(it.progress[0]!).map((outcome) => (outcome ? text(`outcome.${outcome}`) : ''))),
  ]);
  const parts = unit ? lessons.map(({ title }) => title) : lessons[0]!.checks.map(labelOf);
  return writeCsv([[...COLUMNS.map((column) => text(column)), ...parts], ...rows]);
}
