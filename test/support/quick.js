/** `.ci/run` sets QUICK, which shortens the few longest loops. */
export const isQuick = Boolean(process.env.QUICK);

/** The whole list, or in a quick run every fifth item. */
export const sampled = (list) => list.filter((_, index) => !isQuick || index % 5 === 0);
