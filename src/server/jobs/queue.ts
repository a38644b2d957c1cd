import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { removeFolder } from "../../io/temporary.ts";
import { message } from "../../messages/index.ts";
import { HttpError } from "../errors.ts";
import type { TemporaryFiles, Upload } from "../files.ts";
import type { Memories } from "../memories.ts";
import type { Person } from "../people.ts";
import type { Job, Scope } from "../schemas.ts";
import type { JobKind, JobSpec, Outcome } from "./define.ts";
import { runInProcess } from "./process.ts";

interface JobRequest {
  /** Absent for the server's own work, which everyone may watch. */
  readonly person?: Person;
  readonly scope?: Scope;
  readonly upload?: Upload;
}

interface QueuedJob extends JobRequest {
  readonly job: Job;
  readonly spec: JobSpec;
  readonly lane: keyof typeof LANES;
  readonly erases?: boolean;
  readonly folder: string;
  readonly kill: AbortController;
  running?: Promise<void>;
}

interface QueueOptions {
  readonly memories: Memories;
  readonly temporary: TemporaryFiles;
  readonly mostJobs: number;
  readonly log: (line: string) => void;
}

/** How many jobs of each sort run at once. */
const LANES = { writing: 1, reading: 2, brief: 2 };
const MOST_KEPT = 100;
const KEPT_MS = 3_600_000;
const SHUTDOWN_GRACE_MS = 5000;

const isOpen = ({ job }: QueuedJob): boolean => job.state === "waiting" || job.state === "running";
const isSeenBy = (person: Person, queued: QueuedJob): boolean =>
  !queued.person || queued.person.tokenId === person.tokenId;

export class JobQueue {
  readonly #options: QueueOptions;
  readonly #jobs = new Map<string, QueuedJob>();
  #isClosed = false;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  async start<Input>(kind: JobKind<Input, unknown>, input: Input, request: JobRequest = {}): Promise<Job> {
    const { memories, temporary, mostJobs } = this.#options;
    const { person, upload, scope: { from, to, client, common, allClients } = {} } = request;
    if (
      person &&
      this.#all().filter((queued) => isOpen(queued) && queued.person?.name === person.name).length >= mostJobs
    )
      throw new HttpError("busy", message("server.too-many-jobs", { count: mostJobs }));
    const same = !person && this.#all().find(({ job }) => job.kind === kind.kind && job.state === "waiting");
    if (same) return same.job;
    if (upload) upload.isTaken = true;
    const folder = await temporary.folder();
    const spec: JobSpec = {
      kind: kind.kind,
      module: kind.module,
      input,
      memoryPath: memories.path,
      // The server's one engine process does all the machine translation.
      options: { ...memories.settings, from, to, client, common, allClients, engine: false },
      person,
      outputFolder: join(folder, "out"),
      cancelFlag: join(folder, "cancelled"),
    };
    await mkdir(spec.outputFolder);
    if (kind.isSingle && this.#all().some((queued) => isOpen(queued) && queued.job.kind === kind.kind)) {
      await removeFolder(folder);
      throw new HttpError("conflict", message("server.job-under-way"));
    }
    const job: Job = { id: randomUUID(), kind: kind.kind, state: "waiting" };
    this.#jobs.set(job.id, {
      ...request,
      job,
      spec,
      folder,
      lane: kind.writes ? "writing" : kind.isBrief ? "brief" : "reading",
      erases: kind.erases,
      kill: new AbortController(),
    });
    this.#startNext();
    return job;
  }

  unfinished(person: Person): Job[] {
    return this.#all().flatMap((queued) => (isOpen(queued) && isSeenBy(person, queued) ? queued.job : []));
  }

  get(id: string, person: Person): Job {
    return this.#find(id, person).job;
  }

  file(id: string, person: Person): [name: string, path: string] {
    const { job, spec } = this.#find(id, person);
    if (!job.file) throw new HttpError("not-found", message("server.job-has-no-file"));
    return [job.file, join(spec.outputFolder, job.file)];
  }

  async cancel(id: string, person: Person): Promise<Job> {
    const queued = this.#find(id, person);
    if (!queued.person) throw new HttpError("forbidden", message("server.job-is-needed"));
    await this.#cancel(queued);
    return queued.job;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const open = this.#all().filter(isOpen);
    const timer = setTimeout(() => open.map(({ kill }) => kill.abort()), SHUTDOWN_GRACE_MS);
    await Promise.all(open.map((queued) => this.#cancel(queued).then(() => queued.running)));
    clearTimeout(timer);
  }

  #all(): QueuedJob[] {
    return [...this.#jobs.values()];
  }

  #find(id: string, person: Person): QueuedJob {
    const queued = this.#jobs.get(id);
    if (queued && isSeenBy(person, queued)) return queued;
    throw new HttpError("not-found", message("server.no-such-job"));
  }

  async #cancel(queued: QueuedJob): Promise<void> {
    if (!isOpen(queued)) return;
    if (queued.job.state === "waiting") {
      queued.job.state = "cancelled";
      return this.#finish(queued, { state: "cancelled" });
    }
    if (queued.lane === "writing") return writeFileSync(queued.spec.cancelFlag, "");
    queued.kill.abort();
    await queued.running;
  }

  #startNext(): void {
    for (const [place, queued] of this.#all().filter(isOpen).entries()) {
      if (queued.erases && place > 0) return;
      const inLane = this.#all().filter(({ job, lane }) => job.state === "running" && lane === queued.lane);
      const hasRoom = inLane.length < LANES[queued.lane];
      if (!this.#isClosed && queued.job.state === "waiting" && hasRoom) queued.running = this.#run(queued);
      if (queued.erases) return;
    }
  }

  async #run(queued: QueuedJob): Promise<void> {
    queued.job.state = "running";
    if (queued.erases) await Promise.all(this.#all().map((one) => isOpen(one) || this.#forget(one)));
    const run = (): Promise<Outcome> =>
      runInProcess(queued.spec, queued.kill.signal, (progress) => {
        queued.job.progress = progress;
      });
    await this.#finish(queued, await (queued.lane === "writing" ? this.#options.memories.whileWriting(run) : run()));
  }

  async #finish(queued: QueuedJob, outcome: Outcome): Promise<void> {
    if (queued.upload) await removeFolder(queued.upload.folder);
    if (outcome.state !== "done") await removeFolder(queued.spec.outputFolder);
    if ("trace" in outcome) this.#options.log(`job ${queued.job.kind}: ${outcome.trace}`);
    Object.assign(queued.job, outcome, { progress: undefined });
    setTimeout(() => this.#forget(queued), KEPT_MS).unref();
    this.#startNext();
    const finished = this.#all().filter((one) => !isOpen(one));
    await Promise.all(finished.slice(0, -MOST_KEPT).map((old) => this.#forget(old)));
  }

  #forget({ job, folder }: QueuedJob): Promise<void> {
    this.#jobs.delete(job.id);
    job.result = undefined;
    return removeFolder(folder);
  }
}
