import type { Emitter, Question } from './events.js';
import type { Target } from './target.js';

interface Asking {
  target: Target;
  question: Question;
  wake(): void;
}

/** Questions are put one at a time, in the order in which they were asked. */
export class Questions {
  answer = '';
  #queue: Asking[] = [];

  constructor(private readonly events: Emitter) {}

  get current(): Question | null {
    return this.#queue[0]?.question ?? null;
  }

  get texts(): string[] {
    return this.#queue.map(({ question }) => question.text);
  }

  ask(target: Target, text: string, wake: () => void): void {
    const { name, isStage } = target.sprite;
    const question = { sprite: name, text, inBubble: target.visible && !isStage };
    if (this.#queue.push({ target, question, wake }) === 1) this.#present();
  }

  reply(answer: string): boolean {
    const first = this.#queue.shift();
    if (!first) return false;
    this.answer = answer;
    if (first.question.inBubble) first.target.speak('say', '');
    first.wake();
    this.#present();
    return true;
  }

  /** Withdraws the questions of one target, or of all. */
  cancel(target?: Target): void {
    const [first] = this.#queue;
    if (!first) return;
    this.#queue = this.#queue.filter((each) => target && each.target !== target);
    if (this.#queue[0] === first) return;
    first.target.speak('say', '');
    this.#present();
  }

  #present(): void {
    const [first] = this.#queue;
    if (first?.question.inBubble) first.target.speak('say', first.question.text);
    this.events.emit('question', this.current);
  }
}
