/* Canvas's gradebook export. Its headings are English in every language. */
import { quoted } from '../kinds/rules.js';
import { learnerMessages, sheetMessages as say } from './messages.js';
import { lettersOf, SheetError, type Row, type Sheet } from './model.js';
import { linesById, numberIn, pointsOf, type Table } from './table.js';

const ASSIGNMENT = /^(.*) \((\d+)\)$/s;
const BARRED = new Map([
  ['EX', learnerMessages('excused')],
  ['N/A', learnerMessages('notAssigned')],
]);

const idColumnOf = ({ headings: [first] }: Table) => (first === 'LastName' ? 2 : 1);

export const isCanvas = (table: Table) =>
  table.headings[idColumnOf(table)] === 'ID' && table.headings.includes('Section');

/** `wanted` may be an assignment's heading, title or id. */
function chooseColumn({ headings }: Table, points: string[], wanted?: string): number {
  // A total's heading may end in a grading period such as (2025), but it has no points.
  const all = [...headings.keys()].filter(
    (at) => ASSIGNMENT.test(headings[at]!) && numberIn(points[at]! || '0') !== undefined,
  );
  if (all.length === 0) throw new SheetError('bad-sheet', say('noAssignments'));
  const isWanted = (at: number) =>
    ASSIGNMENT.exec(headings[at]!.toLowerCase())!.includes(wanted!.trim().toLowerCase());
  const [column, another] = wanted === undefined ? all : all.filter(isWanted);
  if (column === undefined || another !== undefined) {
    const columns = all.map((at) => quoted(headings[at]!));
    throw new SheetError(
      'which-column',
      wanted === undefined
        ? say('whichColumn', { columns })
        : say('noSuchColumn', { column: wanted, columns }),
    );
  }
  if (!numberIn(points[column]!))
    throw new SheetError('bad-sheet', say('worthless', { column: headings[column]! }));
  return column;
}

export function readCanvas(table: Table, wanted?: string): Sheet {
  const idColumn = idColumnOf(table);
  // Before it there may be a row of posting policies.
  const at = table.lines.findIndex(
    ({ cells }) => cells[0]!.includes('Points Possible') && !cells[idColumn]!.trim(),
  );
  const points = table.lines[at]?.cells;
  if (!points) throw new SheetError('bad-sheet', say('noPoints'));
  const column = chooseColumn(table, points, wanted);
  const learners = table.lines.filter(({ cells }, index) => index > at || cells[idColumn]!.trim());
  const lines = linesById(learners, [idColumn, /^(\d+)$/], (cells) => {
    const given = cells[column]!.trim();
    const name = cells.slice(0, idColumn).join(', ');
    return { name, given, barred: BARRED.get(given.toUpperCase()) };
  });
  const isNamed = ({ name }: Row, label: string) => lettersOf(name) === lettersOf(label);

  return {
    lms: 'canvas',
    rows: [...lines.values()],
    isNamed,
    ownersOf({ id, otherId: other, label }) {
      if (id === undefined) return learnerMessages('anonymous');
      const owner = lines.get(id);
      if (other && lines.has(other) && !(owner && isNamed(owner, label)))
        return learnerMessages('twoIds', { id, other });
      return owner ? [owner] : learnerMessages('notInSheet', { id });
    },
    markFor: ({ score }) => pointsOf(score, points[column]!),
    fill: ({ id }, mark) => void (lines.get(id)!.cells[column] = mark),
    write: table.write,
  };
}
