/** A number as an Arabic, Persian or East Asian keyboard types it, in the digits and signs of code. */
export const plainDigits = (text: string): string =>
  text
    .replace(/[٠-٩۰-۹０-９]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[٫．。]/g, '.')
    .replace(/[−－ー](?=[\d.])/g, '-');
