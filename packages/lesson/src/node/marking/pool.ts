import { fork, type ChildProcess } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { defineMessages } from '#base';
import { ungraded, type Grade } from '../../grade.js';
import { refusal, type Content, type Read } from '../../kinds/rules.js';
import type { Lesson } from '../../model.js';

const say = defineMessages('lesson.pool', {
  timeout: 'It was stopped after {seconds} s.',
  crashed: 'It could not be run, and may need over {limit} MB of memory.',
});

const MEMORY_MB = 1024;

/** A file or a Scratch source folder, or what a file holds. */
export type Work = { path: string } | { content: Content };

/** A function is called only once a process is free, so that a queue holds no work in memory. */
export type WorkSource = Work | (() => Promise<Read<Work>>);

export interface Job {
  /** Left out if it is the one that the process had last. */
  lesson?: Lesson;
  task: 'mark' | 'picture';
  work: Work;
  /** The language of a picture's blocks. */
  lang?: string;
}

export interface PoolOptions {
  /** The most processes. By default, one for each core. */
  size?: number;
  /** The longest that one submission may take, not counting its wait for a process (120). */
  seconds?: number;
}

/** The process's next message. Undefined if it dies first. */
function nextMessage<T>(child: ChildProcess): Promise<T | undefined> {
  return new Promise((resolve) => {
    const settle = (message?: T) => {
      child.off('message', settle).off('exit', died).off('error', died);
      resolve(message);
    };
    const died = () => settle();
    child.on('message', settle).on('exit', died).on('error', died);
  });
}

/** One process, which starts when it is first needed, and again when a submission has cost it. */
class Marker {
  #child?: ChildProcess;
  #lesson?: Lesson;

  async run<T>(lesson: Lesson, job: Job, seconds: number): Promise<Read<T>> {
    const child = this.#child?.connected ? this.#child : await this.#start();
    let isLate = false;
    const timer = setTimeout(() => ((isLate = true), this.stop()), seconds * 1000);
    child.send(lesson === this.#lesson ? job : { ...job, lesson });
    this.#lesson = lesson;
    const answer = await nextMessage<T>(child);
    clearTimeout(timer);
    if (answer !== undefined) return answer;
    this.stop();
    return isLate
      ? refusal('timeout', say('timeout', { seconds }))
      : refusal('crashed', say('crashed', { limit: MEMORY_MB }));
  }

  async #start(): Promise<ChildProcess> {
    this.stop();
    const child = (this.#child = fork(new URL('process.js', import.meta.url), {
      execArgv: [`--max-old-space-size=${MEMORY_MB}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    }));
    if (!(await nextMessage(child))) throw new Error('The grading process did not start.');
    return child;
  }

  stop(): void {
    this.#child?.kill('SIGKILL');
    this.#child = this.#lesson = undefined;
  }
}

/**
 * Marks work in processes whose time and memory are limited. Work that passes a limit gets a grade
 * with no checks and the reason, and the rest go on.
 *
 * @example
 * const pool = new MarkingPool();
 * const grades = await Promise.all(paths.map((path) => pool.mark(lesson, { path })));
 * pool.close();
 */
export class MarkingPool {
  readonly #markers: Marker[];
  readonly #idle: Marker[];
  readonly #waiting: ((marker: Marker) => void)[] = [];
  readonly #seconds: number;
  readonly #closing = new AbortController();

  constructor({ size = availableParallelism(), seconds = 120 }: PoolOptions = {}) {
    this.#markers = Array.from({ length: size }, () => new Marker());
    this.#idle = [...this.#markers];
    this.#seconds = seconds;
  }

  async mark(lesson: Lesson, source: WorkSource): Promise<Grade> {
    const grade = await this.#run<Grade>(lesson, { task: 'mark' }, source);
    return Array.isArray(grade) ? ungraded(grade) : grade;
  }

  /** The work as a data URL. It is a job of its own, so that a picture cannot cost a mark. */
  async picture(lesson: Lesson, source: WorkSource, lang?: string): Promise<string | undefined> {
    const url = await this.#run<string>(lesson, { task: 'picture', lang }, source);
    return Array.isArray(url) ? undefined : url || undefined;
  }

  /** Ends the processes. Whatever is not yet marked rejects. */
  close(): void {
    this.#closing.abort();
    for (const marker of this.#markers) marker.stop();
  }

  async #run<T>(lesson: Lesson, job: Omit<Job, 'work'>, source: WorkSource): Promise<Read<T>> {
    const { signal } = this.#closing;
    const marker =
      this.#idle.pop() ?? (await new Promise<Marker>((take) => this.#waiting.push(take)));
    try {
      signal.throwIfAborted();
      const work = typeof source === 'function' ? await source() : source;
      if (Array.isArray(work)) return work;
      signal.throwIfAborted();
      const answer = await marker.run<T>(lesson, { ...job, work }, this.#seconds);
      signal.throwIfAborted();
      return answer;
    } finally {
      const next = this.#waiting.shift();
      if (next) next(marker);
      else this.#idle.push(marker);
    }
  }
}
