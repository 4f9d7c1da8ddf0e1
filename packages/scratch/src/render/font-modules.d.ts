declare module '#scratch/fonts/*' {
  /** A WOFF2 file, in base 64. */
  const font: string;
  export default font;
}
