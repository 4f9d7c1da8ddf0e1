/* Intervals whose unit is the problem, since a model's repeats of one are not independent. */

/** For 95%. */
const Z = 1.959964;

export type Interval = [low: number, high: number];

export const sum = (values: number[]) => values.reduce((total, each) => total + each, 0);
export const mean = (values: number[]) => (values.length > 0 ? sum(values) / values.length : null);

/**
 * Wilson's interval for the share of attempts that succeeded, given as a list of 0 and 1 for each
 * problem. Its sample size is what it would be if repeats always agreed (Kish's): the number of
 * problems, or less if some have more attempts than others.
 */
export function successInterval(problems: number[][]): Interval {
  const sizes = problems.map(({ length }) => length);
  const share = mean(problems.flat())!;
  const n = sum(sizes) ** 2 / sum(sizes.map((size) => size ** 2));
  const centre = share + Z ** 2 / (2 * n);
  const reach = Z * Math.sqrt((share * (1 - share)) / n + Z ** 2 / (4 * n ** 2));
  const scale = 1 + Z ** 2 / n;
  return [share === 0 ? 0 : (centre - reach) / scale, share === 1 ? 1 : (centre + reach) / scale];
}

/**
 * Agresti and Min's interval for the mean of each problem's difference in success between two runs.
 * It adds half a problem for each of the four ways in which they can fare.
 */
export function differenceInterval(differences: number[]): Interval {
  const n = differences.length + 2;
  const centre = sum(differences) / n;
  const variance = (sum(differences.map((each) => each ** 2)) + 1) / n - centre ** 2;
  const reach = Z * Math.sqrt(variance / n);
  return [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
}

/** A share that is not quite all, or not quite none, never looks as if it were. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
