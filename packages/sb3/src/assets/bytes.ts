/** Reads a file's header. Numbers past the end read as 0, so that a cut file is only a wrong one. */
export class Bytes {
  constructor(readonly data: Uint8Array) {}

  has(at: number, text: string): boolean {
    return [...text].every((char, index) => this.data[at + index] === char.charCodeAt(0));
  }

  big(at: number, size: number): number {
    let value = 0;
    for (let index = 0; index < size; index++) value = value * 256 + (this.data[at + index] ?? 0);
    return value;
  }

  little(at: number, size: number): number {
    let value = 0;
    for (let index = size - 1; index >= 0; index--)
      value = value * 256 + (this.data[at + index] ?? 0);
    return value;
  }
}
