import { api, type Job, type JobHandle, useJob } from "../api/index.ts";
import { useStoredForClient } from "../app/client-storage.ts";
import type { Shared } from "../app/stored.ts";

interface Followed {
  readonly id: string;
  readonly name: string;
  readonly isNew: boolean;
}

export interface Drafting extends JobHandle {
  /** The document whose drafting this browser follows. A new one is opened as soon as it is there. */
  readonly document: Shared<Followed | undefined>;
  add(file: File): void;
  again(id: string, name: string): void;
}

export function useDrafting(): Drafting {
  const job = useJob("draft");
  const drafting = useStoredForClient<Followed>("drafting");
  return {
    ...job,
    document: drafting,
    add: (file) =>
      job.start(async (signal) => {
        drafting.set({ id: "", name: file.name, isNew: false });
        const started = await api.upload<Job & { document: string }>("/api/documents", { file: [file] }, {}, signal);
        drafting.set({ id: started.document, name: file.name, isNew: true });
        return started;
      }),
    again(id, name) {
      drafting.set({ id, name, isNew: false });
      void job.start(() => api.post(`/api/documents/${id}/draft`));
    },
  };
}
