// Code prefixes: workers.
export const workers = {
  "workers.thread-count": 'PRECEDENT_THREADS must be a number from 1 to 999, not "{setting}"',
  "workers.no-address": "--workers needs their postgres:// address",
  "workers.address-is-file": "workers meet at a postgres:// address, and {location} is a file",
  "workers.task-failed": "a task failed {attempts} times on the workers: {reason}",
  "workers.stopped": "its worker stopped",
  "workers.job-ended": "the job has ended",
  "workers.other-release": 'it runs Precedent {own}, which cannot do "{task}" of {release}',
  "workers.other-analyzer": "its dictionaries or rules are not those of the job; compare `precedent languages`",
  "workers.other-analyzer.page": "its dictionaries or rules are not those of the job",
} as const;
