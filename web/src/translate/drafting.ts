import { api, type Job, type JobHandle, useJob } from "../api/index.ts";
import { stored } from "../app/stored.ts";

/** The document whose drafting this browser follows. A new one is opened as soon as it is there. */
export const drafting = stored<{ id: string; name: string; isNew: boolean } | undefined>("drafting", undefined);

export interface Drafting extends JobHandle {
  add(file: File): void;
  again(id: string, name: string): void;
}

export function useDrafting(): Drafting {
  const job = useJob("draft");
  return {
    ...job,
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
