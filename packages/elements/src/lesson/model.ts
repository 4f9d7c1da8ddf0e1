import type { ChatModel } from 'blockwright/assistant';
import type { Lesson } from 'blockwright/lesson';
import type { ModelSettings } from 'blockwright/program';
import type { ReactiveControllerHost } from 'lit';
import type { Settings } from '../shared/settings.js';

export type Model = ModelSettings | ChatModel;

/** `assistant` helps with the work. `chat` is for the chat that uses it, and for its blocks. */
type Use = 'assistant' | 'chat';

/** A function is asked at each drawing, and should give the same object each time. */
export type GivenModel = Model | ((lesson: Lesson, use: Use) => Model | undefined);

interface Host extends ReactiveControllerHost {
  lesson?: Lesson;
  model?: GivenModel;
}

/** A key is seldom stored, and a learner should not have to type it again in each lesson of a unit. */
const choices = new WeakMap<object, Settings>();

/** The model of a lesson's chats and of the learner's blocks. A grade never uses it. */
export class Models {
  /** @param learner What a choice belongs to: the attempt at a unit, or else at the lesson. */
  constructor(
    private readonly host: Host,
    private readonly learner: object,
  ) {}

  /** What the learner has chosen, in either chat. */
  get chosen(): Settings | undefined {
    return choices.get(this.learner);
  }

  /** The element's or the lesson's. With one, the learner does not choose. */
  given(use: Use): Model | undefined {
    const { model: offered, lesson } = this.host;
    const model = typeof offered === 'function' ? lesson && offered(lesson, use) : offered;
    return model ?? (lesson?.model && { baseUrl: lesson.model.endpoint, name: lesson.model.name });
  }

  /** The model for the learner's server to ask now, with a whole address. */
  get current(): Model | undefined {
    const model = this.given('chat') ?? this.chosen?.model;
    if (!model || 'stream' in model) return model;
    const { baseUrl, apiKey } = model;
    if (!baseUrl) return apiKey ? model : undefined;
    const isValid = URL.canParse(baseUrl, document.baseURI);
    return isValid ? { ...model, baseUrl: new URL(baseUrl, document.baseURI).href } : model;
  }

  choose(settings: Settings | undefined): void {
    if (!settings || settings === this.chosen) return;
    choices.set(this.learner, settings);
    this.host.requestUpdate();
  }
}
