export interface Indexed {
  /** Why the indexes are not ready, though the write succeeded. The next look-up makes them. */
  readonly indexingFailure?: string;
}

/** The write before this has succeeded, and must not be reported as failed for a cache's sake. */
export async function indexed(update: () => Promise<void>): Promise<Indexed> {
  try {
    await update();
    return {};
  } catch (error) {
    return { indexingFailure: (error as Error).message };
  }
}
