import { define } from '../shared/element.js';
import { LessonElement } from './lesson.js';

export { LessonElement };

define('bw-lesson', LessonElement);

declare global {
  interface HTMLElementTagNameMap {
    'bw-lesson': LessonElement;
  }
}
