/** The tray that is enlarged: to lay a shape on it, or only to look. */

import { batch, computed, signal, untracked } from "@preact/signals";
import type { Action, Fitting, Tile } from "../api/types.ts";
import { isUnfinished, uprightFitting } from "../trays/squares.ts";
import { Laying } from "./laying.ts";
import { speed } from "./pace.ts";
import type { Table } from "./table.ts";

/** How long a tray stays enlarged after its last tile, to show what that did. */
const LINGER_MS = 900;

export type Job = Action & { fitting: Fitting };

export const jobKey = ({ choices, fitting: { shape } }: Job) =>
  [choices, shape.kind, shape.free, shape.cells].join();

export class Bench {
  private readonly looked = signal<string | null>(null);
  private readonly preferred = signal("");
  /** A tile that is on its way to the server. */
  readonly landed = signal<Tile | null>(null);
  /** The tray is only still enlarged because a tile was just laid on it. */
  readonly laid = signal(false);
  /** The player closed the bench, so it must not open by itself before their next move. */
  private dismissed = false;
  private lingering: number | undefined;

  constructor(private readonly table: Table) {}

  private readonly target = computed(() => {
    const { fittings, picks } = this.table.gesture;
    return fittings.value.length ? picks.value.at(-1) : undefined;
  });

  readonly tray = computed(() => this.table.tray(this.looked.value ?? this.target.value));

  /** The shapes that may be laid on it. */
  readonly jobs = computed(() => {
    const tray = this.tray.value;
    if (!tray || tray.id !== this.target.value) return [];
    const jobs = this.table.gesture.fittings.value as Job[];
    if (!this.table.layout.value.turned) return jobs;
    return jobs.map((job) => ({ ...job, fitting: uprightFitting(job.fitting, tray.side) }));
  });

  readonly job = computed(
    () => this.jobs.value.find((job) => jobKey(job) === this.preferred.value) ?? this.jobs.value[0],
  );

  /** The tile of the piece that is in hand, if it stood on this very tray. */
  readonly lifted = computed(() => {
    const [first] = this.table.gesture.picks.value;
    return this.job.value && this.tray.value?.tiles?.find(({ piece }) => piece === first);
  });

  /** Stays the same through team-mates' moves, and so the shape stays where it is held. */
  private readonly task = computed(
    () => this.job.value && `${this.tray.value?.id} ${jobKey(this.job.value)}`,
  );

  readonly laying = computed(() => {
    if (!this.task.value) return undefined;
    return untracked(() => {
      const first = (this.job.value as Job).fitting;
      return new Laying(
        () => this.job.value?.fitting ?? first,
        this.tray.value?.side ?? 0,
        this.lifted.value?.cells,
      );
    });
  });

  /** The trays on which something could be laid with one more click. */
  readonly targets = computed(() => {
    const { targets, siblings } = this.table.gesture;
    const open = [...targets.value, ...siblings.value];
    return open.flatMap(
      ([id, actions]) => (actions.some(({ fitting }) => fitting) && this.table.tray(id)) || [],
    );
  });

  /** Takes a click on a tray. */
  open(id: string): void {
    batch(() => {
      this.look(null);
      if (!this.targets.value.some((tray) => tray.id === id)) this.look(id);
      else if (id !== this.target.value) this.table.gesture.pick([id], false);
    });
  }

  look(id: string | null): void {
    window.clearTimeout(this.lingering);
    this.looked.value = id;
    this.laid.value = false;
  }

  close(): void {
    this.dismissed = true;
    if (this.looked.value) this.look(null);
    else this.table.gesture.back();
  }

  take(job: Job): void {
    this.preferred.value = jobKey(job);
  }

  /** Lays the shape where it is held. Tells whether it could. */
  lay(): boolean {
    const [job, laying, tray] = [this.job.value, this.laying.value, this.tray.value];
    const choice = laying?.verdict.value.choice;
    if (!job || !tray || !choice) return false;
    batch(() => {
      this.landed.value = { ...job.fitting.shape, cells: laying.mask.value };
      this.table.play({ ...job, choices: [...job.choices, choice] });
      this.look(tray.id);
      this.laid.value = true;
    });
    return true;
  }

  /** Called on any move of the player's. */
  clear(): void {
    this.dismissed = false;
    this.look(null);
  }

  /** Called when a scene has settled: goes on with the same tray, or shows what the last tile did. */
  resume(): void {
    const justLaid = this.landed.value !== null && this.laid.value;
    this.landed.value = null;
    const same = this.targets.value.find((tray) => tray === this.tray.value && isUnfinished(tray));
    if (!justLaid) this.openOnlyTarget();
    else if (same) this.open(same.id);
    else if (speed.value === "instant") this.moveOn();
    else this.lingering = window.setTimeout(() => this.moveOn(), LINGER_MS);
  }

  private moveOn(): void {
    batch(() => {
      this.look(null);
      this.openOnlyTarget();
    });
  }

  private openOnlyTarget(): void {
    const [only] = this.targets.value;
    if (this.dismissed || this.tray.value || this.table.gesture.starts.value.size !== 1) return;
    if (only && isUnfinished(only)) this.open(only.id);
  }
}
