export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The median time of `work` in milliseconds, after some runs that warm it up. */
export async function time(work, { runs = 7, warmUp = 2 } = {}) {
  const times = [];
  for (let run = -warmUp; run < runs; run++) {
    const start = performance.now();
    await work();
    if (run >= 0) times.push(performance.now() - start);
  }
  return median(times);
}

/** Prints rows of equal keys as a Markdown table, with three significant digits. */
export function report(rows) {
  const cell = (value) => (typeof value === 'number' && value % 1 ? +value.toPrecision(3) : value);
  const line = (cells) => console.log(`| ${cells.join(' | ')} |`);
  const names = Object.keys(rows[0]);
  console.log();
  line(names);
  line(names.map(() => '---'));
  for (const row of rows) line(names.map((name) => cell(row[name])));
}
