import { PortServer } from '../shared/port-server.js';
import { PlayingElement } from './playing.js';

/**
 * Plays a Scratch project. It takes keys only while it has the focus, and rests while off screen.
 *
 * @tagname bw-scratch-stage
 * @fires bw-ready - A project is loaded and drawn, and `player` is its player.
 * @fires bw-error - A project could not be loaded, or passed a limit and was stopped.
 * @csspart frame - The box around the element.
 * @csspart toolbar - The bar with the green flag.
 * @csspart stage - The box that the project is drawn in.
 * @csspart question - The box that an answer is typed in.
 * @csspart keys - The buttons that stand in for a keyboard on a touch screen.
 * @csspart warnings - The list of what cannot be played.
 */
export class ScratchStage extends PlayingElement {
  readonly #server: PortServer = new PortServer(async () =>
    (await import('./tools.js')).serverFor(this),
  );

  /** Opens a port to the tools that play the project and look at it, for one MCP client. */
  openPort(): Promise<MessagePort> {
    return this.#server.open();
  }

  protected override removed(): void {
    super.removed();
    this.#server.close();
  }
}
