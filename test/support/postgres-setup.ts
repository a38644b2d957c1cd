import { clusterFolder, removeCluster } from "./postgres-cluster.ts";

/** Gives a run one folder, in which its first PostgreSQL test starts a server. */
export default function setup(project) {
  const folder = clusterFolder();
  project.provide("postgresFolder", folder);
  return () => removeCluster(folder);
}
