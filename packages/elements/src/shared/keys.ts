/** A key in small letters. A keyboard without Latin letters has them where a US one does. */
export const latinKey = ({ key, code }: KeyboardEvent): string =>
  (/[^ -~]/.test(key) && /^Key/.test(code) ? code[3]! : key).toLowerCase();
