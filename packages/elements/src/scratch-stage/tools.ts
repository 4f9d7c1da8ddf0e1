import type { Player } from 'blockwright/scratch';
import { defineScratchServer, type ScratchHost } from 'blockwright/scratch/server';
import { translatable } from '../shared/widget-server.js';

interface Stage {
  readonly player?: Player;
  readonly loading: boolean;
  readonly updateComplete: Promise<unknown>;
  paused: boolean;
}

const POLL_MS = 20;

/** A stage as what the Scratch tools play on. */
export const hostOf = (stage: Stage): ScratchHost => ({
  async player() {
    await stage.updateComplete;
    // A load that is overtaken fires no event.
    while (stage.loading) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    return stage.player;
  },
  async hold(still) {
    stage.paused = still;
    await stage.updateComplete;
  },
});

export const serverFor = (stage: Stage) =>
  translatable('scratch', defineScratchServer(hostOf(stage)));
