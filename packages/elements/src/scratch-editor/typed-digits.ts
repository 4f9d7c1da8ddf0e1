import { plainDigits } from '#base';

/** A browser's number field drops digits that are not those of the browser's own language. */
export function typePlainDigits(event: InputEvent): void {
  const { data, target, cancelable } = event;
  if (!data || !cancelable || !(target as Element).matches('[type=number]')) return;
  if (plainDigits(data) === data) return;
  event.preventDefault();
  document.execCommand('insertText', false, plainDigits(data));
}
