export const sizeOf = (cluster) => cluster.reduce((sum, { weight }) => sum + weight, 0);

/** QT as Heyer, Kruglyak and Yooseph define it, with no pruning and nothing remembered. */
export function textbookQt(points, similarity, threshold) {
  if (points.length === 0) return [];
  const candidates = points.map((seed) => {
    const members = [seed];
    for (;;) {
      const outside = points.filter((point) => !members.includes(point));
      const worst = outside.map((point) => Math.min(...members.map((member) => similarity(member, point))));
      const best = Math.max(...worst);
      if (best < threshold) return points.filter((point) => members.includes(point));
      members.push(outside[worst.indexOf(best)]);
    }
  });
  const largest = candidates.reduce((best, one) => (sizeOf(one) > sizeOf(best) ? one : best));
  const rest = points.filter((point) => !largest.includes(point));
  return [largest, ...textbookQt(rest, similarity, threshold)];
}
