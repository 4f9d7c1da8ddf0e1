export interface Example {
  title: string;
  description: string;
  /** What `compile` takes. */
  files: Record<string, string>;
}

export const svg = (width: number, height: number, ...shapes: string[]) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n${shapes.join('\n')}\n</svg>\n`;

/** A backdrop that fades from one colour at the top to another, with shapes over it. */
export const backdrop = (top: string, bottom: string, ...shapes: string[]) =>
  svg(
    480,
    360,
    `<linearGradient id="fade" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`,
    '<rect width="480" height="360" fill="url(#fade)"/>',
    ...shapes,
  );
